"""Pools, TNs and options are worked out once for each setup in the same circumstances, however often a search asks."""

from collections.abc import Callable
from functools import cache, wraps
from inspect import signature
from operator import itemgetter
from typing import Any, NoReturn, TypeVar, cast

from .moves import A, B
from .state import Side, State

F = TypeVar("F", bound=Callable[..., Any])

_ALWAYS = (
    *("trait", "element", "edge", "stance", "guard", "braced", "marks", "statuses", "kata"),
    *("running", "armed", "used", "shaken_off", "prefers", "modifiers"),
)
_always = itemgetter(*map(Side._fields.index, _ALWAYS))


def remembered(*also: str) -> Callable[[F], F]:
    """For a function of `state`, `seat` and further hashable arguments, whose answer nobody changes.

    It is shown only the circumstances: the stage, wound levels, whatever formulas read, and `also` these fields of that
    seat's side. Reading any other is an error, so its answer cannot depend on which of the like states came first.
    """
    own = itemgetter(*map(Side._fields.index, also)) if also else None

    def remember(function: F) -> F:
        at = list(signature(function).parameters).index("state")

        @wraps(function)
        def recall(*given: Any) -> Any:
            state, seat = given[at], given[at + 1]
            key = function, given[:at], given[at + 1 :], _circumstances(state), own and own(state.side(seat))
            memory = state.setup.memory
            if (found := memory.get(key)) is None:
                found = memory[key] = function(*given[:at], _shown(state, seat, also), *given[at + 1 :])
            return found

        return cast(F, recall)

    return remember


def _circumstances(state: State) -> tuple[object, ...]:
    setup, a, b = state.setup, state.a, state.b
    levels = setup.duelists[A].level(a.wounds), setup.duelists[B].level(b.wounds)
    counts = [getattr(side, name) for side in (a, b) for name in setup.counts_read] if setup.counts_read else ()
    return state.stage, "round" in setup.reads and state.round, levels, _always(a), _always(b), *counts


class _Hidden:
    """Stands for a field that a remembered function was not shown."""

    def _refuse(self, *_: object) -> NoReturn:
        raise AssertionError("A remembered function read a field that is not among its circumstances.")

    __bool__ = __eq__ = __ne__ = __hash__ = __str__ = _refuse


_HIDDEN: Any = _Hidden()
_NO_STATE = State(*[_HIDDEN] * len(State._fields))


@cache
def _picker(also: tuple[str, ...]) -> Callable[[tuple[Any, ...]], tuple[Any, ...]]:
    """From a side's fields, followed by its typical wounds and `_HIDDEN`, it picks those of the side as shown."""
    places = {name: Side._fields.index(name) for name in (*_ALWAYS, *also)} | {"wounds": -2}
    return itemgetter(*(places.get(name, -1) for name in Side._fields))


def _shown(state: State, seat: str, also: tuple[str, ...]) -> State:
    setup = state.setup

    def shown(each: str) -> Side:
        side, pick = state.side(each), _picker(setup.counts_read + also * (each == seat))
        return Side._make(pick((*side, setup.duelists[each].typical_wounds(side.wounds), _HIDDEN)))

    round = state.round if "round" in setup.reads else _HIDDEN
    return _NO_STATE.but(setup=setup, a=shown(A), b=shown(B), stage=state.stage, round=round)
