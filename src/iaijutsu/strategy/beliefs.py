"""What the other sheet might be, judged from one seat's `View` and nothing else.

Thousands of characters are first weighed, cheaply, by the facts learned and the totals rolled. A few that span the
likely range are then put through the whole duel so far, which also tests their techniques, armor, focuses and wounds.
"""

import random
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from .. import rules
from ..dice import Bonus
from ..duel import d10
from ..engine.duelist import Duelist
from ..engine.events import SILENCE
from ..engine.moves import DUELISTS, other
from ..engine.rolls import Rolling
from ..engine.ruleset import Ruleset
from ..engine.state import State
from ..engine.terms import Value
from ..engine.view import View
from ..errors import IaijutsuError
from ..revealing import revealed_ranks
from ..rules.retracing import Guess, Trail, likelihood, told
from ..rules.seated import duelist_in
from ..rules.table import prowess
from ..sheets import TRAITS
from ..sheets.reader import TOP_RANK, read_sheet
from ..sheets.sheet import RINGS
from .characters import COUNT, character, everyone
from .reputation import Reputation, rank_in

TRIES = 8  # times over that guesses are drawn, while too few fit
NEAR_MISS = 0.12  # for each rank that a character is from a fact, before they are made to agree with it
# People mostly duel their peers, and one game makes its sheets one way. Both are by whether the reader has a school.
PEERS = {True: 0.3, False: 0.7}  # for each Insight Rank between them
NO_SCHOOL = {True: 0.2, False: 10.0}  # for a character who has none
OLD_MISS = 0.6  # as NEAR_MISS, for a rank known from before this duel. A whole sheet may be, so it is milder
RISEN = 5  # one in this many of the stronger characters has bought a rank since then
OLD_TOTALS = 0.7  # how much a total from an earlier duel counts, since its circumstances are not retraced
TIRELESS = 0.02  # the chance of focuses that no school explains
BLIND_TRIES = 4
HARDIER = (1, 2, 4)  # ranks of Earth that are added in turn, when no guess could have borne the wounds
PROBABLY = 0.7


class _Known(NamedTuple):
    """What every guess at the other sheet must agree with."""

    ruleset: Ruleset
    terms: tuple[tuple[str, Value], ...]
    element: str | None
    troupe: tuple[str, ...]

    @property
    def side_skills(self) -> tuple[str, ...]:
        own, rolls = self.ruleset.skills(dict(self.terms)), self.ruleset.contents(dict(self.terms)).rolls
        return tuple(dict.fromkeys(skill for _, skill, _ in rolls if skill and skill not in own))


class _Setting(NamedTuple):
    """All that a guess starts from, in a form that can be remembered."""

    known: _Known
    stakes: str
    seat: str
    own: Duelist
    foe: Duelist | None  # if their sheet is open


class _Drawn(NamedTuple):
    number: int
    ranks: tuple[tuple[str, int], ...]
    emphases: tuple[str, ...] | None
    tireless: bool = False


