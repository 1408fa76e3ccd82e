"""The legal moves that are worth a search. The rules mark what can never help, and all else is tried."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice, product
from math import ceil, prod

from ..errors import IllegalMove
from .events import SILENCE
from .foresight import Tried
from .options import Answer, Field, Option, Preset, Value
from .secret import InSecret
from .state import Ask, State

Moves = dict[str, Answer]  # by their text, without a seat. The usual one is first, and the cheaper before the dearer
_Choice = tuple[Option, Preset, Mapping[str, Value]]


class Menu:
    """One seat's moves at the choice that is due. `options` are their real ones, if the state is only a guess."""

    def __init__(self, state: State, seat: str, options: Sequence[Option] = (), narrowed: Tried | None = None) -> None:
        step = state.agenda[0]
        assert isinstance(step, Ask)
        self._state, self._seat, self.options = state, seat, options or step.options(state, seat)
        self._narrowed = step.narrowed(state, seat) if narrowed is None else narrowed
        # One that asks first gives up, or costs dearly for no better chance.
        self._presets = [
            (option, preset) for option in self.options for preset in option.presets if not preset.asks_first
        ]

    def whole(self, most: int) -> Moves | None:
        """Every move that could help, unless there are too many."""
        fields = [self._open(option) for option, _ in self._presets]
        if any(
            each.aim == "wound" or not (each.values() or each.name in self._narrowed) for own in fields for each in own
        ):
            return None
        tried = [{each.name: self._values(each) for each in own} for own in fields]
        return _combined(self._presets, tried) if sum(prod(map(len, own.values())) for own in tried) <= most else None

    def some(self, most: int) -> Moves:
        """Each preset, and then small changes to the usual move, those likeliest to be best first."""
        return _legal(self._changes(), max(most, len(self._presets)))

    def some_with_help(self, most: int) -> Moves:
        """Those, and each preset with whatever techniques or Luck help it, both with Void and without."""
        moves = self.some(most)
        for at, (option, preset) in enumerate(self._presets):
            if others := [each for each in _helpful(option) if each.name != "void"]:
                tried = self._helped(True, at=at), self._with(self._start(option, preset), others, 1, at)
                moves |= _legal((option, preset, each) for each in tried)
        return moves

    def unpruned(self) -> Moves:
        """With no regard to any mark, as a check on them."""
        presets = [(option, preset) for option in self.options for preset in option.presets]
        return _combined(
            presets, [{each.name: each.values() or (each.suggested,) for each in o.shown} for o, _ in presets]
        )

    def habit(self, spends: bool, hinted: bool = True) -> Answer:
        """The usual move with all that can only help: what is free, and if it `spends`, what costs Void or a use."""
        option, preset = self._presets[0]
        return option.read_move(option.write(preset, self._helped(spends, hinted)))

    def habits(self, for_wounds: bool) -> Moves:
        """Both of those. Where deeper wounds count there are two more, since the wounded do better without raises."""
        tried = [self._helped(spends=False), self._helped(spends=True)]
        if for_wounds:
            tried += [self._helped(False, hinted=False), self._deeper(share=0.5) or self._helped(True, hinted=False)]
        return _legal((*self._presets[0], each) for each in tried)

    def least_hurt(self) -> Answer:
        """The preset that leaves the fewest wounds."""
        answers = (option.read_move(option.write(preset)) for option, preset in self._presets)
        return min(answers, key=lambda each: answered(self._state, {self._seat: each}).side(self._seat).wounds)

    def ways_to_learn(self, answer: Answer) -> Moves:
        """The same move, with each way to fill in the fields that only bring knowledge."""
        option = self._option(answer)
        learning = {each.name: each.values() for each in option.shown if each.aim == "learn" and each.values()}
        return _combined([(option, Preset(""))], [{name: (value,) for name, value in answer.values} | learning])

    def merged(self, base: Answer, first: Answer, second: Answer) -> Moves:
        """One move that makes both changes to `base`, if the rules allow it."""
        changes = {name: value for name, value in second.values if (name, value) not in base.values}
        return _legal([(self._option(first), Preset(""), dict(first.values) | changes)] * (second.verb == first.verb))

    def _option(self, answer: Answer) -> Option:
        return next(each for each in self.options if each.verb == answer.verb)

    @cached_property
    def _promising(self) -> Tried:
        return self._state.agenda[0].promising(self._state, self._seat)

    def _open(self, option: Option) -> list[Field]:
        return [each for each in option.shown if each.aim in ("win", "wound") or each.name in self._narrowed]

    def _values(self, field: Field) -> tuple[Value, ...]:
        tried = self._narrowed.get(field.name)
        return tried or tuple(dict.fromkeys((field.suggested, *(field.values() or field.likely()))))

    def _likeliest(self, field: Field) -> tuple[Value, ...]:
        values = self._values(field)
        if field.kind == "count" and field.values():
            values = (values[0], values[len(values) // 2], values[-1], *values)
        return tuple(
            dict.fromkeys((*(each for each in self._promising.get(field.name, ()) if each in values), *values))
        )

    def _start(self, option: Option, preset: Preset, hint: int | None = 0) -> dict[str, Value]:
        plain = {name: values[0] for name, values in self._narrowed.items()}
        hints = {} if hint is None else {name: values[hint] for name, values in self._promising.items()}
        return plain | hints if any(hints.values()) and option.allows(option.write(preset, plain | hints)) else plain

    def _helped(self, spends: bool, hinted: bool = True, at: int = 0) -> dict[str, Value]:
        option, preset = self._presets[at]
        helps = (each for each in _helpful(option) if spends or _is_free(each))
        fields = sorted(helps, key=lambda each: not each.technique)
        pays = not all(map(_is_free, fields))
        return self._with(self._start(option, preset, -pays if hinted else None), fields, 1, at)

    def _deeper(self, share: float) -> dict[str, Value]:
        """With this share of what can be spent on the wound itself. Empty if nothing can be."""
        fields = [each for each in self._presets[0][0].shown if each.aim == "wound" and each.helps and each.values()]
        return self._with(self._helped(spends=False), fields, share) if fields else {}

    def _with(self, values: dict[str, Value], fields: Iterable[Field], share: float, at: int = 0) -> dict[str, Value]:
        option, preset = self._presets[at]
        for field in fields:
            each = field.values()
            more = values | {field.name: each[ceil(share * (len(each) - 1))] if each else field.likely()[0]}
            values = more if option.allows(option.write(preset, more)) else values
        return values

    def _changes(self) -> Iterator[_Choice]:
        yield from ((option, preset, self._start(option, preset)) for option, preset in self._presets)
        option, preset = self._presets[0]
        start, spending = self._start(option, preset), self._helped(spends=True)
        yield from ((option, preset, each) for each in (self._helped(spends=False), self._deeper(1) or start, spending))
        fields = sorted(self._open(option), key=lambda field: field.name not in self._promising)
        changes = [[{field.name: value} for value in self._likeliest(field)[1:]] for field in fields]
        also_when_spending = self._promising.keys() | {field.name for field in fields if not field.values()}
        for turn in range(max(map(len, changes), default=0)):
            for each in (each[turn] for each in changes if turn < len(each)):
                yield option, preset, start | each
                if each.keys() <= also_when_spending:
                    yield option, preset, spending | each


def answered(state: State, answers: Mapping[str, Answer]) -> State:
    """After the step that is asking has these answers: one seat's, or in secret both."""
    step = state.agenda[0]
    assert isinstance(step, Ask)
    if isinstance(step, InSecret) and len(answers) > 1:
        return step.question.reveal(state.pop(), answers, SILENCE)
    seat = next(iter(answers))  # where either may answer in the open, one does
    return step.answer(state.pop(), seat, answers[seat], SILENCE)


def _helpful(option: Option) -> Iterator[Field]:
    return (each for each in option.shown if each.aim == "win" and each.helps and not _is_a_trade(each))


def _is_a_trade(field: Field) -> bool:
    """A number to pick that costs nothing must give something up."""
    return bool(field.technique and field.technique.up_to and not field.technique.cost)


def _is_free(field: Field) -> bool:
    held = field.technique
    return bool(held and not (held.cost or held.per in ("fight", "session", "day")))


def _combined(presets: Sequence[tuple[Option, Preset]], tried: Sequence[Tried]) -> Moves:
    return _legal(
        (option, preset, dict(zip(fields, values, strict=True)))
        for (option, preset), fields in zip(presets, tried, strict=True)
        for values in product(*fields.values())
    )


def _legal(choices: Iterable[_Choice], most: int | None = None) -> Moves:
    def read() -> Iterator[tuple[str, Answer]]:
        seen = set()
        for option, preset, values in choices:
            if (move := option.write(preset, values)) not in seen:
                seen.add(move)
                try:
                    yield move, option.read_move(move)
                except IllegalMove:
                    continue

    return dict(islice(read(), most))
