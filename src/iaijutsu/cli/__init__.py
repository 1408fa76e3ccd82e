"""The `iaijutsu` command. Each command imports what it needs when it runs, so none pays for the server."""

import sys

import typer

from ..errors import IaijutsuError
from ..text import printable
from . import duel, replay, roll, serve, sheet

app = typer.Typer(
    help="An unofficial referee for Legend of the Five Rings and Hachigoku duels.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for _command in (serve.serve, duel.duel, replay.replay, roll.roll, sheet.sheet):
    app.command()(_command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # an old console lacks some characters
    try:
        app(prog_name="iaijutsu")
    except IaijutsuError as problem:
        print(printable(str(problem)), file=sys.stderr)
        sys.exit(2)
