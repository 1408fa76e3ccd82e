"""What players ask of a matchup: at which stakes to fight, and what their next experience should buy."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from ..engine.moves import DUELISTS
from ..sheets import TRAITS, Sheet
from ..sheets.reader import TOP_RANK
from .playout import Chances
from .searched import Matchup, Searched
from .solver import CAREFUL, QUICK

EXPERIENCE = 10
_NOTICEABLE, _WORTH_SAVING_FOR = 5e-4, 5e-3  # gains in P(win) − P(lose)
_PRICES = {"void": 6} | {name: 4 for name in TRAITS if name != "void"}  # times the new rank; a skill's is 1


def price(name: str, rank: int) -> int:
    """In experience points, of raising it to this rank."""
    return _PRICES.get(name, 1) * rank


def rank_of(sheet: Sheet, name: str) -> int:
    return sheet.traits.get(name) or sheet.skill(name)


class Goal(NamedTuple):
    name: str
    rank: int
    price: int


class Answers(NamedTuple):
    """Each is empty until it has been worked out."""

    by_stakes: dict[str, Chances]  # the search's figure at each
    worth: dict[str, dict[str, float]]  # of one more rank, to each seat's P(win) − P(lose)
    plans: dict[str, list[tuple[str, int]]]  # the ranks that each seat's next experience should buy
    goals: dict[str, Goal]  # the rank that gives each most for its price, if any helps much


def answers(searched: Searched) -> Iterator[tuple[Answers, float]]:
    """What is known so far, with how much of the work is done."""
    matchup, found = searched.matchup, Answers({}, {}, {}, {})
    yield found, 0.0
    by_stakes = {
        each: searched.value if each == matchup.stakes else Searched(replace(matchup, stakes=each), QUICK).value
        for each in matchup.ruleset.stakes
    }
    found = found._replace(by_stakes={each: Chances.of(value) for each, value in by_stakes.items()})
    tried, worth = _Trials(matchup, searched.value.exact), {seat: dict[str, float]() for seat in DUELISTS}
    work = [(seat, name) for seat in DUELISTS for name in tried.names(seat)]
    for done, (seat, name) in enumerate(work):
        yield found, 0.2 + 0.7 * done / len(work)
        worth[seat][name] = tried.gain(seat, {name: 1})
    yield (found := found._replace(worth=worth)), 0.9
    plans = {seat: _plan(tried, seat) for seat in DUELISTS}
    yield found._replace(plans=plans, goals={seat: goal for seat in DUELISTS if (goal := _goal(tried, seat))}), 1.0


def _cost(sheet: Sheet, more: Mapping[str, int]) -> int:
    return sum(price(name, rank_of(sheet, name) + at + 1) for name, count in more.items() for at in range(count))


def _steps(sheet: Sheet, name: str) -> range:
    return range(1, TOP_RANK - rank_of(sheet, name) + 1)


def _plan(tried: "_Trials", seat: str) -> list[tuple[str, int]]:
    """The best ranks that the experience can pay for. Under the ten dice rule two may help where one does not."""
    sheet = tried.matchup.sheets[seat]
    alone = ({name: count} for name in tried.names(seat) for count in _steps(sheet, name))
    plans = [each for each in alone if _cost(sheet, each) <= EXPERIENCE and tried.gain(seat, each) > _NOTICEABLE]
    useful = sorted(plans, key=lambda each: -tried.gain(seat, each))[:4]
    pairs = (one | two for one, two in combinations(useful, 2) if one.keys() != two.keys())
    plans += [each for each in pairs if _cost(sheet, each) <= EXPERIENCE]
    best = max(plans, key=lambda each: (round(tried.gain(seat, each), 9), -_cost(sheet, each)), default={})
    return [(name, rank_of(sheet, name) + count) for name, count in best.items()]


def _goal(tried: "_Trials", seat: str) -> Goal | None:
    """What gives most for each point, at any price: one rank of anything, or two of a skill where one is nothing."""
    sheet, found = tried.matchup.sheets[seat], dict[Goal, float]()
    for name in tried.names(seat):
        for count in _steps(sheet, name)[: 1 if name in TRAITS else 2]:
            if (gain := tried.gain(seat, {name: count})) > _WORTH_SAVING_FOR:
                cost = _cost(sheet, {name: count})
                found[Goal(name, rank_of(sheet, name) + count, cost)] = gain / cost
                break
    return max(found, key=found.__getitem__, default=None)


class _Noted(dict[str, int]):
    """Ranks that remember which of them the rules asked for. The rest cannot be worth anything."""

    def __init__(self, ranks: Mapping[str, int]) -> None:
        super().__init__(ranks)
        self.asked: set[str] = set()

    def __getitem__(self, name: str) -> int:
        self.asked.add(name)
        return super().__getitem__(name)


class _Trials:
    """The same duel, with some of one sheet's ranks raised."""

    def __init__(self, matchup: Matchup, exact: bool) -> None:
        self.matchup, self._breadth = matchup, CAREFUL if exact else QUICK
        self._noted = {seat: (_Noted(each.traits), _Noted(each.skills)) for seat, each in matchup.sheets.items()}
        sheets = {seat: replace(matchup.sheets[seat], traits=t, skills=s) for seat, (t, s) in self._noted.items()}
        self._gains: dict[tuple[object, ...], float] = {}
        self._plain = Searched(replace(matchup, sheets=sheets), self._breadth, self._forget).value

    def _forget(self) -> None:
        for ranks in (each for pair in self._noted.values() for each in pair):
            ranks.asked.clear()

    def _used(self, seat: str) -> set[str]:
        return set().union(*(each.asked for each in self._noted[seat]))

    def names(self, seat: str) -> list[str]:
        names = dict.fromkeys((*TRAITS, *self.matchup.ruleset.skills(self.matchup.terms), *sorted(self._used(seat))))
        return [name for name in names if rank_of(self.matchup.sheets[seat], name) < TOP_RANK]

    def gain(self, seat: str, more: Mapping[str, int]) -> float:
        """To their P(win) − P(lose)."""
        key, sheet = (seat, *more.items()), self.matchup.sheets[seat]
        if key not in self._gains:
            raised = {name: rank_of(sheet, name) + count for name, count in more.items()}
            better = replace(
                sheet,
                traits={name: raised.get(name, rank) for name, rank in sheet.traits.items()},
                skills={**sheet.skills, **{name: rank for name, rank in raised.items() if name not in TRAITS}},
                void_points=sheet.void_points + more.get("void", 0),
            )
            matters = self._used(seat) & more.keys() or self._derived(better) != self._derived(sheet)
            changed = replace(self.matchup, sheets={**self.matchup.sheets, seat: better})
            value = Searched(changed, self._breadth).value if matters else self._plain
            self._gains[key] = value.edge(seat) - self._plain.edge(seat)
        return self._gains[key]

    def _derived(self, sheet: Sheet) -> object:
        """What is worked out from a sheet before the duel begins."""
        duelist = self.matchup.ruleset.duelist(sheet, self.matchup.terms)
        return duelist.insight_rank, duelist.most_wounds, [each.name for each in duelist.techniques], sheet.void_points
