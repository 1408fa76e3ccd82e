"""A position in a duel, and the steps that lead from one to the next.

A state holds no history, so equal positions are equal and can be hashed. Its agenda is what is still to
come: a step either runs by itself or asks for a move, and may put further steps in front of the rest.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..dice import Bonus
from .duelist import Duelist, Edition
from .events import EVERYONE, Log
from .moves import DUELISTS, A
from .options import Answer, Option
from .terms import Terms

OVER = "over"


class Result(NamedTuple):
    winner: str | None  # "a", "b" or nobody
    reason: str


class Outcome(NamedTuple):
    """What a roll came to, until the next step takes it."""

    total: int
    margin: int | None = None  # over the TN, when there was one

    @property
    def success(self) -> bool:
        return self.margin is not None and self.margin >= 0


class Forecast(NamedTuple):
    winner: str | None
    sure: bool  # or else it only stands in for a future too wide to search


class Foreseeable:
    """What a step can tell a search, so that it need not try every total and every round."""

    __slots__ = ()

    counts_rounds = False  # no other step reads the round

    def forecast(self, state: "State") -> Forecast | None:
        """Who wins, if reaching this step settles that."""
        return None

    def thresholds(self, state: "State") -> tuple[int, ...]:
        """The totals at which the roll just before this step, if it has no TN, starts to mean something else."""
        return ()


class Auto(Foreseeable):
    """A step that needs nobody."""

    __slots__ = ()

    def run(self, state: "State", log: Log) -> "State":
        raise NotImplementedError


class Ask(Foreseeable):
    """A step that waits for a move. A seat's options may depend on that seat's own secrets and no others."""

    __slots__ = ()

    def options(self, state: "State", seat: str) -> tuple[Option, ...]:
        raise NotImplementedError

    def answer(self, state: "State", seat: str, answer: Answer, log: Log) -> "State":
        raise NotImplementedError

    def waiting(self, state: "State") -> tuple[str, ...]:
        return ()

    def plays_itself(self, state: "State") -> bool:
        """Whether a lone option may be taken unasked: everyone must be able to tell that it is the only one."""
        return state.opened


Step = Auto | Ask


@dataclass(frozen=True, eq=False)
class Plan:
    """A ruleset with its terms settled."""

    edition: Edition
    flow: tuple[Step, ...]
    ending: Auto
    asides: tuple[Ask, ...]  # moves that may be made out of turn


@dataclass(frozen=True, eq=False)
class Match:
    """What never changes during a duel."""

    plan: Plan
    stakes: str
    terms: Terms
    duelists: Mapping[str, Duelist]


class Side(NamedTuple):
    void_points: int
    wounds: int
    rerolls: int = 0
    trait: str = ""  # the one chosen for them
    element: str = ""
    focuses: int = 0
    allowance: tuple[int, ...] = ()  # focuses left before Void must pay: the duelist's, then a troupe's
    edge: bool = False  # from a far better assessment
    shaken: bool = False  # by a failed prayer
    free_raises: int = 0
    void_spent: int | None = None  # counted only while the rules limit it
    quicker: bool = False  # won the initiative outright
    full_attack: bool = False
    modifiers: tuple[tuple[str, Bonus], ...] = ()  # from the game master, each for a coming roll
    opens: bool = False  # agrees to open the finished duel


class State(NamedTuple):
    match: Match
    agenda: tuple[Step, ...]
    a: Side
    b: Side
    stage: str = ""
    tn: int = 0
    last_focus: int = 0  # what it added to the TN
    decider: str = ""
    first: str = ""
    caller: str = ""
    round: int = 0
    struck: bool = False
    outcomes: tuple[Outcome, ...] = ()
    result: Result | None = None  # set once the duel is decided, which may be before it is over
    appeal: Ask | None = None  # how a game master may overrule the result

    def side(self, seat: str) -> Side:
        return self.a if seat == A else self.b

    def duelist(self, seat: str) -> Duelist:
        return self.match.duelists[seat]

    def change(self, seat: str, **changes: Any) -> "State":
        side = self.side(seat)._replace(**changes)
        return self._replace(a=side) if seat == A else self._replace(b=side)

    def change_both(self, **changes: Any) -> "State":
        return self._replace(a=self.a._replace(**changes), b=self.b._replace(**changes))

    def then(self, *steps: Step) -> "State":
        return self._replace(agenda=steps + self.agenda)

    def pop(self) -> "State":
        return self._replace(agenda=self.agenda[1:])

    def open_stage(self, stage: str, log: Log) -> "State":
        log.tell(EVERYONE, "stage", stage=stage)
        return self._replace(stage=stage)

    def take(self) -> tuple["State", tuple[Outcome, ...]]:
        return self._replace(outcomes=()), self.outcomes

    def finish(self, result: Result | None = None) -> "State":
        """End the duel. Whatever decided it first stands."""
        return self._replace(result=self.result or result, agenda=(self.match.plan.ending,), outcomes=())

    def penalty(self, seat: str) -> int:
        return self.duelist(seat).wound_penalty(self.side(seat).wounds)

    def can_go_on(self, seat: str) -> bool:
        return self.duelist(seat).can_go_on(self.side(seat).wounds)

    @property
    def over(self) -> bool:
        return self.stage == OVER

    @property
    def opened(self) -> bool:
        return bool(self.match.terms["open"]) or all(self.side(seat).opens for seat in DUELISTS)
