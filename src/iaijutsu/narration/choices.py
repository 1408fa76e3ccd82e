"""What a seat may do, in plain words. The page and the terminal are both made from this."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from ..engine.moves import DUELISTS
from ..engine.options import Field, Option, Preset, Value
from ..engine.using import waits
from ..engine.view import View
from ..errors import IllegalMove
from ..rules.phases.game_master import NOTES
from ..strategy.rolls import known_tns
from ..text import quoted, titled, whole_number
from .reasons import known_tn
from .story import roll_detail
from .techniques import cost_in_words, technique_in_words
from .voice import Voice

_AFTER_THE_ROLL = {"trait", "first", "deny", "spare", "once", "kata", "reroll-damage", "reroll-under"}
_AFTER_THE_ROLL |= {"void-damage", "void-tn", "void-initiative"}


class Question(NamedTuple):
    field: Field
    label: str
    help: str
    topic: str  # a word or two, for a list of what can be adjusted
    answers: Mapping[str, str]  # each choice, and how to say it

    def problem_with(self, typed: str | None) -> str:
        """For a box that is typed in. The referee would answer in the words of a record."""
        field = self.field
        if not typed:
            if not field.required or field.kind not in ("count", "text"):
                return ""
            return f"{'Tick' if field.choices else 'Fill in'} “{self.label}” first."
        if field.kind != "count" or (
            (number := whole_number(typed)) is not None and field.least <= number <= field.most
        ):
            return ""
        limits = "" if field.bare and number is None else f" from {field.least} to {field.most}"
        return f"“{self.label}” must be a whole number{limits}, not {quoted(typed)}."


class Choice(NamedTuple):
    key: str
    label: str
    help: str
    warning: str  # what to ask before going on, if it cannot be taken back
    questions: tuple[Question, ...]
    option: Option
    preset: Preset

    @property
    def stem(self) -> str:
        """The move before any question is answered."""
        return self.option.stem(self.preset)

    def bears_on_the_roll(self, field: Field) -> bool:
        """Whether an answer can change the chance that the move's roll succeeds."""
        if field.technique:
            return field.kind == "flag" and field.technique.trigger == ""
        return field.name not in _AFTER_THE_ROLL

    def help_quotes_a_tn(self, voice: Voice) -> bool:
        """Of the roll that the move itself makes."""
        rolls = "purpose" not in self.preset.facts and not voice.has("chance", self.key)
        return rolls and any(voice.quotes("help", self.key, each) for each in ("tn", "shift"))

    def typed_in(self, move: str) -> dict[str, str | None]:
        """What the move gives each field, unread. A flag has None."""
        words = move.split()[1:]
        if bare := next((field for field in self.option.fields if field.bare), None):
            return {bare.name: " ".join(words)}
        return {name: text if equals else None for name, equals, text in (word.partition("=") for word in words)}

    def values_in(self, move: str) -> dict[str, Value]:
        """Of a move that may be illegal. What cannot be read is left blank."""
        typed, values = self.typed_in(move), {field.name: field.blank for field in self.option.fields}
        for field in (field for field in self.option.fields if field.name in typed):
            with suppress(IllegalMove):
                values[field.name] = field.read(typed[field.name])
        return values

    def changes(self, values: Mapping[str, Value]) -> dict[tuple[str, Value], str]:
        """By field and value, each legal move that differs from these values in one answer that bears on the roll."""
        fields = (each.field for each in self.questions if self.bears_on_the_roll(each.field))
        changes = ((field.name, value) for field in fields for value in field.values())
        moves = {change: self.move({**values, change[0]: change[1]}) for change in changes}
        return {change: move for change, move in moves.items() if self.option.allows(move)}

    def move(self, values: Mapping[str, Value] | None = None) -> str:
        return self.option.write(self.preset, values)


