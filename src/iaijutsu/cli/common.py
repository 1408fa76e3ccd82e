"""Options and output that the commands share."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from ..errors import IaijutsuError
from ..rules import RULESETS
from ..text import listed, printable

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Rules = Annotated[str, typer.Option(metavar="R", help=f"The ruleset: {listed(RULESETS)}.")]


def say(text: str) -> None:
    print(printable(text), flush=True)


def emit(data: object) -> None:
    print(json.dumps(data), flush=True)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Says which file an error is in."""
    try:
        yield
    except IaijutsuError as problem:
        raise IaijutsuError(f"{path}: {problem}") from None