class Belief:
    def __init__(self, view: View, loose: bool = False, hardier: int = 0) -> None:
        self._hardier = hardier
        self.view, self._trail, foe = view, Trail(view, loose), view.sides[other(view.reader)]
        ruleset = rules.find(view.rules, view.rules_version)
        self.skills = ruleset.skills(view.terms)
        self.told, self.open = told(view, self.skills[0]), "sheet" in foe
        self._reputation: Reputation = foe.get("reputation") or Reputation()
        known = _Known(ruleset, tuple(view.terms.items()), self.told.element, tuple(foe.get("troupe", ())))
        self._side_skills = known.side_skills
        theirs = duelist_in(view, other(view.reader)) if self.open else None
        self._setting = _Setting(known, view.stakes, view.reader, duelist_in(view, view.reader), theirs)

    def guesses(self, count: int) -> list[Guess]:
        """From the weakest to the strongest, with weights that add up to 1. There are none if nothing fits."""
        found: list[Guess] = []
        for batch in self._batches(count):
            found += batch
            weights = [guess.weight for guess in found]
            if found and (self.open or sum(weights) ** 2 / sum(each**2 for each in weights) >= count / 3):
                break
        if not (found or self._trail.loose):
            wider = (Belief(self.view, True, more).guesses(count) for more in (0, *(() if self.open else HARDIER)))
            return next(filter(None, wider), [])
        total, foe = sum(guess.weight for guess in found), other(self.view.reader)
        found.sort(key=lambda guess: prowess(guess.state, foe))
        return [guess._replace(weight=guess.weight / total) for guess in found]

    def probable_ranks(self, state: State) -> dict[str, tuple[int, int]]:
        """Those that this kind of duel turns on, unless learned. A few guesses would differ from move to move."""
        if self.open:
            return {}
        figures = (figure(state, other(self.view.reader)) for figure in state.setup.plan.table.values())
        named = {rank_in(part) for each in figures if isinstance(each, Rolling) for part in each.parts}
        names = [self.skills[0], *(trait for trait in TRAITS if trait in named or trait == "void")]
        shares = self._weights[1] / self._weights[1].sum()
        return {name: _probable(np.bincount(self._ranks[name], shares)) for name in names if name not in self._certain}

    def plain_guesses(self) -> Iterator[Guess]:
        """With no techniques if such a one fits, so that only what the reader knows bears on their own rolls."""
        for rank in () if self.open else (3, 4, 2, 5, 6, TOP_RANK):
            # Not remembered: a server makes these for every page, and each pause to collect garbage would grow.
            start = _new_start(self._setting, self._plain(rank, tireless=rank == TOP_RANK))
            if guess := start and self._trail.guess(start, d10(random.Random(f"{rank} 0"))):
                yield guess
        yield from islice((guess for batch in self._batches(4) for guess in batch), 1)

    def _plain(self, rank: int, tireless: bool = False) -> _Drawn:
        ranks = dict.fromkeys((*TRAITS, *self.skills, *self._side_skills, "void points"), rank)
        ranks["insight rank"] = max(rank - 2, 1)
        return _Drawn(
            rank,
            tuple((ranks | {"school": 0, "wound level": 0, "armor": int(rank in (4, 5))} | self.told.ranks).items()),
            (),
            tireless,
        )

    def _guess(self, drawn: _Drawn | None, seed: int = 0, met: dict[int, Rolling] | None = None) -> Guess | None:
        start = _start(self._setting, drawn)
        return start and self._trail.guess(start, d10(random.Random(f"{drawn and drawn.number} {seed}")), met)

    def _batches(self, count: int) -> Iterator[list[Guess]]:
        if self.open:
            for tried in range(TRIES):
                first = self._guess(None, tried)
                again = (self._guess(None, -seed) for seed in range(1, 2 * count) if first and first.blind)
                yield [each for each in (first, *again) if each]
            return
        ranks, by_totals, weights = self._ranks, *self._weights
        strength = sum(ranks[name] * (1.0 if name in self.skills[:1] else 0.6) for name in (*TRAITS, *self.skills))
        order = np.argsort(strength + ranks["school"] - 2 * ranks["wound level"], kind="stable")
        # The same random number stays with each character, so the next decision mostly draws the same ones again.
        keys = np.log(weights + 1e-300) + ranks["chance"]
        bands = np.split(order, np.searchsorted(np.cumsum(weights[order]), np.arange(1, count) / count * weights.sum()))
        bands = [band[np.argsort(-keys[band])[:TRIES]] for band in bands]
        emphases = None if self.told.emphases is None else tuple(self.told.emphases)
        for tried in range(TRIES):
            batch: list[Guess] = []
            for number in (int(band[tried]) for band in bands if tried < len(band)):
                own = tuple((name, int(each[number])) for name, each in ranks.items() if name != "chance")
                drawn = _Drawn(number, own, emphases, tireless=tried >= TRIES - 2)
                first = self._guess(drawn)
                tries = [first, *(self._guess(drawn, seed) for seed in range(1, BLIND_TRIES) if first and first.blind)]
                # Its totals were counted when it was drawn, and are now known better.
                share = (TIRELESS if drawn.tireless else 1) / by_totals[number] / len(tries)
                batch += [each._replace(weight=each.weight * share) for each in tries if each]
            yield batch

    @cached_property
    def _certain(self) -> dict[str, int]:
        return revealed_ranks(self.view, other(self.view.reader)) | self.told.ranks

    @cached_property
    def _usual(self) -> dict[str, np.ndarray]:
        usual = everyone(self.skills, self._side_skills)
        return usual | {name: np.minimum(usual[name] + self._hardier, TOP_RANK) for name in RINGS["earth"]}

    @cached_property
    def _ranks(self) -> dict[str, np.ndarray]:
        usual, risen = self._usual, np.arange(COUNT) % RISEN == 0
        known = {name: rank + risen * (usual[name] > rank) for name, rank in self._reputation.ranks.items()}
        known |= {name: np.full(COUNT, rank) for name, rank in self._certain.items()}
        ranks = usual | {name: np.minimum(each, TOP_RANK) for name, each in known.items()}
        if "void points" in self.told.ranks:
            return ranks | {"void": np.maximum(ranks["void"], ranks["void points"])}
        spent = usual["void"] - ranks["void points"]
        return ranks | {"void points": np.maximum(ranks["void"] - spent, 0)}

    @cached_property
    def _weights(self) -> tuple[np.ndarray, np.ndarray]:
        """How likely each character makes the totals, and how likely they are in all."""
        met, by_totals = dict[int, Rolling](), np.ones(COUNT)
        probe = self._plain(5, tireless=True)
        self._guess(probe, met=met)
        by_purpose, start = {roll.purpose: roll for roll in met.values()}, _start(self._setting, probe)
        for at, roll in enumerate(self._trail.rolls):
            if start and roll["seat"] != self.view.reader and (like := met.get(at) or by_purpose.get(roll["purpose"])):
                by_totals *= self._chances_of(roll["total"], like, dict(probe.ranks), start)
        name, made = self.told.focuses
        misses = self._misses(self._certain) + 2 * np.maximum(made - self._ranks[name] - self._ranks["void points"], 0)
        own = self.view.sides[self.view.reader]
        apart, schooled = np.abs(self._ranks["insight rank"] - own["insight_rank"]), bool(own["sheet"].get("schools"))
        alike = PEERS[schooled] ** apart * np.where(self._ranks["school"], 1, NO_SCHOOL[schooled])
        before = OLD_MISS ** self._misses(self._reputation.ranks)
        for old in self._reputation.totals:
            if start and (like := old.roll_at(start, other(self.view.reader))):
                before *= self._chances_of(old.total, like, dict(probe.ranks), start) ** OLD_TOTALS
        return by_totals, by_totals * NEAR_MISS**misses * alike * before / before.max()

    def _misses(self, ranks: Mapping[str, int]) -> np.ndarray:
        return sum((np.abs(self._usual[name] - rank) for name, rank in ranks.items()), np.zeros(COUNT))

    def _chances_of(self, total: int, like: Rolling, probe: Mapping[str, int], start: State) -> np.ndarray:
        """For each character, from a roll that one of them made: the parts named for a rank grow with that rank."""
        dice, rolled, kept = Bonus.sum(like.parts), np.zeros(COUNT, int), np.zeros(COUNT, int)
        for part in like.parts:
            if (name := rank_in(part)) in probe:
                more = self._ranks[name] - probe[name]
                rolled, kept = rolled + more * bool(part.rolled), kept + more * bool(part.kept)
        pools, which = np.unique(100 * (rolled + 50) + kept + 50, return_inverse=True)
        ten_dice = start.setup.plan.edition.ten_dice
        each = (Bonus(dice.rolled + key // 100 - 50, dice.kept + key % 100 - 50, dice.flat) for key in pools.tolist())
        chances: np.ndarray = np.array([likelihood(ten_dice.pool(one, like.explodes_on), total) for one in each])[which]
        return chances


def _probable(shares: np.ndarray) -> tuple[int, int]:
    """The shortest run of ranks that holds most of these shares."""
    runs = ((low, high) for low in range(len(shares)) for high in range(low, len(shares)))
    held = {(low, high): share for low, high in runs if (share := shares[low : high + 1].sum()) >= PROBABLY}
    return min(held, key=lambda run: (run[1] - run[0], -held[run]))


def spanning(guesses: list[Guess], count: int) -> list[Guess]:
    """A few, evenly spread by weight from the weakest to the strongest, that stand for them all."""
    if len(guesses) <= count:
        return guesses
    picked = np.searchsorted(np.cumsum([guess.weight for guess in guesses]), (np.arange(count) + 0.5) / count)
    return [
        guesses[at]._replace(weight=times / count) for at, times in enumerate(np.bincount(picked).tolist()) if times
    ]


@lru_cache(maxsize=64)
def _stranger(known: _Known, drawn: _Drawn) -> Duelist:
    ruleset, terms, ranks = known.ruleset, dict(known.terms), dict(drawn.ranks)
    skills, edition, level = ruleset.skills(terms), ruleset.plan(terms).edition, ranks["wound level"]
    sheet = character(drawn.number, ranks, skills, edition.name, str(terms.get("homebrew", "")), drawn.tireless)
    sheet = replace(
        sheet,
        skills={**sheet.skills, **{name: ranks[name] for name in known.side_skills if ranks[name]}},
        emphases={**sheet.emphases, **({} if drawn.emphases is None else {skills[0]: drawn.emphases})},
        wounds=level and (edition.wound_levels[level] - 1) * sheet.ring("earth"),
        affinity=known.element,
        troupe=tuple(read_sheet({"name": name, "traits": {"void": 3}}) for name in known.troupe),
    )
    return ruleset.duelist(sheet, terms)


def _new_start(setting: _Setting, drawn: _Drawn | None) -> State | None:
    known = setting.known
    try:
        foe = _stranger(known, drawn) if drawn else setting.foe
        if not foe or foe.unfit():
            return None
        duelists = {seat: setting.own if seat == setting.seat else foe for seat in DUELISTS}
        return known.ruleset.start_between(duelists, setting.stakes, dict(known.terms), SILENCE)
    except IaijutsuError:
        return None


_start = lru_cache(maxsize=256)(_new_start)
