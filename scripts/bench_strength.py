"""The master against that of the first release, which plays from its own copy of each duel in another process."""

import json
import os
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from duelists import STAKES, SWORDS, Judged, for_a_while, from_the_catalogue, mean_within

from iaijutsu.duel import Duel
from iaijutsu.strategy.policies import policy

RELEASE = "9d7c49a"
RULES = os.environ.get("RULES", " ".join(SWORDS)).split()
DUELS = 10_000
DEADLY = 150  # pairs to the death in each ruleset. They take three times as long, and their edge is soon plain
RIVAL = """
import json, random, signal, sys, time, iaijutsu
from iaijutsu.strategy.policies import policy
signal.signal(signal.SIGINT, signal.SIG_IGN)
rng = random.Random(0)
for line in sys.stdin:
    start, moves, seat = json.loads(line)
    duel = iaijutsu.Duel(*start) if start else duel
    for move in moves[len(duel.moves):]:
        duel.play(move)
    print(json.dumps([policy("master")(duel.view(seat), rng), time.process_time()]), flush=True)
"""
KNOWN_THEN = ("Kakita Bushi", "Mirumoto Bushi", "Bayushi Bushi", "Hida Bushi", "Shiba Bushi")


def _sheet(rng: random.Random, rules: str, rank: int) -> dict:
    """With only what the first release could read."""
    whole = from_the_catalogue(rng, rules, rank)
    schools = {rng.choice(KNOWN_THEN).lower(): rank} if rules == "l5r4" else {}
    skills = {name: whole["skills"][name] for name in ("iaijutsu", "kenjutsu")}
    plain = {key: whole[key] for key in ("name", "traits", "armor")}
    return plain | {"skills": skills, "schools": schools, "insight_rank": rank}


def against_the_release() -> None:
    with tempfile.TemporaryDirectory() as folder:
        files = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=Path(__file__).parents[1])
        subprocess.run(["tar", "-x", "-C", folder], input=files, check=True)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(
            [sys.executable, "-c", RIVAL], env=os.environ | {"PYTHONPATH": f"{folder}/src"}, **pipes
        ) as rival:
            _match(rival)


def _match(rival: subprocess.Popen) -> None:
    rivals_time, scores = [0.0], defaultdict(list)

    def fight(start: list, seat: str, rng: random.Random) -> tuple[int, float]:
        judged, told = Judged(duel := Duel(*start, rules_version=1), rng), False
        while judged.roll() or duel.waiting:
            if (mover := duel.waiting[0]) == seat:
                move = policy("master")(duel.view(seat), rng)
            else:
                print(json.dumps([None if told else start, duel.moves, mover]), file=rival.stdin, flush=True)
                (move, rivals_time[0]), told = json.loads(rival.stdout.readline()), True
            duel.play(f"{mover} {move}")
        score = (duel.result.winner == seat) - (duel.result.winner not in (seat, None))
        return score, score - (judged.luck[0] - judged.luck[1]) * (1 if seat == "a" else -1)

    for _, (number, rules, stakes) in zip(for_a_while(lambda: rivals_time[0]), _pairs(), strict=False):
        rank = (rng := random.Random(number)).randint(1, 5)
        start = [_sheet(rng, rules, rank), _sheet(rng, rules, rank), rules, stakes]
        scores[rules, stakes == "death"].append([fight(start, seat, random.Random(number)) for seat in "ab"])
    _report(scores)


def _pairs() -> Iterator[tuple[int, str, str]]:
    """The seed, rules and stakes of each pair of duels, between which the sides are swapped."""
    every = ((number, SWORDS[number % 3], STAKES[number // 3 % 4]) for number in count())
    played = (each for each in every if each[2] != "death" or each[0] // 12 < DEADLY)
    return (each for each in islice(played, DUELS // 2) if each[1] in RULES)


def _report(scores: dict[tuple[str, bool], list]) -> None:
    for (rules, deadly), pairs in sorted(scores.items(), key=lambda each: (SWORDS.index(each[0][0]), each[0][1])):
        results = [score for pair in pairs for score, _ in pair]
        edge, margin = mean_within([(first[1] + second[1]) / 2 for first, second in pairs])
        counts = " | ".join(f"{each:,}" for each in (len(results), *map(results.count, (1, -1, 0))))
        print(f"| `{rules}` | {'Death' if deadly else 'Lesser'} | {counts} | {100 * edge:+.1f} ± {100 * margin:.1f} |")
