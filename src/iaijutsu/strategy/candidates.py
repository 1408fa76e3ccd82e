"""The moves that are worth a search."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from ..engine.options import Answer, Field, Option, Value
from ..errors import IllegalMove

# A called shot, a flourish or more damage never helps a blow to land, and giving up never helps to win.
_HELPS_TO_WIN = ("skill", "unskilled", "void", "second-void", "reroll", "raises", "first")
MOST_RAISES = 3  # for merit, which is searched only in a simplified duel


def _values(field: Field, their_traits: Mapping[str, float], everything: bool) -> Sequence[Value]:
    if field.name == "trait" and not everything:
        return (min(field.choices, key=their_traits.__getitem__),)  # more dice and more focuses never hurt them
    if not (everything or field.name in _HELPS_TO_WIN):
        return (field.suggested,)
    return field.values()[: None if everything or field.kind != "count" else MOST_RAISES + 1] or (field.suggested,)


def candidates(
    options: Sequence[Option], their_traits: Mapping[str, float], everything: bool = False
) -> Iterator[tuple[str, Answer]]:
    """Legal moves, the cheaper first, so that of two equally good ones it is the one that is advised."""
    for option in options:
        fields = option.shown
        for way in option.ways:
            if way.grave and not everything:
                continue
            for values in product(*(_values(field, their_traits, everything) for field in fields)):
                move = option.write(way, {field.name: value for field, value in zip(fields, values, strict=True)})
                try:
                    yield move, option.read_move(move)
                except IllegalMove:
                    continue


def would_wound(endure: Option) -> bool:
    """Void is worth spending on a blow only if it would."""
    return bool(endure.ways[0].facts["count"])


def usual(options: Sequence[Option]) -> str:
    option = next(option for option in options if option.ways)
    return option.write(option.ways[0])
