"""A duelist's sheet: what is written on it, with nothing that depends on a ruleset."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..dice import Bonus, parse_bonus

RINGS = {
    "air": ("reflexes", "awareness"),
    "earth": ("stamina", "willpower"),
    "fire": ("agility", "intelligence"),
    "water": ("strength", "perception"),
    "void": ("void",),
}
ELEMENTS = tuple(RINGS)
MENTAL = {ring: pair[-1] for ring, pair in RINGS.items()}
TRAITS = tuple(trait for pair in RINGS.values() for trait in pair)
WEAPONS = {"katana": Bonus(3, 2), "bokken": Bonus(0, 2)}
NO_BONUS = Bonus()
NOTES = ("assumed", "unread", "source")
ARMOR_TN = {"none": 0, "ashigaru": 3, "light": 5, "heavy": 10}
ARMORS = tuple(ARMOR_TN)


@dataclass(frozen=True, slots=True)
class Ability:
    """A technique, okuden or advantage, as data."""

    name: str
    bonus: Bonus = NO_BONUS
    on: tuple[str, ...] = ()
    element: str | None = None
    substitute: str | None = None
    extra_focuses: int = 0
    focus_step: int | None = None
    duel_tn: int = 0

    def as_dict(self) -> dict[str, Any]:
        written = {key: getattr(self, key) for key in self.__slots__}
        written |= {"bonus": str(self.bonus) if self.bonus else None, "on": list(self.on)}
        return {key: value for key, value in written.items() if value}


@dataclass(frozen=True)
class Sheet:
    """A checked sheet. Make one with `iaijutsu.sheet()`."""

    name: str
    traits: Mapping[str, int]
    skills: Mapping[str, int]
    emphases: Mapping[str, tuple[str, ...]]
    abilities: tuple[Ability, ...]
    schools: Mapping[str, int]
    advantages: Mapping[str, int]
    armor: str
    weapon: str
    void_points: int
    wounds: int
    insight_rank: int | None  # only when the sheet states it
    honor: float | None
    glory: float | None
    status: float | None
    affinity: str | None
    deficiency: str | None
    romance: str | None
    troupe: tuple["Sheet", ...]
    # How it was read, which is no part of the character.
    assumed: tuple[str, ...] = field(compare=False)
    unread: tuple[str, ...] = field(default=(), compare=False)
    source: str = field(default="", compare=False)  # the other format that it came from, if any

    def ring(self, element: str) -> int:
        return min(self.traits[trait] for trait in RINGS[element])

    def skill(self, name: str) -> int:
        """Unlisted, Artisan is the best of `Artisan: …`, and Theology is `Lore: Theology`."""
        try:
            return self.skills[name]
        except KeyError:
            kinds = (rank for kind, rank in self.skills.items() if kind.startswith(f"{name}:"))
            return max(kinds, default=self.skills.get("lore: theology", 0) if name == "theology" else 0)

    @property
    def weapon_dice(self) -> Bonus:
        return WEAPONS.get(self.weapon) or parse_bonus(self.weapon)

    def as_dict(self) -> dict[str, Any]:
        """The sheet as a file would hold it."""
        written = {key: value for key, value in vars(self).items() if key not in NOTES} | {
            "emphases": {skill: list(names) for skill, names in self.emphases.items()},
            "abilities": [ability.as_dict() for ability in self.abilities],
            "troupe": [member.as_dict() for member in self.troupe],
            "void_points": None if self.void_points == self.traits["void"] else self.void_points,
            "wounds": self.wounds or None,
        }
        return {
            key: dict(value) if isinstance(value, Mapping) else value
            for key, value in written.items()
            if value not in (None, {}, [])
        }
