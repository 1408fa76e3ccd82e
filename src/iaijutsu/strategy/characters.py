"""The characters whom a stranger might turn out to be: thousands of them, drawn once from the catalogue."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

import numpy as np

from ..catalogue import catalogue
from ..catalogue.entries import Entry, School
from ..rules.habits import EMPHASES
from ..sheets import TRAITS, Ability, Sheet
from ..sheets.reader import TOP_RANK, read_sheet

COUNT = 4_000
INSIGHT_RANKS = (0.22, 0.2, 0.2, 0.19, 0.19)  # how often a school's character is of each
ODD, STRANGE = 0.2, 0.02  # the shares with no school and any ranks: those that players reach, and any at all
LEARNED = 0.5, 0.2  # the shares who have a side skill, with a school and without
ARMOR = {"none": 0.3, "light": 0.45, "heavy": 0.18, "ashigaru": 0.07}
_PRIZED = ("reflexes", "agility", "void")  # by duelists

Ranks = dict[str, np.ndarray]  # for each Trait and skill, and each thing that can be learned: everyone's rank
E = TypeVar("E", bound=Entry)


@lru_cache(maxsize=16)
def everyone(skills: tuple[str, ...], side_skills: tuple[str, ...] = ()) -> Ranks:
    """`school` is a character's rank in theirs, and 0 for none. `chance` is a random number that stays with each.

    `side_skills` are those that only some moves roll, and that many never learn.
    """
    rng = np.random.default_rng(0)
    rank, kind = rng.choice(5, COUNT, p=INSIGHT_RANKS) + 1, rng.random(COUNT)
    schooled, strange = kind > ODD + STRANGE, kind < STRANGE

    def drawn(mean: np.ndarray, spread: np.ndarray, least: int, odd: tuple[int, int]) -> np.ndarray:
        usual = np.clip(np.rint(rng.normal(mean, spread)), least, TOP_RANK).astype(int)
        anything = rng.integers(min(odd[0], 1), TOP_RANK + 1, COUNT)
        return np.where(schooled, usual, np.where(strange, anything, rng.integers(odd[0], odd[1] + 1, COUNT)))

    # About what a character has who started from a school, and bought ranks until they had this Insight.
    spread = 0.6 + 0.09 * rank
    ranks = {name: drawn(2.25 + 0.44 * rank + 0.1 * (name in _PRIZED), spread, 2, (2, 5)) for name in TRAITS}
    ranks |= {name: drawn(2.7 + rank - 1.5 * (at > 1), 1.6 * spread, 1, (0, 9)) for at, name in enumerate(skills)}
    insight = 5 * sum(ranks[name] for name in TRAITS) + sum(ranks[name] for name in skills)
    hurt, spent = (rng.random(COUNT) < np.where(schooled, 0.03, share) for share in (0.3, 0.15))
    ranks |= {
        "school": rank * schooled,
        "insight rank": np.where(schooled, rank, np.clip((insight - 105) // 25, 1, TOP_RANK)),
        "wound level": hurt * rng.choice(5, COUNT, p=(0.25, 0.3, 0.25, 0.15, 0.05)),
        "void points": np.where(spent, rng.integers(0, ranks["void"]), ranks["void"]),
        "armor": rng.choice(len(ARMOR), COUNT, p=list(ARMOR.values())),
        "chance": rng.gumbel(size=COUNT),
    }
    for name in side_skills:
        learned = rng.random(COUNT) < np.where(schooled, *LEARNED)
        ranks[name] = learned * drawn(1 + 0.8 * rank, 1.6 * spread, 1, (1, 5))
    return ranks


def character(
    number: int, ranks: Mapping[str, int], skills: tuple[str, ...], edition: str, homebrew: str, tireless: bool = False
) -> Sheet:
    """One of them as a sheet, unhurt. A `tireless` one has focuses that no school would explain."""
    rng, listed = random.Random(number), catalogue(edition, *filter(None, [homebrew]))
    sheet = replace(
        _blank(),
        traits={name: ranks[name] for name in TRAITS},
        skills={name: ranks[name] for name in skills},
        emphases={
            name: tuple(
                each for each in EMPHASES.get(name, ()) if rng.random() < 0.12 * ranks[name] * bool(ranks["school"])
            )
            for name in skills
        },
        armor=list(ARMOR)[ranks["armor"]],
        insight_rank=ranks["insight rank"],
        void_points=min(ranks["void points"], ranks["void"]),
        abilities=(Ability("Tireless", extra_focuses=20),) * tireless,
    )
    if not ranks["school"]:
        return sheet
    schools = [each for each in listed.schools if each.kind == "basic"]
    (school,) = rng.choices(schools, [_fitness(each, skills[0]) for each in schools])
    advantages = [each for each in listed.advantages if each.kind == "advantage" and not (each.subject or each.weapon)]
    return replace(
        sheet,
        schools={school.name: min(ranks["insight rank"], 5)},
        advantages={each.name: 1 for each in _some(advantages, rng.choice((0, 0, 1, 2)), rng)},
        kata=tuple(each.name for each in _some(list(listed.kata), ranks["school"] > 2 and rng.random() < 0.6, rng)),
    )


@lru_cache(maxsize=1)
def _blank() -> Sheet:
    return read_sheet({"name": "A stranger"})


def _fitness(school: School, skill: str) -> float:
    """How likely a duelist is to come from it."""
    calling = (
        "shugenja" if skill == "spellcraft" else "bushi" if skill in ("iaijutsu", "sumai", "jiujutsu") else "courtier"
    )
    return (1 + 2 * (skill in school.skills)) * (12 if school.calling == calling else 1)


def _some(entries: Sequence[E], count: int, rng: random.Random) -> list[E]:
    useful = [each for each in entries if any(technique.effects for technique in each.techniques)] if count else []
    return rng.sample(useful, min(count, len(useful)))