def choices(view: View) -> list[Choice]:
    """The usual one is first."""
    offered, voice = _choices(view, view.prompt.options) if view.prompt else [], Voice(view)
    # The rules quote the TN for the skill that they would suggest, and a focus's without wounds.
    hurt = view.stage == "focus" and view.sides.get(view.reader, {}).get("wound_penalty")
    unsure = [each for each in offered if hurt or any(field.recurs for field in each.option.shown)]
    moves = [each.move() for each in unsure if each.help_quotes_a_tn(voice)]
    tns = known_tns(view, moves) if moves else {}
    return [
        each._replace(help=help_for(voice, each.preset, each.values_in(move), tns[move]))
        if tns and (move := each.move()) in tns
        else each
        for each in offered
    ]


def asides(view: View) -> list[Choice]:
    """What the reader may do out of turn. Notes such as an approval are the table's to write."""
    return _choices(view, tuple(each for each in view.asides if each.verb not in NOTES))


def help_for(voice: Voice, preset: Preset, values: Mapping[str, Value], tn: int | None = None) -> str:
    """What a button does with these answers. `tn` is as much of its roll's TN as the reader may know."""
    facts = _facts(voice, preset) | {"chosen": {name: value for name, value in values.items() if value}}
    if tn is not None:
        facts |= {"tn": tn, "shift": tn}
    if isinstance(skill := values.get("skill"), str):
        facts["skill"] = skill
    return voice.say("help", preset.words, voice.view.reader, **facts)


def _facts(voice: Voice, preset: Preset) -> dict[str, Any]:
    facts = dict(preset.facts)
    if "purpose" in facts:  # dice are to be typed in
        against = (
            voice.say("state", "against", voice.view.reader, **known_tn(voice, facts)) if "tn_parts" in facts else ""
        )
        facts |= {
            "purpose": voice.say("purpose", facts["purpose"]),
            "detail": roll_detail(voice, facts),
            "against": against,
        }
    return facts


def _choices(view: View, options: Iterable[Option]) -> list[Choice]:
    voice, made = Voice(view), []
    for option in options:
        shown = sorted(option.shown, key=lambda each: not each.required)
        questions = tuple(question_for(voice, view.reader, option, field) for field in shown)
        for preset in option.presets:
            label, warning = (
                voice.say(section, preset.words, view.reader, **preset.facts)
                if section == "label" or preset.asks_first
                else ""
                for section in ("label", "warning")
            )
            help = help_for(voice, preset, {field.name: field.suggested for field in option.fields})
            made.append(Choice(preset.words, label, help, warning, questions, option, preset))
    return made


def question_for(voice: Voice, reader: str, option: Option, field: Field) -> Question:
    key, about = field.words or field.name, option.presets[0].facts if option.presets else {}
    known = voice.view.sides.get(reader, {}).get("learned", {})

    def answer(choice: str) -> str:
        if field.kind == "list":
            return voice.say("fact", choice)
        if choice in DUELISTS:
            return voice.name(choice)
        if field.name == "stance":
            return voice.say("stance", choice)
        if field.name == "on":
            return voice.say("purpose", choice).capitalize()
        return titled(choice) + (f" (you saw {known[choice]})" if field.name == "trait" and choice in known else "")

    facts: dict[str, object] = {"most": field.most, **dict(field.facts)}
    facts |= {name: about[name] for name in ("pool", "explodes_on", "reroll_ones") if name in about}
    if held := field.technique:
        priced = replace(held, cost=replace(held.cost, void=dict(field.facts)["void"]))
        facts |= {
            "name": held.name,
            "does": technique_in_words(held),
            "cost": cost_in_words(priced),
            "waits": waits(held),
        }
    label, help = (voice.say(section, key, reader, **facts) for section in ("question", "hint"))
    return Question(
        field,
        label,
        help,
        voice.say("topic", field.name if voice.has("topic", field.name) else key) if not field.required else "",
        {choice: answer(choice) for choice in field.choices},
    )
