"""Standing orders, to and from their form. Its boxes are named after the orders, behind `orders.`."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, get_args

from ...catalogue.vocabulary import slug
from ...engine.ruleset import Ruleset
from ...engine.terms import Value
from ...engine.view import View
from ...errors import IaijutsuError
from ...narration import orders as words
from ...narration.clock import if_too_late
from ...narration.voice import Voice
from ...strategy.orders import Orders, read_orders
from ...strategy.orders.model import Moment
from ...strategy.orders.scope import Offers, Scope, offers, scope
from . import Form
from .dice import whole

GIVEN = "orders"  # the box that says that there are any
FEWEST_QUESTIONS = 3


@dataclass(frozen=True)
class OrderBoxes:
    """Equal for all who are shown the same boxes, so that they are drawn once."""

    ruleset: Ruleset
    stakes: str
    terms: tuple[tuple[str, Value], ...]
    techniques: tuple[str, ...]
    skills: tuple[str, ...] | None  # to choose between; None while the sheet is unknown
    filled: tuple[tuple[str, str], ...]

    @cached_property
    def form(self) -> Form:
        return Form(self.filled)

    @cached_property
    def voice(self) -> Voice:
        return Voice(View("", self.ruleset.name, self.ruleset.version, self.stakes, dict(self.terms)))

    @property
    def scope(self) -> Scope:
        return scope(self.ruleset, self.stakes, dict(self.terms))

    @property
    def _offered(self) -> Offers:
        return offers(self.ruleset, self.stakes, dict(self.terms))

    @property
    def courts(self) -> bool:
        """It is a romance."""
        return "advance" in self._offered

    @property
    def void_uses(self) -> dict[str, str]:
        return {use: words.void_use(self.voice, self._offered, use) for use in self.scope["void_on"]}

    @property
    def maneuvers(self) -> list[tuple[str, str]]:
        return [(each, words.MANEUVERS[each].capitalize()) for each in self.scope.get("maneuver", ())]

    @property
    def giving_up(self) -> list[tuple[str, str]]:
        levels = get_args(Orders.model_fields["forfeit_when"].annotation)
        return [(each, "Never" if each == "never" else f"Once I am {each.title()}") for each in levels]

    @property
    def questions(self) -> list[str]:
        """A box for each that was asked, and some empty ones."""
        asked = self.form.getlist("orders.ask")
        return asked + [""] * (FEWEST_QUESTIONS - len(asked))

    @property
    def concessions(self) -> list[tuple[str, str]]:
        given = zip(*map(self.form.getlist, ("orders.concede_fact", "orders.concede_rank")), strict=False)
        return list(given) or [("", "")]


class OrdersForm(NamedTuple):
    boxes: OrderBoxes
    in_force: list[str]  # what the saved orders do
    just_now: str
    if_too_late: str


def orders_form(view: View, orders: Orders | None, sent: Form) -> OrdersForm:
    """With what was just sent, or else the orders as they stand."""
    ruleset, side = Voice(view).ruleset, view.sides.get(view.reader, {})
    techniques, skills = side.get("optional", []), None
    if "sheet" in side:
        others = words.substitutes(view)
        skills = (slug(ruleset.skills(view.terms)[0]), *others) if others else ()
    resent = (each for each in sent.multi_items() if each[0].startswith("orders."))
    filled = resent if "orders.shown" in sent else _boxes(orders or Orders(), techniques)
    return OrdersForm(
        OrderBoxes(ruleset, view.stakes, tuple(view.terms.items()), tuple(techniques), skills, tuple(filled)),
        words.orders_in_words(orders, view) if orders else [],
        words.orders_just_now(orders, view) if orders else "",
        if_too_late(view, bool(orders)),
    )


def blank_orders_form(ruleset: Ruleset, sent: Form) -> OrdersForm:
    """Beside terms that are still being chosen, so with every order that the gravest stakes can use."""
    view = View("", ruleset.name, ruleset.version, ruleset.stakes[-1], dict(ruleset.read_terms({})))
    return orders_form(view, None, sent)


def orders_from(form: Form) -> Orders:
    given: dict[str, Any] = {}
    for name, field in Orders.model_fields.items():
        box = f"orders.{name}"
        if name == "accept":  # its box is not always shown, and a missing tick must not refuse a concession
            given[name] = form.get(box) != "no"
        elif isinstance(field.default, bool):
            given[name] = box in form
        elif isinstance(field.default, list):
            given[name] = list(dict.fromkeys(filter(None, form.getlist(box))))
        elif isinstance(field.default, str) or name == "skill":
            given[name] = form.get(box, "").strip() or field.default
        elif not isinstance(field.default, dict) and (number := whole(form, box, _NUMBERS[name])) is not None:
            given[name] = number
    given["concede_if"] = dict(_concessions(form))
    given["lines"] = {moment: form.get(f"orders.lines.{moment}", "").splitlines() for moment in get_args(Moment)}
    return read_orders(given)


_NUMBERS = {
    "focus_until": "The TN to stop at",
    "boost_from": "The TN to boost from",
    "assess_raises": "The raises to assess with",
    "deny": "The raises that hide you",
    "keep_void": "The Void to keep",
    "strike_raises": "The raises to make",
    "shot": "The raises for a called shot",
    "attack_raises": "The raises for each attack",
}


def _concessions(form: Form) -> Iterator[tuple[str, int]]:
    for fact, typed in zip(form.getlist("orders.concede_fact"), form.getlist("orders.concede_rank"), strict=False):
        rank = whole(Form([("rank", typed)]), "rank", "The rank to concede to")
        if bool(fact) != (rank is not None):
            raise IaijutsuError("To concede, say both what you must learn and how high it must be. Or clear both.")
        if rank is not None:
            yield fact, rank


def offered_orders(form: Form) -> Orders | None:
    return orders_from(form) if GIVEN in form else None


def _boxes(orders: Orders, techniques: list[str]) -> Iterator[tuple[str, str]]:
    spelt = {slug(name): name for name in (*techniques, "all")}
    for name, value in orders:
        if name == "techniques":
            yield from (("orders.techniques", spelt.get(slug(each), each)) for each in value)
        elif name == "accept":
            yield "orders.accept", "yes" if value else "no"
        elif isinstance(value, list):
            yield from ((f"orders.{name}", each) for each in value)
        elif not isinstance(value, dict) and value is not None and value is not False:
            yield f"orders.{name}", "on" if value is True else slug(value) if name == "skill" else str(value)
    for fact, rank in orders.concede_if.items():
        yield from (("orders.concede_fact", fact), ("orders.concede_rank", str(rank)))
    yield from ((f"orders.lines.{moment}", "\n".join(lines)) for moment, lines in orders.lines.items())
