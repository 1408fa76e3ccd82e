"""The `iaijutsu` command. Each command imports what it needs when it runs, so none pays for the server."""

import sys

import typer

from ..errors import IaijutsuError
from ..text import printable
from . import duel, odds, replay, review, roll, serve, sheet, simulate, solve

app = typer.Typer(
    help="An unofficial referee for Legend of the Five Rings and Hachigoku duels.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for _module in (serve, duel, replay, review, roll, odds, solve, simulate, sheet):
    app.command()(getattr(_module, _module.__name__.rpartition(".")[2]))


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # an old console lacks some characters
    try:
        app(prog_name="iaijutsu")
    except IaijutsuError as problem:
        print(printable(str(problem)), file=sys.stderr)
        sys.exit(2)
