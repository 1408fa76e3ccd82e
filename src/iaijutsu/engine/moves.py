"""A move as the record writes it: `a assess raises=2 void`."""

import re
from dataclasses import dataclass

from ..errors import IllegalMove
from ..text import quoted

A, B = DUELISTS = ("a", "b")
GM = "gm"
PUBLIC = "public"
PANEL = "panel"  # witnesses and judges roll dice, but choose nothing
SEATS = (A, B, GM)
ROLL_VERBS = ("dice", "total")  # the two ways to answer a roll
LONGEST_MOVE = 500

_BY_GM = "by=gm"
_JOINER, _PLUS = re.compile(r"\s*([,=])\s*"), re.compile(r"(?<=[0-9])\s*\+\s*(?=[0-9])")


def other(seat: str) -> str:
    return B if seat == A else A


@dataclass(frozen=True, slots=True)
class Move:
    seat: str
    verb: str
    words: tuple[str, ...] = ()
    by_gm: bool = False  # the game master made it for this seat

    @classmethod
    def parse(cls, text: str) -> "Move":
        if len(text) > LONGEST_MOVE:
            raise IllegalMove(f"That move is {len(text):,} characters long; the limit is {LONGEST_MOVE}.")
        tight = _PLUS.sub("+", _JOINER.sub(r"\1", text.lower()))
        seat, *words = tight.split() or [""]
        if seat not in (*SEATS, PANEL):
            raise IllegalMove(f"A move starts with its seat (a, b or gm), as in “a focus”; {quoted(text)} does not.")
        verb, *rest = words or [""]
        said = [word for word in rest if word != _BY_GM]
        if verb in ("dice", "keep") and said:
            said = [",".join(said)]  # people separate faces with spaces too
        return cls(seat, verb, tuple(said), _BY_GM in rest)

    def __str__(self) -> str:
        return " ".join((self.seat, self.verb, *self.words, *([_BY_GM] if self.by_gm else [])))

    def says_the_same(self, move: "Move") -> bool:
        def meaning(move: Move) -> tuple[str, str, list[str]]:
            return move.seat, move.verb, sorted(word for word in move.words if not word.endswith("=0"))

        return meaning(self) == meaning(move)
