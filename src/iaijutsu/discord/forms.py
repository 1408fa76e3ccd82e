"""Any list of questions, as pages of menus. Moves, terms, orders and rolls are all asked this way."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ..engine.options import Field, Value
from ..errors import IaijutsuError
from ..narration.choices import Question
from ..narration.discord_text import escape
from ..server.discord.drafts import keep_draft, see_draft
from ..text import listed, whole_number
from .asking import Asked, route, to
from .screens import BOXES, OPTIONS, ROWS, Box, Button, Item, Menu, Modal, Reply, Row, Screen, Style, bold, in_runs

Draft = dict[str, Any]  # the form's name, what it is about, and the `values` that have been given
Values = Mapping[str, Value]
LONG = "long"  # as a field's `words`: text of many lines
_AFRESH = "afresh"


class Action(NamedTuple):
    label: str
    do: Callable[[], Reply]
    style: Style = "plain"


class PagedForm(NamedTuple):
    paragraphs: Sequence[str]
    questions: Sequence[Question]
    actions: Mapping[str, Action]  # up to four, by name
    notes: Mapping[tuple[str, Value], str] = {}  # beside an answer in its menu, by field and value


Builder = Callable[[Asked, Draft], PagedForm]
_FORMS: dict[str, Builder] = {}


def form(name: str) -> Callable[[Builder], Builder]:
    """It is built afresh for every press, so it always goes by how things stand."""
    return lambda build: _FORMS.setdefault(name, build)


def flag(name: str, label: str, on: bool = False, help: str = "", topic: str = "") -> Question:
    return Question(Field(name, "flag", usual=on), label, help, topic or label, {})


def pick(name: str, label: str, answers: Mapping[str, str], usual: str = "", help: str = "") -> Question:
    field = Field(name, "pick", choices=tuple(answers), usual=usual or next(iter(answers)))
    return Question(field, label, help, label, answers)


def count(name: str, label: str, most: int, usual: int | str = 0, help: str = "", blank: int | str = 0) -> Question:
    return Question(Field(name, "count", most, absent=blank, usual=usual), label, help, label, {})


def text(name: str, label: str, usual: str = "", help: str = "", long: bool = False) -> Question:
    return Question(Field(name, "text", usual=usual, words=LONG * long), label, help, label, {})


def lines(label: str = "Your lines") -> Question:
    return text("say", label, long=True)


def values_of(questions: Sequence[Question], draft: Draft) -> dict[str, Value]:
    """An answer that is no longer on offer counts as not given."""
    values = {}
    for field in (each.field for each in questions):
        given = draft.get("values", {}).get(field.name, field.suggested)
        gone = field.kind == "pick" and given not in field.choices
        values[field.name] = field.suggested if gone else tuple(given) if isinstance(given, list) else given
    return values


def is_typed(field: Field) -> bool:
    return (field.kind == "text" and not field.choices) or (
        field.kind == "count" and (field.bare or field.most - field.least >= OPTIONS)
    )


def in_words(question: Question, value: Value) -> str:
    if question.field.kind == "flag":
        return question.label
    said = ", then ".join(question.answers[each] for each in value) if isinstance(value, tuple) else str(value)
    return f"{question.label}: {question.answers.get(said, said)}"


class _Part(NamedTuple):
    """One row: a menu, or a button for the boxes that are typed in."""

    questions: Sequence[Question]
    offered: Sequence[Value] = ()  # of one question's answers, those that this menu has room for

    @property
    def field(self) -> Field:
        return self.questions[0].field

    @property
    def topics(self) -> list[str]:
        return list(dict.fromkeys(each.topic or each.label for each in self.questions))


def _parts(questions: Sequence[Question]) -> list[_Part]:
    """In the order of the questions, but with all the ticks together, and all the boxes."""
    ticks, typed = [q for q in questions if q.field.kind == "flag"], [q for q in questions if is_typed(q.field)]
    parts = [_Part(run) for run in in_runs(ticks, OPTIONS)]
    for long in (False, True):
        parts += [_Part(run) for run in in_runs((q for q in typed if (q.field.words == LONG) == long), BOXES)]
    for question in (each for each in questions if each not in ticks and each not in typed):
        answers = question.field.values() or question.field.choices
        parts += [_Part([question], run) for run in in_runs(answers, OPTIONS)]
    return sorted(parts, key=lambda part: questions.index(part.questions[0]))


def _row(built: PagedForm, part: _Part, values: Values, draft_id: str, at: int) -> Row:
    """A menu's values are places in it, so they say nothing of a sheet."""
    first, field, target = part.questions[0], part.field, to("pick", draft_id, at)
    if is_typed(field):
        return [
            Button(
                f"Type: {first.label if len(part.questions) == 1 else ', '.join(part.topics)}", to("type", draft_id, at)
            )
        ]
    if field.kind == "flag":
        ticks = [Item(q.label, str(n), q.help, bool(values[q.field.name])) for n, q in enumerate(part.questions)]
        return Menu(f"Tick any: {', '.join(part.topics)}", target, ticks, 0, len(ticks))
    value, offered = values[field.name], list(enumerate(part.offered))
    if isinstance(value, tuple):  # Discord does not say in which order things were ticked, so they come one by one
        room = len(value) < field.most
        left = [Item(first.answers[str(each)], str(n)) for n, each in offered if room and each not in value]
        placeholder = in_words(first, value) + ", then…" * room if value else f"{first.label}…"
        return Menu(placeholder, target, [*left, *[Item("Start again", _AFRESH)] * bool(value or not left)])
    if field.kind == "text":
        kept, dice = str(value).split(","), field.choices
        items = [Item(die, str(n), chosen=dice[: n + 1].count(die) <= kept.count(die)) for n, die in enumerate(dice)]
        return Menu(first.label, target, items, field.most, field.most)
    items = [
        Item(in_words(first, each), str(n), built.notes.get((field.name, each), ""), each == value)
        for n, each in offered
    ]
    return Menu(f"{first.label}…", target, items)


