"""What a step may tell a search, so that it need not try every move, total and round. None of it changes a rule."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from .moves import A, B
from .options import Answer, Value

if TYPE_CHECKING:
    from .state import State

Tried = Mapping[str, tuple[Value, ...]]  # values, by the name of their field


class Forecast(NamedTuple):
    """Each one's chance of winning."""

    a: float
    b: float
    exact: bool = True

    @classmethod
    def of(cls, winner: str | None) -> "Forecast":
        return cls(float(winner == A), float(winner == B))

    def edge(self, seat: str) -> float:
        """P(win) − P(lose), which each side makes as large as it can."""
        return self.a - self.b if seat == A else self.b - self.a


class Cuts(NamedTuple):
    """The totals of a roll with no TN, or the leads in a contest, at which it starts to mean something else."""

    at: tuple[int, ...]
    exact: bool = True  # nothing else about the number matters
    heeds_success: bool = True  # in a contest whose rolls also have TNs


class Harm(NamedTuple):
    """How the total just rolled becomes wounds."""

    seat: str
    stopped: int
    by_void: int  # what a Void Point would stop as well


class Foreseeable:
    __slots__ = ()

    counts_rounds = False  # it starts a round, and no other step reads how many there have been

    def forecast(self, state: "State") -> Forecast | None:
        """The chances, if reaching this step settles them whatever anyone chooses."""
        return None

    def cuts(self, state: "State") -> Cuts | None:
        """Of the roll or contest just before this step."""
        return None

    def harm(self, state: "State") -> Harm | None:
        return None

    def narrowed(self, state: "State", seat: str) -> Tried:
        """For some fields, the only values that can be best. Unlike an option, this may read both sheets."""
        return {}

    def promising(self, state: "State", seat: str) -> Tried:
        """For some fields, the values to try first when not all can be. The last suits a move that spends Void."""
        return {}

    def forget(self, state: "State") -> "State":
        """The state without what can no longer matter, so that positions with the same future are equal."""
        return state

    def forget_early(self, state: "State") -> "State":
        """The same, for what cannot matter at any time that this step is on the agenda."""
        return state

    def too_wide(self, state: "State") -> bool:
        """Whether there are too many positions from here on to search them all."""
        return False

    def roughly(self, state: "State") -> Sequence[tuple[float, "State"]]:
        """A few positions, with their chances, that can stand for the many that this step leads to."""
        return ()

    def repeats(self, state: "State") -> int:
        """For a step that counts rounds: about how often it will still come round, if nothing decides the duel."""
        return 0

    def in_the_long_run(self, state: "State") -> "State":
        """For a step that counts rounds: the state once all that can pass or run out has done so."""
        return state

    def insight(self, state: "State", seat: str, own: Sequence[Answer], theirs: Sequence[Answer]) -> list[list[float]]:
        """For each pair of secret declarations, how much more this seat can expect to learn than to give away."""
        return []

    def steered(self, state: "State", seat: str) -> "State":
        """The state with its hidden order changed so that this seat is the next to act, as was seen to happen."""
        return state
