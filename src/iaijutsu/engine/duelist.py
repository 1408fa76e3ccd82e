"""A sheet as one edition of the game reads it."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from ..catalogue.effects import Effect, reads
from ..catalogue.formula import amount
from ..catalogue.vocabulary import ALL, RINGS, SUBJECT, hangs_on_the_foe, slug
from ..dice import TenDice
from ..sheets import Ability, Sheet
from ..sheets.derived import plain_insight, rank_of_insight
from ..sheets.resolved import Held, Resolved
from ..text import titled
from .terms import Terms

WOUND_LEVELS = ("healthy", "nicked", "grazed", "hurt", "injured", "crippled", "down", "out", "dead")
WOUND_PENALTIES = (0, 3, 5, 10, 15, 20)


@dataclass(frozen=True, eq=False)
class Edition:
    """The base rules that differ between games."""

    name: str
    ten_dice: TenDice
    skill_adds_trait: bool  # (Skill + Trait) k Trait, or else Skill k Trait
    emphasis: Literal["adds-rank", "rerolls-ones", "nothing"]
    skill_lifts_raise_cap: bool
    wound_levels: tuple[int, ...]  # the last wound of each level, × Earth
    ignores: tuple[str, ...]  # ability keys that mean nothing in this game
    resolve: Callable[[Sheet, str, int, Terms], Resolved]  # from a sheet, the edition's name and an Insight Rank
    base_tn: int = 0
    may_go_unskilled: int = 0  # the highest rank that may choose the unskilled roll
    skill_insight: Callable[[Sheet], int] = lambda sheet: 0
    rules: tuple[Held, ...] = ()  # what each stance, status or mark does, with its name as the subject
    unskilled_keeps_bonuses: bool = False
    void_gives_a_skill: bool = False
    damage_void_needs_leave: bool = False  # from a weapon or a technique
    wounds_cost_dice: bool = False
    luck_goes_under_0: bool = True  # a fault of version 1, kept for its duels: such a total spends Luck undeclared


class Clause(NamedTuple):
    """One effect of one duelist's technique."""

    at: int  # the technique's place among theirs
    held: Held
    effect: Effect
    what: str
    on: frozenset[str]
    secret: bool  # whether it applies, or by how much, hangs on the other sheet
    constant: bool  # its technique is always in force


@lru_cache(maxsize=2048)
def _clauses(at: int, held: Held) -> tuple[Clause, ...]:
    """Shared by every duelist who has this technique in this place."""
    constant = held.passive and not (held.needs or held.uses or held.either)

    def clause(effect: Effect) -> Clause:
        what, *on = (held.subject if each == SUBJECT else each for each in (effect.what, *effect.on))
        return Clause(at, held, effect, what, frozenset(on), effect.foe or hangs_on_the_foe(effect.reads), constant)

    return tuple(map(clause, held.effects))


@lru_cache(maxsize=1024)
def _as_technique(ability: Ability) -> Held | None:
    when = f"element({ability.element})" if ability.element else ""
    # What helps a spell's Strike helps its damage too.
    on = (*ability.on, "damage") if ability.element and "strike" in ability.on else ability.on
    effects = [Effect("roll", on=on, amount=str(ability.bonus), when=when)] if ability.bonus else []
    effects += [Effect("substitute", SUBJECT, when=when)] if ability.substitute else []
    numbers = (
        ("set", "extra-focuses", ability.extra_focuses),
        ("set", "focus-step", ability.focus_step),
        ("tn", "duel", ability.duel_tn),
    )
    effects += [Effect(hook, what, amount=str(number), when=when) for hook, what, number in numbers if number]
    return Held(tuple(effects), name=ability.name, subject=ability.substitute or "") if effects else None


