"""A sheet as one edition of the game reads it."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from typing import Literal

from ..dice import TenDice
from ..sheets import Ability, Sheet
from ..sheets.derived import plain_insight
from ..sheets.sheet import ARMOR_TN
from ..text import listed, titled

WOUND_LEVELS = ("healthy", "nicked", "grazed", "hurt", "injured", "crippled", "down", "out", "dead")
WOUND_PENALTIES = (0, 3, 5, 10, 15, 20)


@dataclass(frozen=True, slots=True)
class Technique(Ability):
    """An ability, with the further effects that only a listed school or advantage can have."""

    skill: str | None = None  # only on rolls of this skill
    against_slower: bool = False  # only against a foe with lower initiative
    explodes_on: int = 10
    tn: int = 0  # added to the TN to be hit, in a duel or out of one
    margin: int | None = None
    stops: int = 0  # wounds
    relief: int = 0  # off wound penalties
    void_limit: int = 1  # Void Points on one roll
    rerolls: int = 0


Teaching = Callable[[Sheet, int], Iterator[Technique]]  # from a sheet and its rank in a school or advantage


@dataclass(frozen=True, eq=False)
class Edition:
    """The base rules that differ between games."""

    ten_dice: TenDice
    skill_adds_trait: bool  # (Skill + Trait) k Trait, or else Skill k Trait
    emphasis: Literal["adds-rank", "rerolls-ones", "nothing"]
    skill_lifts_raise_cap: bool
    wound_levels: tuple[int, ...]  # the last wound of each level, × Earth
    ignores: tuple[str, ...]  # ability keys that mean nothing in this game
    base_tn: int = 0
    armor_stops: Mapping[str, int] = field(default_factory=dict)
    may_go_unskilled: int = 0  # the highest rank that may choose the unskilled roll
    skill_insight: Callable[[Sheet], int] = lambda sheet: 0
    masteries: Callable[[Sheet], Iterator[Technique]] = lambda sheet: iter(())
    schools: Mapping[str, tuple[Teaching, tuple[int, ...]]] = field(default_factory=dict)  # with the ranks modelled
    advantages: Mapping[str, Teaching] = field(default_factory=dict)


class Duelist:
    def __init__(self, sheet: Sheet, edition: Edition) -> None:
        self.sheet = sheet
        self.edition = edition
        self.insight = plain_insight(sheet) + edition.skill_insight(sheet)
        self.insight_rank = sheet.insight_rank or max(1, (self.insight - 100) // 25)
        self.abilities = tuple(self._techniques())
        self._last_wounds = [times * sheet.ring("earth") for times in edition.wound_levels]

    def _techniques(self) -> Iterator[Technique]:
        sheet, edition = self.sheet, self.edition
        for ability in sheet.abilities:
            yield Technique(**{key.name: getattr(ability, key.name) for key in fields(Ability)})
        yield from edition.masteries(sheet)
        for name, rank in sheet.schools.items():
            if name in edition.schools:
                yield from edition.schools[name][0](sheet, rank)
        for name, rank in sheet.advantages.items():
            if name in edition.advantages:
                yield from edition.advantages[name](sheet, rank)

    def not_modelled(self) -> list[str]:
        """What is on the sheet but does nothing here."""
        sheet, edition, notes = self.sheet, self.edition, []
        for name, rank in sheet.schools.items():
            modelled = edition.schools[name][1] if name in edition.schools else ()
            if missing := [each for each in range(1, rank + 1) if each not in modelled]:
                notes.append(f"{titled(name)} {listed(missing, 'and')}")
        notes += [titled(name) for name in sheet.advantages if name not in edition.advantages]
        for ability in sheet.abilities:
            effects = ability.as_dict().keys() - {"name", "on", "element"}
            unused = sorted(effects & set(edition.ignores))
            if unused or not effects:
                notes.append(f"{ability.name} ({', '.join(unused)})" if unused else ability.name)
        return notes

    def _level(self, wounds: int) -> int:
        return bisect_left(self._last_wounds, wounds)

    def wound_level(self, wounds: int) -> str:
        return WOUND_LEVELS[self._level(wounds)]

    @property
    def most_wounds(self) -> int:
        """With more, they cannot go on."""
        return self._last_wounds[len(WOUND_PENALTIES) - 1]

    def can_go_on(self, wounds: int) -> bool:
        return wounds <= self.most_wounds

    def wound_penalty(self, wounds: int) -> int:
        penalty = WOUND_PENALTIES[min(self._level(wounds), len(WOUND_PENALTIES) - 1)]
        return penalty and max(penalty - sum(ability.relief for ability in self.abilities), 0)

    @property
    def armor_tn(self) -> int:
        return ARMOR_TN[self.sheet.armor]

    @property
    def stops(self) -> int:
        return self.edition.armor_stops.get(self.sheet.armor, 0) + sum(ability.stops for ability in self.abilities)
