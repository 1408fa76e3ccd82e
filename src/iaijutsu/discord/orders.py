"""Standing orders: those that this duel has a use for, and what they will do, read before they are saved."""

from collections.abc import Iterator
from typing import Any, get_args

from ..catalogue.vocabulary import slug
from ..engine.options import Field
from ..engine.view import View
from ..errors import IaijutsuError
from ..narration import orders as words
from ..narration.choices import Question
from ..narration.discord_text import escape
from ..narration.voice import Voice
from ..server.duels import away
from ..strategy.orders import Orders, read_orders
from ..strategy.orders.scope import offers, scope
from ..text import titled, whole_number
from . import forms
from .asking import Asked, route
from .forms import Action, Draft, PagedForm, Values
from .screens import Screen, bold
from .view import look, own_view

MOST_COUNT, MOST_TN = 20, 1000

# In the order in which they are asked.
_LABELS = {
    "forfeit_when": "Give up once I am",
    "call_back": "Leave my own deciding roll to me",
    "focus_until": "Go on until the TN is",
    "boost_from": "Boost from this TN on",
    "accept": "Accept a concession, an advance or a bond",
    "keep_void": "Void Points to keep",
    "element": "Call on",
    "assess_raises": "Raises to assess with",
    "deny": "Of those, raises that hide me",
    "trait": "Make them focus with",
    "first": "Who goes first, if I may say",
    "strike_raises": "Raises at the deciding moment",
    "shot": "Raises for a called shot",
    "flourish": "Strike for show, with no damage",
    "spare": "Keep the lowest damage dice",
    "stance": "Each turn of a skirmish",
    "maneuver": "Maneuver to try",
    "full_attack": "Make Full Attacks",
    "attack_raises": "Raises on each attack",
}


def _plain(name: str, now: Any, choices: tuple[str, ...]) -> Question:
    """Its kind follows from the order's own type."""
    label, field = _LABELS[name], Orders.model_fields[name]
    if isinstance(field.default, bool):
        return forms.flag(name, label, now, topic="what to allow")
    if isinstance(field.default, str):
        offered = dict.fromkeys((field.default, *(choices or get_args(field.annotation)), now))
        return forms.pick(name, label, {each: titled(each) for each in offered}, now)
    if field.default is None:
        return forms.count(
            name, label, MOST_TN, "" if now is None else now, "Leave it empty for what is usual.", ""
        )._replace(topic="TNs")
    return forms.count(name, label, MOST_COUNT, now)


def _questions(view: View, now: Orders) -> Iterator[Question]:
    voice = Voice(view)
    rules = voice.ruleset, view.stakes, view.terms
    applies, offered = scope(*rules), offers(*rules)
    yield from (_plain(name, getattr(now, name), applies[name]) for name in _LABELS if name in applies)
    for use in applies["void_on"]:
        yield forms.flag(
            f"void_on {use}", f"Spend Void {words.void_use(voice, offered, use)}", use in now.void_on, topic="Void"
        )
    optional = {name: f"Use {name}" for name in view.sides[view.reader].get("optional", ())}
    for name, label in (
        ({"all": "Use every technique that costs only Void or its uses"} | optional).items() if optional else ()
    ):
        yield forms.flag(f"techniques {name}", label, slug(name) in map(slug, now.techniques), topic="techniques")
    if others := words.substitutes(view):
        skills = {each: titled(each) for each in (slug(voice.ruleset.skills(view.terms)[0]), *others)}
        yield forms.pick("skill", "Roll with", {"": "The one I last chose, or my best"} | skills, slug(now.skill or ""))
    if facts := {each: voice.say("fact", each) for each in applies.get("ask", ())}:
        field = Field(
            "ask", "list", len(facts), choices=tuple(facts), usual=tuple(each for each in now.ask if each in facts)
        )
        yield Question(field, "What to learn first", "", "what to learn", facts)
    for fact in applies.get("concede_if", ()):
        label, rank = f"Concede at: {facts[fact]}", now.concede_if.get(fact, "")  # type: ignore[call-overload]
        yield forms.text(f"concede_if {fact}", label, str(rank), "A rank, or empty for never.")._replace(
            topic="conceding"
        )
    for moment in applies["lines"]:
        said = "\n".join(now.lines.get(moment, ()))  # type: ignore[call-overload]
        asking = forms.text(
            f"lines {moment}", f"Lines as I {moment}", said, "One to a line. Each is spoken once.", True
        )
        yield asking._replace(topic="lines")


def _orders_from(now: Orders, values: Values) -> Orders:
    """What was not asked stays as it was."""
    given: dict[str, Any] = {}
    for key, value in values.items():
        name, _, part = key.partition(" ")
        if name in ("void_on", "techniques"):
            given.setdefault(name, []).extend([part] * bool(value))
        elif name == "lines":
            given.setdefault(name, {})[part] = str(value).splitlines()
        elif name == "concede_if":
            rank = whole_number(str(value))
            given.setdefault(name, {}).update({part: value if rank is None else rank} if value else {})
        else:
            given[name] = None if value == "" else list(value) if isinstance(value, tuple) else value
    return read_orders(now.model_dump() | given)


@route("orders")
def open_orders(asked: Asked, duel_id: str, seat: str, lines: str = "") -> Screen:
    return forms.show(asked, {"form": "orders", "duel": duel_id, "seat": seat, "lines": lines})


@forms.form("orders")
def _form(asked: Asked, draft: Draft) -> PagedForm:
    duel_id, seat, lines = draft["duel"], draft["seat"], draft["lines"]
    away.preview_orders(asked.actor, duel_id, Orders(), seat)  # which refuses anyone but a duelist
    seen = look(asked, duel_id, seat)
    now = seen.orders or Orders()
    values = forms.values_of(questions := list(_questions(seen.view, now)), draft)

    def give(orders: Orders | None) -> Screen:
        away.give_orders(asked.actor, duel_id, orders, seat)
        note = f"Your orders are {'saved' if orders else 'cancelled'}."
        return own_view(asked, look(asked, duel_id, seat), note, lines)

    try:
        said = "\n".join(
            f"- {escape(each)}" for each in away.preview_orders(asked.actor, duel_id, _orders_from(now, values), seat)
        )
    except IaijutsuError as problem:
        said = bold(str(problem))
    actions = {"save": Action("Save these orders", lambda: give(_orders_from(now, values)), "main")}
    actions |= {"cancel": Action("Cancel my orders", lambda: give(None))} if seen.orders else {}
    actions |= {"back": Action("Back", lambda: own_view(asked, seen, "", lines))}
    return PagedForm(
        ["**Standing orders** make your moves while you are away. As they are set here:", said], questions, actions
    )