class Duelist:
    def __init__(self, sheet: Sheet, edition: Edition, terms: Terms | None = None) -> None:
        self.sheet, self.edition, terms = sheet, edition, terms or {}
        self.insight = plain_insight(sheet) + edition.skill_insight(sheet)
        self.insight_rank = sheet.insight_rank or rank_of_insight(self.insight)
        self.resolved = sheet.resolved or edition.resolve(sheet, edition.name, self.insight_rank, terms)
        abilities = () if terms.get("no_techniques") else filter(None, map(_as_technique, sheet.abilities))
        self.techniques = (*abilities, *self.resolved.techniques, *edition.rules)
        self.kata = tuple(dict.fromkeys(each.name for each in self.techniques if each.needs == "kata"))
        self.chosen = _move_words(self.techniques)
        armor = self.resolved.armor
        self.reads = reads((armor.tn, "number")).union(*(each.reads for each in self.techniques))
        self.own: dict[str, list[Clause]] = defaultdict(list)  # by hook, or for `set` by what is set
        self.aimed: dict[str, list[Clause]] = defaultdict(list)  # at the foe
        self.ruled: dict[str, list[Clause]] = defaultdict(list)  # by the edition's own rules
        self.triggered: dict[str, list[int]] = defaultdict(list)
        self.traits: Mapping[str, int] = sheet.traits
        self.honor = int(self.resolved.honor)
        self.weakened: dict[str, str] = {}  # each Trait that counts as another rank, and what makes it so
        self._last_wounds = self._wound_levels(self._index())

    def _index(self) -> dict[str, int]:
        """Returns what is added to the wound levels."""
        wounds: list[tuple[Held, Effect]] = []
        for at, held in enumerate(self.techniques):
            if held.trigger:
                self.triggered[held.trigger].append(at)
            own = self.ruled if at >= len(self.techniques) - len(self.edition.rules) else self.own
            for clause in _clauses(at, held):
                effect, what = clause.effect, clause.what
                if effect.hook == "wounds":
                    wounds.append((held, effect))
                elif effect.permanent:
                    self._swap(what, self.fixed(effect.amount, held), held.name)
                else:
                    (self.aimed if effect.foe else own)[what if effect.hook == "set" else effect.hook].append(clause)
        added = dict.fromkeys(("earth", "per-level", "healthy"), 0)
        for held, effect in wounds:
            added[effect.what] += self.fixed(effect.amount, held)
        return added

    def _swap(self, what: str, rank: int, name: str) -> None:
        if what == "honor":
            self.honor = rank
        elif what in self.traits:
            self.traits, self.weakened[what] = {**self.traits, what: min(max(rank, 1), 20)}, name

    def _wound_levels(self, added: Mapping[str, int]) -> list[int]:
        earth, levels = max(self.rank("earth") + added["earth"], 1), self.edition.wound_levels
        last = [times * earth + level * added["per-level"] for level, times in enumerate(levels, 1)]
        return sorted(max(each + max(added["healthy"], -last[0]), 0) for each in last)

    def rank(self, name: str) -> int:
        """Of a Trait, a Ring or a skill, as it counts."""
        if name in self.traits:
            return self.traits[name]
        if name in RINGS:
            return min(self.traits[trait] for trait in RINGS[name])
        named = (skill for skill in self.sheet.skills if slug(skill) == slug(name))
        return self.sheet.skill(name if name in self.sheet.skills else next(named, name.replace("_", " ")))

    def fixed(self, formula: str, held: Held) -> int:
        """The value of a formula that reads only the sheet."""
        return amount(formula, _Ranks(self, held)).flat

    def fixed_number(self, name: str, held: Held) -> int:
        """One that a formula reads, and that no moment of a duel changes."""
        match name:
            case "rank":
                return held.held_rank
            case "school_rank":
                return held.school_rank
            case "subject":
                return self.rank(held.subject)
            case "insight_rank":
                return self.insight_rank
            case "honor":
                return self.honor
            case "glory" | "status" | "taint":
                return int(getattr(self.sheet, name) or 0)
            case "all":
                return ALL
        return self.rank(name)

    @cached_property
    def rewards(self) -> frozenset[str]:
        """The kinds of raise that one of their techniques could make an attack roll the better for."""
        clauses = (each for hook in ("roll", "difficulty", "reroll") for each in self.own.get(hook, ()))
        said = [f"{each.on} {each.effect.when} {each.effect.amount}" for each in clauses if each.on != {"damage"}]
        words = {"called-shot": "called.shot", "more-damage": "more.damage|damage_raises"}
        return frozenset(tag for tag, word in words.items() if any(re.search(word, each) for each in said))

    def not_modelled(self) -> list[str]:
        """What is on the sheet and might matter, but does nothing here."""
        notes = list(dict.fromkeys(note.name for note in self.resolved.notes if not note.idle))
        for ability in self.sheet.abilities:
            effects = ability.as_dict().keys() - {"name", "on", "element"}
            unused = sorted(effects & set(self.edition.ignores))
            if unused or not effects:
                notes.append(f"{ability.name} ({', '.join(unused)})" if unused else ability.name)
        return notes

    def level(self, wounds: int) -> int:
        return bisect_left(self._last_wounds, wounds)

    def typical_wounds(self, wounds: int) -> int:
        """One count that stands for all those of the same level."""
        level = self.level(wounds)
        return self._last_wounds[level - 1] + 1 if level else 0

    def wound_level(self, wounds: int) -> str:
        return WOUND_LEVELS[self.level(wounds)]

    @property
    def most_wounds(self) -> int:
        """With more, they cannot go on."""
        return self._last_wounds[len(WOUND_PENALTIES) - 1]

    @property
    def last_wound(self) -> int:
        """One more kills."""
        return self._last_wounds[-1]

    def unfit(self) -> str:
        """Why they cannot enter a duel, if they cannot."""
        name, wounds = self.sheet.name, self.sheet.wounds
        if wounds <= self.most_wounds:
            return ""
        level = titled(self.wound_level(wounds))
        return f"{name} is {level} with {wounds} wounds, and can duel with at most {self.most_wounds}."


class _Ranks(NamedTuple):
    duelist: Duelist
    held: Held

    def read(self, name: str, foe: bool, words: tuple[str, ...]) -> int:
        return self.duelist.fixed_number(name, self.held)


def _move_words(techniques: tuple[Held, ...]) -> dict[str, int]:
    """The word that declares each optional technique, such as `use-hida-bushi-4`."""
    words: dict[str, int] = {}
    for at, held in enumerate(techniques):
        if held.chosen:
            word = f"use-{slug(held.name)}"
            words[next(each for each in (word, *(f"{word}-{n}" for n in range(2, at + 3))) if each not in words)] = at
    return words
