"""Simulates the duels that we completed, and prints the figures in docs/balance.md.

Run it as `python scripts/balance.py [DUELS]`. It is seeded, so the same count gives the same figures.
"""

import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import iaijutsu
from iaijutsu.rules import RULESETS
from iaijutsu.sheets import TRAITS

SKILLS = ("iaijutsu", "artisan", "sumai", "sincerity", "courtier", "theology")


class Habit(NamedTuple):
    """How a duelist departs from the usual moves."""

    focus_until: int | None = None
    raises: int = 0
    prays: bool | None = None
    claim: str = ""


USUAL = Habit()
FOCUS_HABITS = {"calls at once": Habit(0), "focuses to TN 15": Habit(15), "focuses while it can": Habit(999)}
CHOICES = {
    "l5r3-bamboo": [FOCUS_HABITS, {"claims": Habit(claim="claim"), "calls it a tie": Habit(claim="tie")}],
    "shiken": [FOCUS_HABITS, {f"raises {n}": Habit(raises=n) for n in (0, 1, 2)}],
    "sumai": [FOCUS_HABITS, {"prays": Habit(prays=True), "does not pray": Habit(prays=False)}],
    "romance": [FOCUS_HABITS],
}


def sheet(rank: int, rng: random.Random | None = None, **changes: int) -> dict:
    def vary() -> int:
        return rng.randint(-1, 1) if rng else 0

    ranks = {trait: rank + vary() for trait in TRAITS} | {skill: rank + 1 + vary() for skill in SKILLS} | changes
    return {"name": "X", "traits": {k: ranks[k] for k in TRAITS}, "skills": {k: ranks[k] for k in SKILLS}}


def choose(view: iaijutsu.View, habit: Habit) -> str:
    moves = view.prompt.moves
    wanted = [f"strike raises={habit.raises}"] * bool(habit.raises and view.stage == "strike")
    if habit.focus_until is not None and view.stage == "focus":
        wanted = ["focus", "call"] if view.tn < habit.focus_until else ["call"]
    if habit.claim:
        wanted = [habit.claim]
    if habit.prays is not None:
        wanted = ["pray" if habit.prays else "abstain"]
    legal = (
        move
        for move in [*wanted, "strike reroll"]
        for option in view.prompt.options
        if option.verb == move.split()[0] and option.allows(move)
    )
    return next(legal, moves[0])


def fight(rules: str, a: dict, b: dict, habits: dict[str, Habit], rng: random.Random) -> iaijutsu.View:
    duel = iaijutsu.Duel(a, b, rules, "skill")
    while duel.roll(rng) or duel.waiting:
        seat = duel.waiting[0]
        duel.play(f"{seat} {choose(duel.view(seat), habits.get(seat, USUAL))}")
    return duel.view()


def seats_and_skill(rules: str, count: int) -> str:
    rng, equals, better = random.Random(1), Counter(), Counter()
    for number in range(count):
        same, rank, seat = sheet(rng.choice((3, 4)), rng), rng.choice((2, 3)), "ab"[number % 2]
        equals[fight(rules, same, same, {}, rng).result.winner] += 1
        sheets = [sheet(rank + (each == seat), rng) for each in "ab"]
        winner = fight(rules, *sheets, {}, rng).result.winner
        better[winner and winner == seat] += 1
    share, won = equals["a"] / (count - equals[None]), better[True] / (count - better[None])
    return f"| `{rules}` | {1 - equals[None] / count:.0%} | {share:.1%} | {won:.1%} |"


MATCHES = {
    "2 v 2": (sheet(2, theology=0), sheet(2)),
    "3 v 3": (sheet(3), sheet(3)),
    "5 v 5": (sheet(5), sheet(5)),
    "4 v 2": (sheet(4), sheet(2)),
    "2 v 4": (sheet(2, theology=0), sheet(4)),
    "Void 6 each": (sheet(3, void=6), sheet(3, void=6)),
    "Poor striker": (sheet(3, void=5, reflexes=1), sheet(3, void=5, reflexes=2)),
}


def habit_row(rules: str, name: str, habit: Habit, count: int) -> str:
    scores = []
    for mine, theirs in MATCHES.values():
        rng, score = random.Random(2), 0
        for number in range(count):
            seat = "ab"[number % 2]
            end = fight(rules, *((mine, theirs) if seat == "a" else (theirs, mine)), {seat: habit}, rng)
            if habit.claim:  # a claim can only help to win, and what it risks is Honor
                score += (end.sides[seat]["honor"] + end.sides[seat]["glory"]) / 100
            else:
                score += (end.result.winner == seat) - (end.result.winner not in (seat, None))
        scores.append(f"{100 * score / count:+.{1 if habit.claim else 0}f}")
    return f"| `{rules}` | {name} | {' | '.join(scores)} |"


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 2000
    ours = [
        name
        for name, ruleset in RULESETS.items()
        if ruleset.completed_by_us and (not sys.argv[2:] or name in sys.argv[2:])
    ]
    with ProcessPoolExecutor() as pool:
        first = [pool.submit(seats_and_skill, rules, count) for rules in ours]
        second = [
            pool.submit(habit_row, rules, *each, count)
            for rules in ours
            for choice in CHOICES[rules]
            for each in choice.items()
        ]
        print("| Rules | Decided, between equals | Of those, won by `a` | Decided duels won by the better |")
        print("|---|---|---|---|")
        print(*(row.result() for row in first), sep="\n")
        print(f"\n| Rules | One who always… | {' | '.join(MATCHES)} |\n|---|---|{'---|' * len(MATCHES)}")
        print(*(row.result() for row in second), sep="\n")
