from typing import Annotated

import typer

from .. import duel
from ..dice import die_text, kept_marked
from ..rules import DEFAULT
from .common import AsJson, Rules, emit, say


def roll(
    expr: Annotated[list[str], typer.Argument(metavar="EXPR", help="Such as 7k4+5.")],
    rules: Rules = DEFAULT,
    faces: Annotated[str | None, typer.Option(metavar="5,10+4,1", help="Add up dice that you rolled yourself.")] = None,
    as_json: AsJson = False,
) -> None:
    """Roll and keep."""
    rolled = duel.roll(" ".join(expr), rules, faces=faces)
    dice = list(map(die_text, rolled.dice))
    if as_json:
        emit({"pool": str(rolled.pool), "total": rolled.total, "dice": dice, "kept": list(rolled.kept)})
    else:
        say(f"{rolled.pool}: {kept_marked(dice, rolled.kept)} = {rolled.total}")
