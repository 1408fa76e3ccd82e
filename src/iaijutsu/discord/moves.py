"""Making a move: with one press, with its questions answered first, or with lines."""

from ..engine.options import Value
from ..errors import IllegalMove
from ..narration.choices import Choice, asides, choices
from ..narration.discord_text import escape
from ..narration.offers import offers
from ..server.discord.drafts import keep_draft
from ..server.discord.threads import see_thread
from ..server.duels import moves, posts, troupes
from ..server.duels.seen import SeenDuel, see_duel
from ..server.errors import NotYours, TooLate
from . import forms
from .asking import Asked, route, to
from .forms import Action, Draft, PagedForm
from .screens import Box, Modal, Reply, Screen, bold
from .view import back, kept_lines, look, mark, own_view, prompt_of

MOVED_ON = "The duel has moved on since that button was shown, so it did nothing more."


def _choice(asked: Asked, seen: SeenDuel, wanted: str) -> Choice | None:
    return next((each for each in (*choices(seen.view), *asides(seen.view)) if mark(asked, seen, each) == wanted), None)


def _with_lines(asked: Asked, seen: SeenDuel, say: str, note: str = "") -> Screen:
    """The view, with lines that are kept for whatever is pressed next."""
    return own_view(asked, seen, note, keep_draft(asked.actor, {"say": say}) if say else "")


def _too_late(asked: Asked, seen: SeenDuel, say: str) -> Screen:
    """Lines that went with the first of a double click are not offered again."""
    made = _latest_posts(asked, seen)
    return _with_lines(asked, seen, "" if say in made else say, MOVED_ON)


def _latest_posts(asked: Asked, seen: SeenDuel) -> list[str]:
    latest = see_duel(asked.actor, seen.id, seen.view.reader, posts=10, or_own=True).view
    return [event["text"] for event in latest.events if event["kind"] == "post"]


def _make(asked: Asked, seen: SeenDuel, choice: Choice, values: dict[str, Value], say: str) -> Screen:
    seat = seen.view.reader
    try:
        moves.move(asked.actor, seen.id, prompt_of(seen, choice), choice.move(values), say, seat)
    except TooLate as problem:
        return _with_lines(asked, look(asked, seen.id, seat), say, str(problem))
    now, thread = (
        look(asked, seen.id, seat if len(seen.own_seats) == 1 == len(seen.seats) else ""),
        see_thread(asked.actor, seen.id),
    )
    if now.view.prompt and thread and thread.channel_id == asked.here.channel_id and not thread.trouble:
        # The story is about to push this message up, so the next choice follows it in a new one.
        return Screen([f"You chose {bold(choice.label)}."], [[back(now, label="My view")]], duel_id=seen.id, waits=True)
    return own_view(asked, now)


@route("go")
def press(asked: Asked, duel_id: str, seat: str, wanted: str, draft_id: str = "") -> Reply:
    seen, say = look(asked, duel_id, seat), kept_lines(asked, draft_id)
    if not (choice := _choice(asked, seen, wanted)):
        return _too_late(asked, seen, say)
    required = [each for each in choice.questions if each.field.required]
    if choice.warning or (choice.questions and choice in asides(seen.view)):
        return _adjust(asked, seen, wanted, say)
    if typed := [each for each in required if forms.is_typed(each.field)]:
        boxes = [forms.box(each, each.field.blank) for each in typed]
        return Modal(choice.label, to("go-typed", duel_id, seat, wanted, draft_id), boxes)
    return _make(asked, seen, choice, {}, say)


@route("go-typed")
def _typed(asked: Asked, duel_id: str, seat: str, wanted: str, draft_id: str) -> Reply:
    seen, say = look(asked, duel_id, seat), kept_lines(asked, draft_id)
    if not (choice := _choice(asked, seen, wanted)):
        return _too_late(asked, seen, say)
    values, problem = forms.read_typed(choice.questions, asked.typed)
    if problem:
        raise IllegalMove(problem)
    return _make(asked, seen, choice, values, say)


