"""A position in a duel, and the steps that lead from one to the next.

A state holds no history, so equal positions are equal and can be hashed. Its agenda is what is still to
come: a step either runs by itself or asks for a move, and may put further steps in front of the rest.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from ..dice import Bonus
from .duelist import Duelist, Edition
from .events import EVERYONE, Log
from .foresight import Foreseeable
from .moves import DUELISTS, A
from .options import Answer, Option
from .terms import Terms

if TYPE_CHECKING:
    from .rolls import Rolling

OVER = "over"
SKIRMISH = "skirmish"
ALONE, CONTESTED = NO_FIGHT = ("alone", "contested")  # the stages of a skill roll outside any duel
# Marks that the rules set and the engine reads.
TWO_WEAPONS, OFF_HAND, GRABBING, ATTACKS_AGAIN = "two-weapons", "off-hand", "grabbing", "attacks-again"
ORDER = ("faster", "slower", "initiative")  # what formulas read of initiative
_READ_AS = {"void_points": ("void_points",), "attacks": ("attacks",), "initiative": ORDER, "haste": ORDER}


class Result(NamedTuple):
    winner: str | None  # "a", "b" or nobody
    reason: str


class Outcome(NamedTuple):
    """What a roll came to, until the next step takes it."""

    total: int
    margin: int | None = None  # over the TN, when there was one
    plain: bool = False  # it succeeded only with its raises forgiven

    @property
    def success(self) -> bool:
        return self.margin is not None and self.margin >= 0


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

    def options_for(self, state: "State", seat: str, verb: str) -> tuple[Option, ...]:
        """With at least the option for this verb, if there is one. A step with many need not build the rest."""
        return self.options(state, seat)

    def waiting(self, state: "State") -> tuple[str, ...]:
        return ()

    def plays_itself(self, state: "State") -> bool:
        """Whether a lone option may be taken unasked: everyone must be able to tell that it is the only one."""
        return state.opened


Step = Auto | Ask
Figure = Callable[["State", str], "Rolling | list[tuple[str, int]]"]  # a roll, or the named parts of a number


@dataclass(frozen=True, eq=False)
class Plan:
    """A ruleset with its terms settled."""

    edition: Edition
    flow: tuple[Step, ...]
    ending: Auto
    asides: tuple[Ask, ...]  # moves that may be made out of turn
    armed: bool = False  # it is fought with weapons
    table: Mapping[str, Figure] = field(default_factory=dict)  # the rows of a duelist's dice table


@dataclass(frozen=True, eq=False)
class Setup:
    """What never changes during a duel."""

    plan: Plan
    stakes: str
    terms: Terms
    duelists: Mapping[str, Duelist]
    memory: dict[object, Any] = field(default_factory=dict, init=False, repr=False)  # see `remembering`

    @cached_property
    def hooks(self) -> frozenset[str]:
        """Everything that an effect of either duelist could change."""
        return frozenset(key for each in self.duelists.values() for key in (*each.own, *each.ruled, *each.aimed))

    @cached_property
    def reads(self) -> frozenset[str]:
        """Every name in either duelist's formulas."""
        return frozenset[str]().union(*(duelist.reads for duelist in self.duelists.values()))

    @cached_property
    def counts_read(self) -> tuple[str, ...]:
        """The fields of a side that change often, and that these formulas read."""
        return tuple(name for name, readers in _READ_AS.items() if not self.reads.isdisjoint(readers))


class Running(NamedTuple):
    """A technique that has been used, and still counts."""

    at: int  # its place among its owner's
    turns: int | None  # it ends when its owner has begun this many; None for the whole fight
    times: int = 1
    n: int = 0