def _on_offer(built: PagedForm) -> list[list[str]]:
    return [[each.field.name, *each.field.choices] for each in built.questions]


def show(asked: Asked, draft: Draft, problem: str = "") -> Screen:
    built = _FORMS[draft["form"]](asked, draft)
    values, parts = values_of(built.questions, draft), _parts(built.questions)
    # With what is suggested and what is asked, either of which might change meanwhile.
    draft_id = keep_draft(asked.actor, given(draft, values) | {"asked": _on_offer(built)})
    pages = in_runs(enumerate(parts), ROWS - 1 if len(parts) < ROWS else ROWS - 2)
    page = min(draft.get("page", 0), max(len(pages) - 1, 0))
    rows = [_row(built, part, values, draft_id, at) for at, part in (pages[page] if pages else ())]
    if len(pages) > 1:
        topics = (", ".join(dict.fromkeys(topic for _, part in each for topic in part.topics)) for each in pages)
        items = [Item(f"Page {n + 1} of {len(pages)}", str(n), said, n == page) for n, said in enumerate(topics)]
        rows.append(Menu("More to set", to("page", draft_id), items[:OPTIONS]))
    buttons = [Button(each.label, to("do", draft_id, name), each.style) for name, each in built.actions.items()]
    buttons += [Button("What these mean", to("explain", draft_id))] * any(each.help for each in built.questions)
    return Screen([*built.paragraphs, *[bold(problem)] * bool(problem)], [*rows, buttons])


def _opened(asked: Asked, draft_id: str) -> tuple[Draft, PagedForm]:
    draft = see_draft(asked.actor, draft_id)
    return draft, _FORMS[draft["form"]](asked, draft)


def _part(built: PagedForm, at: str) -> _Part:
    if int(at) >= len(parts := _parts(built.questions)):
        raise IaijutsuError("That menu has changed since it was shown. Open it afresh.")
    return parts[int(at)]


def given(draft: Draft, values: Values) -> Draft:
    return draft | {"values": {**draft.get("values", {}), **values}}


@route("pick")
def _picked(asked: Asked, draft_id: str, at: str) -> Screen:
    draft, built = _opened(asked, draft_id)
    if _on_offer(built) != draft["asked"]:  # so a place in it means something else
        return show(asked, draft, "What is on offer has changed since that menu was shown. Choose again.")
    part = _part(built, at)
    field, chosen = part.field, [each for n, each in enumerate(part.offered) if str(n) in asked.picked]
    if field.kind == "flag":
        return show(asked, given(draft, {q.field.name: str(n) in asked.picked for n, q in enumerate(part.questions)}))
    if isinstance(before := values_of(built.questions, draft)[field.name], tuple):
        return show(asked, given(draft, {field.name: (*before, *map(str, chosen)) if chosen else ()}))
    if field.kind == "text":
        return show(asked, given(draft, {field.name: ",".join(map(str, chosen))}))
    return (
        show(asked, given(draft, {field.name: chosen[0]}))
        if chosen
        else show(asked, draft, "That is no longer on offer.")
    )


@route("page")
def _turned(asked: Asked, draft_id: str) -> Screen:
    return show(asked, see_draft(asked.actor, draft_id) | {"page": int(asked.picked[0])})


def box(question: Question, value: Value) -> Box:
    field = question.field
    text = "" if value == field.blank else str(value)
    return Box(field.name, question.label, text, question.help, field.words == LONG, field.required)


@route("type")
def _boxes(asked: Asked, draft_id: str, at: str) -> Modal:
    draft, built = _opened(asked, draft_id)
    part, values = _part(built, at), values_of(built.questions, draft)
    return Modal(
        listed(part.topics, "and"), to("typed", draft_id), [box(q, values[q.field.name]) for q in part.questions]
    )


def read_typed(questions: Sequence[Question], typed: Mapping[str, str]) -> tuple[dict[str, Value], str]:
    """What could be read, and what is wrong with the rest."""
    values, problems = dict[str, Value](), []
    for question in (each for each in questions if each.field.name in typed):
        field, said = question.field, typed[question.field.name].strip()
        if problem := question.problem_with(said):
            problems.append(problem)
        elif field.kind == "count":
            values[field.name] = (whole_number(said) or 0) if said else field.blank
        else:
            values[field.name] = said
    return values, " ".join(problems)


@route("typed")
def _typed(asked: Asked, draft_id: str) -> Screen:
    draft, built = _opened(asked, draft_id)
    values, problem = read_typed(built.questions, asked.typed)
    return show(asked, given(draft, values), problem)


@route("explain")
def _explain(asked: Asked, draft_id: str) -> Screen:
    _, built = _opened(asked, draft_id)
    return Screen([f"{bold(each.label)}\n{escape(each.help)}" for each in built.questions if each.help], beside=True)


@route("do")
def _do(asked: Asked, draft_id: str, name: str) -> Reply:
    draft, built = _opened(asked, draft_id)
    return built.actions[name].do() if name in built.actions else show(asked, draft, "That cannot be done just now.")


def quoted_lines(values: Values) -> list[str]:
    """The start of what was written, to show that it is there."""
    said = " ".join(str(values.get("say", "")).split())
    return [f"With your lines: *{escape(said[:200].rstrip())}{'…' * (len(said) > 200)}*"] if said else []
