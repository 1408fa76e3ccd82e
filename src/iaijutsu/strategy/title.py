"""Each entrant's chance of the title, from open sheets.

There are too many pairs to solve. So a sample of duels is played out with the usual moves, a strength is fitted to each
sheet (Bradley-Terry), and the rest of the tournament is drawn many times from those.
"""

import random
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import cycle, islice
from typing import NamedTuple

from ..brackets import KNOCKOUT, Bracket, Match
from ..brackets.plan import Plan
from ..engine.events import SILENCE
from ..engine.moves import A, B
from ..sheets import Sheet
from .playout import play_out

DUELS_EACH, FEWEST_DUELS, MOST_DUELS = 100, 2_000, 6_000
MOST_TRIALS, MATCHES_IN_ALL = 4_000, 400_000
PRIOR = 10  # the fitted strengths count as this many duels of a pair's own

Tally = Counter[tuple[int, int]]


class TitleChances(NamedTuple):
    chances: dict[int, float]  # by seed
    duels: int
    trials: int


def title_chances(plan: Plan, bracket: Bracket, sheets: Mapping[int, Sheet]) -> TitleChances:
    """`sheets` are those of the entrants who can fight on, each as they would start their next duel."""
    rng, kinds = random.Random(0), dict[str, int]()
    kind_of = {s: kinds.setdefault(repr(replace(sheet, name="").as_dict()), s) for s, sheet in sheets.items()}
    wins, draws = _sample(plan, {seed: sheets[seed] for seed in kinds.values()}, rng)
    strength, absent = _strengths(wins, list(kinds.values())), set(range(bracket.size)) - sheets.keys()
    usual_draw = draws.total() / (wins.total() + draws.total())

    def decide(match: Match) -> Match:
        match = match.unfought(absent)
        while not match.outcome:
            a, b = (kind_of[seed] for seed in match.pair)
            won, lost, drew = wins[a, b], wins[b, a], draws[a, b] + draws[b, a]
            if rng.random() < (drew + PRIOR * usual_draw) / (won + lost + drew + PRIOR):
                match = match.drawn(plan.draw, rng.choice)
            else:
                chance = (won + PRIOR * strength[a] / (strength[a] + strength[b])) / (won + lost + PRIOR)
                match = match.won_by(match.a if rng.random() < chance else match.b)
        return match

    length = 2 * bracket.size if plan.format == KNOCKOUT else bracket.size * bracket.rounds
    trials = max(min(MATCHES_IN_ALL // length, MOST_TRIALS), 20)
    titles = Counter(_finish(bracket, decide) for _ in range(trials))
    return TitleChances({s: titles[s] / trials for s in range(bracket.size)}, wins.total() + draws.total(), trials)


def _finish(so_far: Bracket, decide: Callable[[Match], Match]) -> int | None:
    bracket = Bracket(so_far.format, so_far.size, so_far.rounds, so_far.matches.values(), so_far.out)
    pending = bracket.undecided
    while pending := pending or bracket.due():
        while pending:
            bracket.put(decide(pending.pop()))
    return bracket.champion


def _sample(plan: Plan, sheets: Mapping[int, Sheet], rng: random.Random) -> tuple[Tally, Tally]:
    """How often each beat each, and drew with each."""
    ruleset, wins, draws = plan.ruleset, Tally(), Tally()
    terms = ruleset.read_terms(plan.terms)
    pairs = [(a, b) for a in sheets for b in sheets if a != b or len(sheets) == 1]
    rng.shuffle(pairs)
    for a, b in islice(cycle(pairs), min(max(DUELS_EACH * len(sheets), FEWEST_DUELS), MOST_DUELS)):
        winner = play_out(ruleset.start({A: sheets[a], B: sheets[b]}, plan.stakes, terms, SILENCE), None, rng)
        (wins if winner else draws)[(b, a) if winner == B else (a, b)] += 1
    return wins, draws


def _strengths(wins: Tally, kinds: list[int]) -> dict[int, float]:
    """Each is also given one win and one loss against a sheet of strength 1, so that none comes out as 0."""
    strength = dict.fromkeys(kinds, 1.0)
    for _ in range(60):
        won, expected = dict.fromkeys(kinds, 1), {kind: 2 / (strength[kind] + 1) for kind in kinds}
        for (winner, loser), count in wins.items():
            won[winner] += count
            for kind in (winner, loser):
                expected[kind] += count / (strength[winner] + strength[loser])
        strength = {kind: won[kind] / expected[kind] for kind in kinds}
    return strength