class Status(NamedTuple):
    name: str
    told: bool = True  # everyone has seen it
    save: str = ""  # the Trait or Ring that ends it, rolled at the end of a round
    tn: int = 0
    easier: int = 0
    rounds: int = 0  # the ends of rounds after which it passes by itself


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
    initiative: int | None = None
    haste: int = 0  # what Void has added to it
    stance: str = ""
    guard: int = 0  # what Full Defense adds to the TN to be hit
    braced: int = 0  # and what a Void Point does
    actions: int = 0  # simple ones, left this round
    attacks: int = 0  # made this turn
    free_attacks: int = 0
    marks: frozenset[str] = frozenset()  # things that have happened, or hold for now
    statuses: tuple[Status, ...] = ()
    kata: str = ""
    running: tuple[Running, ...] = ()
    armed: tuple[tuple[int, int], ...] = ()  # techniques declared and waiting for their moment, each with its number
    used: tuple[int, ...] = ()  # a technique's place, once for each use that is counted
    felt: tuple[int, ...] = ()  # the foe's techniques that have borne on them, and that Void can shake off
    shaken_off: tuple[int, ...] = ()
    unlucky: int = 0  # the rolls that a game master may still have made again
    modifiers: tuple[tuple[str, Bonus], ...] = ()  # from the game master, each for a coming roll
    prefers: tuple[tuple[tuple[str, ...], str], ...] = ()  # only while options are shown: see `preferences`
    opens: bool = False  # agrees to open the finished duel

    def but(self, **changes: Any) -> "Side":
        return _changed(self, _IN_A_SIDE, changes)


class State(NamedTuple):
    setup: Setup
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
        return self.setup.duelists[seat]

    def but(self, **changes: Any) -> "State":
        return _changed(self, _IN_A_STATE, changes)

    def change(self, seat: str, **changes: Any) -> "State":
        return _changed(self, _IN_A_STATE, {seat: _changed(self.side(seat), _IN_A_SIDE, changes)})

    def change_both(self, **changes: Any) -> "State":
        return self.but(a=_changed(self.a, _IN_A_SIDE, changes), b=_changed(self.b, _IN_A_SIDE, changes))

    def mark(self, seat: str, *names: str) -> "State":
        return self.change(seat, marks=self.side(seat).marks.union(names))

    def unmark(self, seat: str, *names: str) -> "State":
        marks = self.side(seat).marks
        return self if marks.isdisjoint(names) else self.change(seat, marks=marks.difference(names))

    def note(self, seat: str, truth: str) -> "State":
        """A mark that only formulas read. Unread, it would make equal positions look different."""
        return self.mark(seat, truth) if truth in self.setup.reads else self

    def then(self, *steps: Step) -> "State":
        return self._with_agenda(steps + self.agenda) if steps else self

    def pop(self) -> "State":
        return self._with_agenda(self.agenda[1:])

    def _with_agenda(self, agenda: tuple[Step, ...]) -> "State":
        return tuple.__new__(State, (self.setup, agenda) + self[2:])  # noqa: RUF005  (every step does this)

    def open_stage(self, stage: str, log: Log) -> "State":
        log.tell(EVERYONE, "stage", stage=stage)
        return self.but(stage=stage)

    def take(self) -> tuple["State", tuple[Outcome, ...]]:
        return self.but(outcomes=()), self.outcomes

    def finish(self, result: Result | None = None) -> "State":
        """End the duel. Whatever decided it first stands."""
        return self.but(result=self.result or result, agenda=(self.setup.plan.ending,), outcomes=())

    @property
    def over(self) -> bool:
        return self.stage == OVER

    @property
    def opened(self) -> bool:
        return bool(self.setup.terms["open"]) or all(self.side(seat).opens for seat in DUELISTS)


T = TypeVar("T", State, Side)
_IN_A_STATE, _IN_A_SIDE = ({name: at for at, name in enumerate(each._fields)} for each in (State, Side))


def _changed(old: T, places: Mapping[str, int], changes: Mapping[str, Any]) -> T:
    """As `_replace`, which looks up every field and took a sixth of a search."""
    values = list(old)
    for name in changes:
        values[places[name]] = changes[name]
    return tuple.__new__(type(old), values)
