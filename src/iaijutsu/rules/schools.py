"""The schools, advantages and masteries that a sheet may take by name."""

from collections.abc import Iterator

from ..dice import Bonus
from ..engine.duelist import Teaching, Technique
from ..sheets import Sheet

DUEL_ROLLS = ("assessment", "focus", "strike")


def _kakita(sheet: Sheet, rank: int) -> Iterator[Technique]:
    yield Technique("Kakita Bushi 1", Bonus(1, 1, rank), ("focus", "strike"))
    yield Technique("Kakita Bushi 1", Bonus(flat=2 * sheet.skill("iaijutsu")), ("initiative",))
    if rank >= 2:
        yield Technique("Kakita Bushi 2", Bonus(2, 0), ("strike", "attack"), against_slower=True)
    if rank >= 3:
        yield Technique("Kakita Bushi 3", margin=3)


def _kenshinzen(sheet: Sheet, rank: int) -> Iterator[Technique]:
    yield Technique("Kenshinzen 1", duel_tn=10)
    if rank >= 2:
        yield Technique("Kenshinzen 2", on=("assessment", "focus"), explodes_on=9)


def _mirumoto(sheet: Sheet, rank: int) -> Iterator[Technique]:
    if rank >= 2:
        yield Technique("Mirumoto Bushi 2", Bonus(flat=sheet.skill("kenjutsu")), DUEL_ROLLS, skill="iaijutsu")


def _bayushi(sheet: Sheet, rank: int) -> Iterator[Technique]:
    yield Technique("Bayushi Bushi 1", Bonus(1, 1), ("initiative",))
    yield Technique("Bayushi Bushi 1", tn=5, against_slower=True)


def _hida(sheet: Sheet, rank: int) -> Iterator[Technique]:
    if rank >= 2:
        yield Technique("Hida Bushi 2", stops=sheet.ring("earth"))


def _shiba(sheet: Sheet, rank: int) -> Iterator[Technique]:
    yield Technique("Shiba Bushi 1", void_limit=2)


def _daisho(sheet: Sheet, rank: int) -> Iterator[Technique]:
    yield Technique("Mirumoto Bushi 1", substitute="kenjutsu")


def _luck(sheet: Sheet, rank: int) -> Iterator[Technique]:
    yield Technique("Luck", rerolls=rank)


def _strength_of_the_earth(sheet: Sheet, rank: int) -> Iterator[Technique]:
    yield Technique("Strength of the Earth", relief=3)


def fourth_masteries(sheet: Sheet) -> Iterator[Technique]:
    if sheet.skill("iaijutsu") >= 5:
        yield Technique("Iaijutsu 5", Bonus(flat=5), ("focus",))
    if sheet.skill("kenjutsu") >= 3:
        yield Technique("Kenjutsu 3", Bonus(1, 0), ("damage",), skill="kenjutsu")
    if sheet.skill("kenjutsu") >= 7:
        yield Technique("Kenjutsu 7", on=("damage",), skill="kenjutsu", explodes_on=9)


THIRD_SCHOOLS: dict[str, tuple[Teaching, tuple[int, ...]]] = {"mirumoto bushi": (_daisho, (1,))}
FOURTH_SCHOOLS: dict[str, tuple[Teaching, tuple[int, ...]]] = {
    "bayushi bushi": (_bayushi, (1,)),
    "hida bushi": (_hida, (2,)),
    "kakita bushi": (_kakita, (1, 2, 3)),
    "kenshinzen": (_kenshinzen, (1, 2)),
    "mirumoto bushi": (_mirumoto, (2,)),
    "shiba bushi": (_shiba, (1,)),
}
FOURTH_ADVANTAGES: dict[str, Teaching] = {"luck": _luck, "strength of the earth": _strength_of_the_earth}