@route("adjust")
def _adjust_picked(asked: Asked, duel_id: str, seat: str, draft_id: str) -> Screen:
    seen, say = look(asked, duel_id, seat), kept_lines(asked, draft_id)
    return (
        _adjust(asked, seen, asked.picked[0], say)
        if _choice(asked, seen, asked.picked[0])
        else _too_late(asked, seen, say)
    )


def _adjust(asked: Asked, seen: SeenDuel, wanted: str, say: str) -> Screen:
    draft = {"form": "move", "duel": seen.id, "seat": seen.view.reader, "mark": wanted, "values": {"say": say}}
    return forms.show(asked, draft)


@forms.form("move")
def _move_form(asked: Asked, draft: Draft) -> PagedForm:
    seen, say = look(asked, draft["duel"], draft["seat"]), draft["values"]["say"]
    if not (choice := _choice(asked, seen, draft["mark"])):
        again = Action("Look again", lambda: _too_late(asked, seen, say), "main")
        return PagedForm([bold(MOVED_ON)], [forms.lines()], {"move": again})
    values = forms.values_of(choice.questions, draft)
    move = choice.move(values)
    (offer,) = offers(seen.view, [choice], {choice.key: move})
    chance = offer.chance.sentence if offer.chance else ""
    outlook = f"That cannot be done. {offer.refusal}" if offer.refusal else f"{offer.help} {chance}"
    typed = (each for each in choice.questions if forms.is_typed(each.field) and values[each.field.name])
    paragraphs = [
        f"{bold(f'{choice.label} {offer.summary()}'.strip())}\n{escape(outlook.strip())}",
        *(escape(forms.in_words(each, values[each.field.name])) for each in typed),  # a box does not show its answer
        *forms.quoted_lines({"say": say}),
        bold(choice.warning) if choice.warning else "",
    ]
    make = Action(choice.label, lambda: _make(asked, seen, choice, values, say), "danger" if choice.warning else "main")
    notes = {change: f"Your roll would succeed {chance}" for change, chance in offer.chances.items()}
    actions = {"move": make, "back": Action("Back", lambda: _with_lines(asked, seen, say))}
    return PagedForm([each for each in paragraphs if each], [*choice.questions, forms.lines()], actions, notes)


@route("lines")
def _box_for_lines(asked: Asked, duel_id: str, seat: str, draft_id: str) -> Modal:
    box = Box("say", "What you say and do", kept_lines(asked, draft_id), "Everyone reads this.", long=True)
    return Modal("Your lines", to("lines-typed", duel_id, seat), [box])


@route("lines-typed")
def _lines_typed(asked: Asked, duel_id: str, seat: str) -> Screen:
    """With no move to wait for, they are posted at once."""
    seen, say = look(asked, duel_id, seat), asked.typed["say"].strip()
    if seen.view.prompt or not say:
        return _with_lines(asked, seen, say)
    posts.post(asked.actor, duel_id, say, asked.same_id(), seen.view.reader)
    return own_view(asked, seen, "Your lines are posted.")


@route("post")
def _post(asked: Asked, duel_id: str, seat: str, draft_id: str) -> Screen:
    posts.post(asked.actor, duel_id, kept_lines(asked, draft_id), draft_id, seat)
    return own_view(asked, look(asked, duel_id, seat), "Your lines are posted.")


def _member(asked: Asked, duel_id: str, at: str) -> str:
    if not (own := look(asked, duel_id).troupe[int(at) :]):
        raise NotYours("You hold no such seat in a troupe here.")
    return own[0].name


@route("member-focus")
def _focus_as_member(asked: Asked, duel_id: str, at: str, after: str) -> Screen:
    troupes.focus_as_member(asked.actor, duel_id, int(after), name=_member(asked, duel_id, at))
    return own_view(asked, look(asked, duel_id))


@route("member-post")
def _post_as_member(asked: Asked, duel_id: str, at: str) -> Reply:
    if not asked.typed:
        box = Box("say", "What you say and do", hint="Everyone reads this.", long=True, required=True)
        return Modal("Your lines", to("member-post", duel_id, at), [box])
    troupes.post_as_member(asked.actor, duel_id, asked.typed["say"], asked.same_id(), _member(asked, duel_id, at))
    return own_view(asked, look(asked, duel_id), "Your lines are posted.")
