"""Taking wounds, and what they mean for the duel."""

from dataclasses import dataclass

from ...engine.events import EVERYONE, Log, only
from ...engine.moves import other
from ...engine.options import Answer, Field, Form, Option, Way
from ...engine.state import Ask, Auto, Outcome, Result, State
from .void import spend_void, void_left, void_limit

VOID_STOPS = 10


@dataclass(frozen=True, slots=True)
class Endure(Ask):
    """Follows a damage roll, and leaves the wounds taken as its own outcome.

    It is asked even of one who has no Void left, because skipping it would say so.
    """

    seat: str
    armored: bool = True

    def waiting(self, state: State) -> tuple[str, ...]:
        return (self.seat,)

    def thresholds(self, state: State) -> tuple[int, ...]:
        duelist = state.duelist(self.seat)
        fells = duelist.most_wounds - state.side(self.seat).wounds + duelist.stops * self.armored + 1
        return fells, fells + VOID_STOPS

    def _wounds(self, state: State, void: int) -> int:
        stops = state.duelist(self.seat).stops * self.armored
        return max(state.outcomes[-1].total - stops - VOID_STOPS * void, 0)

    def _way(self, state: State, void: bool) -> Way:
        wounds = self._wounds(state, void)
        level = state.duelist(self.seat).wound_level(state.side(self.seat).wounds + wounds)
        return Way("endure-void" if void else "endure", {"count": wounds, "level": level}, {"void": void})

    def options(self, state: State, seat: str) -> tuple[Option, ...]:
        form = Form([Field("void", "flag", shown=False)], [void_limit(state, seat, "void")])
        voids = (False, True) if void_left(state, seat) else (False,)
        return (form.option("endure", *(self._way(state, void) for void in voids)),)

    def answer(self, state: State, seat: str, answer: Answer, log: Log) -> State:
        taken = self._wounds(state, answer.count("void"))
        state = spend_void(state, seat, answer.count("void"), "wounds", log)
        wounds = state.side(seat).wounds + taken
        log.tell(
            only(seat), "wounded", seat=seat, count=taken, wounds=wounds, level=state.duelist(seat).wound_level(wounds)
        )
        return state.change(seat, wounds=wounds)._replace(outcomes=(Outcome(taken),))


def felled(state: State, seat: str, log: Log) -> Result:
    log.tell(EVERYONE, "fell", seat=seat)
    dead = state.duelist(seat).wound_level(state.side(seat).wounds) == "dead"
    return Result(other(seat), "killed" if dead else "incapacitated")


@dataclass(frozen=True, slots=True)
class MayFall(Auto):
    """After wounds that are not first blood: one who cannot go on has lost."""

    seat: str

    def run(self, state: State, log: Log) -> State:
        state, _ = state.take()
        if state.result or state.can_go_on(self.seat):
            return state
        return state._replace(result=felled(state, self.seat, log))
