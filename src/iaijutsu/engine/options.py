"""What a seat may do, as plain data. Legality is decided here, and forms, menus and bots are made from it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ..errors import IllegalMove
from ..sheets.resolved import Held
from ..text import listed, quoted, unknown, whole_number

Value = bool | int | str | tuple[str, ...]
# What a field can be good for, in a search: any way of winning, a deeper wound, knowledge, or only the story.
Aim = Literal["win", "wound", "learn", "story"]
_BLANKS: dict[str, Value] = {"flag": False, "count": 0, "list": ()}


class Field(NamedTuple):
    """One thing that a move may say."""

    name: str
    kind: Literal["flag", "count", "pick", "list", "text"]
    most: int = 0  # the top of a count, or how many of the choices can matter
    least: int = 0
    choices: tuple[str, ...] = ()
    absent: Value | None = None  # what leaving it out means
    usual: Value | None = None  # what to suggest, if that is something else
    required: bool = False
    bare: bool = False  # written without its name, as in `element fire`
    public: bool = False  # everyone is told of it
    shown: bool = True  # false when it is pointless here, or is set by a `Preset`
    recurs: bool = False  # once chosen, it is suggested for later moves too
    words: str = ""  # how to describe it, when its name is not enough
    technique: Held | None = None  # the one that it declares
    facts: tuple[tuple[str, int], ...] = ()  # what its description may quote
    aim: Aim = "win"
    helps: bool = False  # it can only help, at no price but Void or a use
    near: int = 30  # of a count with too many values to try, the likeliest to be best

    @property
    def blank(self) -> Value:
        return _BLANKS.get(self.kind, "") if self.absent is None else self.absent

    @property
    def suggested(self) -> Value:
        return self.blank if self.usual is None else self.usual

    def read(self, text: str | None) -> Value:
        if self.kind == "flag":
            if text is not None:
                raise IllegalMove(f"Write {self.name} alone, with no value.")
            return True
        if not text:
            raise IllegalMove(f"{self.name.capitalize()} needs a value, as in {self.usage}.")
        if self.kind == "count":
            if (number := whole_number(text)) is None:
                raise IllegalMove(f"{self.name.capitalize()} must be a whole number, not {quoted(text)}.")
            if number < self.least:
                raise IllegalMove(f"{self.name.capitalize()} cannot be less than {self.least}.")
            return number
        if self.kind == "text":
            return text
        picked = tuple(text.split(",")) if self.kind == "list" else (text,)
        for at, word in enumerate(picked):
            if word not in self.choices:
                raise IllegalMove(unknown("fact" if self.kind == "list" else self.name, word, self.choices))
            if word in picked[:at]:
                raise IllegalMove(f"{word} is listed twice.")
        return picked if self.kind == "list" else text

    def write(self, value: Value) -> str:
        if str(value) == str(self.blank) and not self.required:
            return ""
        if self.kind == "flag":
            return self.name
        text = ",".join(value) if isinstance(value, tuple) else str(value)
        return text if self.bare else f"{self.name}={text}"

    @property
    def usage(self) -> str:
        if self.kind == "flag":
            return self.name
        shapes = {"count": f"{self.least}..{self.most}", "text": f"<{self.name}>", "list": ",".join(self.choices)}
        shape = (
            f"<{self.name}>" if self.bare and self.kind == "count" else shapes.get(self.kind, "|".join(self.choices))
        )
        return shape if self.bare else f"{self.name}={shape}"

    def values(self) -> tuple[Value, ...]:
        """Every value, where they are few."""
        if self.kind == "count":
            return tuple(range(self.least, self.most + 1)) if self.most - self.least <= 30 else ()
        return (False, True) if self.kind == "flag" else self.choices * (self.kind == "pick")

    def likely(self) -> tuple[int, ...]:
        """Of a count with too many values to try, a few that might be best, the likeliest first."""
        return tuple(min(max(self.near + more, 1), self.most) for more in (0, -10, self.most, 10, -5, 20))

    def others(self) -> tuple[Value, ...]:
        """A few values besides the suggested one."""
        if self.kind == "flag":
            return (not self.suggested,)
        if self.kind == "count" and not self.bare:
            return self.least + 1, self.most
        return self.choices * (self.kind == "pick")


class Limit(NamedTuple):
    """A weighted sum of fields may not pass `most`, whenever the fields in `when` have those values."""

    weights: Mapping[str, int]
    most: int
    why: str
    when: Mapping[str, Value] = {}


class Preset(NamedTuple):
    """One button: a verb with some of its fields settled."""

    words: str  # the key to its description
    facts: Mapping[str, Any] = {}  # what that description may quote
    fixed: Mapping[str, Value] = {}
    asks_first: bool = False  # it cannot be taken back and costs dearly, so ask first

    @property
    def void(self) -> int:
        """The Void Points that it costs."""
        return size_of(self.fixed.get("void"))


@dataclass(frozen=True, slots=True)
class Answer:
    """A legal move, with a value for every field."""

    verb: str
    values: tuple[tuple[str, Value], ...] = ()
    _by_name: dict[str, Any] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_by_name", dict(self.values))

    def count(self, name: str) -> int:
        """A count, or 1 for a flag that is set."""
        return int(self._by_name.get(name, 0))

    def word(self, name: str) -> str:
        return str(self._by_name.get(name, ""))

    def words(self, name: str) -> tuple[str, ...]:
        value = self._by_name.get(name, ())
        assert isinstance(value, tuple)
        return value


@dataclass(frozen=True, slots=True)
class Option:
    verb: str
    presets: tuple[Preset, ...] = ()
    fields: tuple[Field, ...] = ()
    limits: tuple[Limit, ...] = ()
    barred: str = ""  # why it cannot be done now; it then has no presets
    refuses: Mapping[str, str] = field(default_factory=dict)  # why a field that one might expect is not here

    @classmethod
    def plain(cls, verb: str, words: str = "", asks_first: bool = False, **facts: Any) -> "Option":
        return cls(verb, (Preset(words or verb, facts, asks_first=asks_first),))

    @property
    def shown(self) -> tuple[Field, ...]:
        return tuple(field for field in self.fields if field.shown)

    def read(self, words: tuple[str, ...]) -> Answer:
        if self.barred:
            raise IllegalMove(self.barred)
        values = {field.name: field.blank for field in self.fields} | self._given(words)
        # A technique is used once, whatever number goes with it.
        said = [(each, size_of(values[each.name])) for each in self.fields if values[each.name]]
        sizes = [(each.name, 1 if each.technique else size) for each, size in said]
        for weights, most, why, when in self.limits:
            size = sum([weights[name] * size for name, size in sizes if name in weights]) if sizes else 0
            if size > most and all(values.get(name, False) == value for name, value in when.items()):
                raise IllegalMove(why)
        for each in self.fields:
            if each.kind == "count" and size_of(values[each.name]) > each.most:
                raise IllegalMove(f"{each.name.capitalize()} can be at most {each.most} here.")
        return Answer(self.verb, tuple(values.items()))

    def _given(self, words: tuple[str, ...]) -> dict[str, Value]:
        fields = {field.name: field for field in self.fields}
        if bare := next((field for field in self.fields if field.bare), None):
            return {bare.name: bare.read(" ".join(words))}
        given: dict[str, Value] = {}
        for word in words:
            name, equals, text = word.partition("=")
            if name not in fields:
                offer = f"It takes {listed(fields, 'and')}." if fields else "It takes nothing more."
                raise IllegalMove(self.refuses.get(name) or f"“{self.verb}” takes no {quoted(name)} here. {offer}")
            if name in given:
                raise IllegalMove(f"{name} is given twice.")
            given[name] = fields[name].read(text if equals else None)
        if missing := [field.usage for field in self.fields if field.required and field.name not in given]:
            raise IllegalMove(f"“{self.verb}” needs {listed(missing, 'and')}.")
        return given

    def write(self, preset: Preset, values: Mapping[str, Value] | None = None) -> str:
        """The move for a preset, without its seat. Fields that `values` leaves out are as suggested."""
        chosen = {**(values or {}), **preset.fixed}
        said = (each for each in self.fields if each.name in chosen or each.usual is not None or each.required)
        words = (each.write(chosen.get(each.name, each.suggested)) for each in said)
        return " ".join([self.verb, *filter(None, words)])

    def read_move(self, move: str) -> Answer:
        """As `write` gives it."""
        return self.read(tuple(move.split()[1:]))

    def allows(self, move: str) -> bool:
        try:
            self.read_move(move)
        except IllegalMove:
            return False
        return True

    def examples(self) -> Iterator[str]:
        """Legal moves that differ from a suggested one in one field."""
        changed = (
            self.write(preset, {field.name: value})
            for preset in self.presets
            for field in self.shown
            for value in field.others()
        )
        return filter(self.allows, changed)

    def in_public(self, move: tuple[str, ...]) -> tuple[str, ...]:
        """The words of a move that everyone is told."""
        public = [field for field in self.fields if field.public]
        return tuple(word for word in move if any(each.bare or each.name == word.partition("=")[0] for each in public))

    def stem(self, preset: Preset) -> str:
        fixed = (field.write(preset.fixed[field.name]) for field in self.fields if field.name in preset.fixed)
        return " ".join([self.verb, *filter(None, fixed)])

    def usages(self) -> Iterator[str]:
        free = [field.usage if field.required else f"[{field.usage}]" for field in self.shown]
        return (" ".join([self.stem(preset), *free]) for preset in self.presets)


@dataclass
class OptionDraft:
    """An option in the making, which several rules add to."""

    fields: list[Field] = field(default_factory=list)
    limits: list[Limit] = field(default_factory=list)
    refuses: dict[str, str] = field(default_factory=dict)

    def option(self, verb: str, *presets: Preset) -> Option:
        return Option(verb, presets, tuple(self.fields), tuple(self.limits), refuses=self.refuses)


def size_of(value: Value | None) -> int:
    return int(value) if isinstance(value, int) else 0
