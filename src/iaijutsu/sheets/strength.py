"""How well the computer plays a character."""

from typing import Literal, get_args

from ..errors import SheetError
from ..text import listed, quoted

Strength = Literal["novice", "adept", "master"]
STRENGTHS: tuple[str, ...] = get_args(Strength)
USUAL_STRENGTH = "adept"

_YES, _NO = ("yes", "y", "true", "x", "1", "npc", "computer", "✓", "✔"), ("no", "n", "false", "0", "pc", "")


def strength(given: object) -> str:
    """Empty if a person plays them."""
    word = str(given or "").strip().lower()
    if word not in (*STRENGTHS, *_YES, *_NO):
        raise SheetError(f"For the computer, say yes, no, {listed(STRENGTHS)}; not {quoted(given)}.")
    return USUAL_STRENGTH if word in _YES else word if word in STRENGTHS else ""
