"""Honor and Glory, in points."""

from typing import NamedTuple

from ...engine.events import EVERYONE, Log
from ...engine.state import State
from ...engine.terms import PRACTICE


class Deed(NamedTuple):
    name: str
    honor: int = 0
    glory: int = 0

    def of(self, state: State) -> int:
        """The Honor that it moves at these stakes."""
        return 0 if state.match.stakes == PRACTICE else self.honor

    def undone(self) -> "Deed":
        return Deed("overruled", -self.honor, -self.glory)


COURTESY = Deed("courtesy", honor=1)
LATE_STRIKE = Deed("late-strike", honor=-10)
CONCEDING = Deed("conceding", honor=1)
REFUSING = Deed("refusing", honor=-5)
FALSE_CLAIM = Deed("false-claim", honor=-3)
WINNING = Deed("winning", glory=2)


def award(state: State, seat: str, deed: Deed, log: Log) -> None:
    if state.match.stakes != PRACTICE:
        log.tell(EVERYONE, "award", seat=seat, deed=deed.name, honor=deed.honor, glory=deed.glory)
