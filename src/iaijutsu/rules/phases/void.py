"""Spending Void Points."""

from ...dice import Bonus
from ...engine.events import Log, only
from ...engine.options import Answer, Field, Form, Limit
from ...engine.state import State
from ...text import plural


def void_left(state: State, seat: str) -> int:
    side = state.side(seat)
    return side.void_points if side.void_spent is None else min(side.void_points, max(1 - side.void_spent, 0))


def void_limit(state: State, seat: str, *fields: str) -> Limit:
    left, points = void_left(state, seat), state.side(seat).void_points
    why = f"You have {plural(points, 'Void Point') if points else 'no Void Points'} left."
    return Limit(dict.fromkeys(fields, 1), left, why if left == points else "Only one Void Point may be spent here.")


def offer_void(form: Form, state: State, seat: str, words: str = "") -> None:
    """Void for +1k1 on a roll."""
    left = void_left(state, seat)
    form.fields.append(Field("void", "flag", shown=left > 0, words=words))
    form.limits.append(void_limit(state, seat, "void"))
    if left and state.side(seat).void_points > 1 and any(each.void_limit > 1 for each in state.duelist(seat).abilities):
        form.fields.append(Field("second-void", "flag"))
        form.limits.append(Limit({"second-void": 1, "void": -1}, 0, "A second Void Point needs a first."))


def spend_void(state: State, seat: str, points: int, on: str, log: Log) -> State:
    if not points:
        return state
    side = state.side(seat)
    log.tell(only(seat), "void-spent", seat=seat, count=points, on=on, left=side.void_points - points)
    spent = None if side.void_spent is None else side.void_spent + points
    return state.change(seat, void_points=side.void_points - points, void_spent=spent)


def pay_for_roll(state: State, seat: str, answer: Answer, log: Log) -> tuple[State, Bonus]:
    points = answer.count("void") + answer.count("second-void")
    return spend_void(state, seat, points, "roll", log), Bonus(points, points, name="Void Point")
