"""The `iaijutsu` command. Each command imports what it needs when it runs, so none pays for the server."""

import sys
from importlib import import_module

import typer

from ..errors import IaijutsuError
from ..text import printable

COMMANDS = (
    *("serve", "duel", "replay", "verify", "review", "roll", "odds", "solve", "simulate", "sheet", "roster"),
    *("backup", "restore", "remove"),
)


def _app(wanted: str) -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback(help="An unofficial referee for Legend of the Five Rings and Hachigoku duels.")(lambda: None)
    for name in [wanted] if wanted in COMMANDS else COMMANDS:
        app.command()(getattr(import_module(f"{__name__}.{name}"), name))
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            # An old console lacks some characters, and a file or a pipe should get them all.
            stream.reconfigure(errors="replace", encoding=None if stream.isatty() else "utf-8")
    try:
        _app("".join(sys.argv[1:2]))(prog_name="iaijutsu")
    except IaijutsuError as problem:
        print(printable(str(problem)), file=sys.stderr)
        sys.exit(2)
    except OSError as problem:
        if not problem.filename:
            raise
        print(printable(f"{str(problem.filename)[:200]}: {problem.strerror}."), file=sys.stderr)
        sys.exit(2)
