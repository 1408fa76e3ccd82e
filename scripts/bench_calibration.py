"""Whether the sensei's chances come true, and how long its advice takes. It draws docs/calibration.svg."""

import random
import statistics
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
from duelists import STAKES, SWORDS, Judged, for_a_while, from_the_catalogue, unusual

from iaijutsu.catalogue import catalogue
from iaijutsu.duel import Duel
from iaijutsu.rules.habits import usual
from iaijutsu.strategy.playout import picked
from iaijutsu.strategy.sensei import advise

CHART = Path(__file__).parents[1] / "docs" / "calibration.svg"
KINDS = {"Catalogue characters": "#b5321f", "Unusual sheets": "#55504a"}


def _fight(
    number: int, took: dict, at_rank_5: list[float], ranked: list[bool]
) -> tuple[str, list[tuple[float, float, float]]]:
    """Both follow the sensei. For each chance that it gave: that, the result, and the result less later luck."""
    rng, rules, stakes = random.Random(f"calibration {number}"), SWORDS[number % 3], STAKES[number // 3 % 4]
    kind, rank = list(KINDS)[number // 12 % 9 == 8], rng.randint(1, 5)
    ranks = rank, min(max(rank + rng.choice((-1, 0, 0, 1)), 1), 5)
    sheets = [unusual(rng) if kind == "Unusual sheets" else from_the_catalogue(rng, rules, each) for each in ranks]
    judged, said = Judged(duel := Duel(*sheets, rules, stakes), rng), []
    while judged.roll() or duel.waiting:
        view, start = duel.view(seat := duel.waiting[0]), time.process_time()
        advice = advise(view)
        took[rules, stakes].append(time.process_time() - start)
        at_rank_5 += took[rules, stakes][-1:] * (kind != "Unusual sheets" and ranks == (5, 5))
        ranked.append(bool(advice and advice.moves))
        if advice and not duel._referee.state.result:
            said.append((seat, advice.chances.wins(seat), judged.luck.copy()))
        duel.play(f"{seat} {picked(advice.mix, rng) if ranked[-1] else usual(view.prompt.options)}")
    wins = {seat: float(duel.result.winner == seat) for seat in "ab"}
    return kind, [
        (chance, wins[seat], wins[seat] - (judged.luck - then)["ab".index(seat)]) for seat, chance, then in said
    ]


def _fifths(duels: list[list[tuple[float, float, float]]]) -> list[tuple[int, float, float, float, float]]:
    """For each: how many chances, their mean, the share won, that without luck, and its margin by whole duels."""
    rows = []
    for fifth in range(5):
        each = [np.array([said for said in duel if min(int(5 * said[0]), 4) == fifth]).reshape(-1, 3) for duel in duels]
        every = np.concatenate(each)
        given, won, fair = every.mean(axis=0)
        errors = [(own[:, 2] - own[:, 0] - (fair - given)).sum() for own in each]
        rows.append((len(every), given, won, fair, 1.96 * np.linalg.norm(errors) / len(every)))
    return rows


def _draw(found: dict[str, list[tuple]]) -> None:
    def at(given: float, won: float) -> tuple[str, str]:
        return f"{50 + 300 * given:.1f}", f"{320 - 300 * won:.1f}"

    parts = [
        '<rect width="370" height="365" fill="#fff"/><path d="M50 20V320H350M50 320L350 20" fill="none" stroke="#bbb"/>'
    ]
    for share in range(0, 101, 20):
        x, y = at(share / 100, share / 100)
        parts += [f'<text x="{x}" y="335" text-anchor="middle">{share}%</text>']
        parts += [f'<text x="45" y="{y}" dy="4" text-anchor="end">{share}%</text>']
    parts += ['<text x="200" y="355" text-anchor="middle">The chance that the sensei gave</text>']
    parts += ['<text transform="translate(12 170) rotate(-90)" text-anchor="middle">How often they won</text>']
    for line, (kind, rows) in enumerate(found.items()):
        parts += [f'<text x="65" y="{35 + 16 * line}" fill="{KINDS[kind]}">● {kind}</text>']
        for _, given, _, fair, margin in rows:
            (x, y), (_, low), (_, high) = at(given, fair), at(given, fair - margin), at(given, fair + margin)
            parts += [f'<path d="M{x} {low}V{high}" stroke="{KINDS[kind]}"/>']
            parts += [f'<circle cx="{x}" cy="{y}" r="3.5" fill="{KINDS[kind]}"/>']
    head = '<svg xmlns="http://www.w3.org/2000/svg" width="370" height="365" style="font: 11px sans-serif">'
    CHART.write_text("\n".join([head, *parts, "</svg>", ""]), "utf-8")


def calibration() -> None:
    duels, took, at_rank_5, ranked = defaultdict(list), defaultdict(list), [], []
    for rules in SWORDS:
        catalogue(rules)
    for number in for_a_while():
        kind, said = _fight(number, took, at_rank_5, ranked)
        duels[kind].append(said)
    found = {kind: _fifths(each) for kind, each in duels.items()}
    for kind, rows in found.items():
        print(f"{kind}, {len(duels[kind])} duels: chances given, their mean, won, won without luck")
        for count, *shares, margin in rows:
            print(f"| {count} | " + " | ".join(f"{each:.1%}" for each in shares) + f" ± {100 * margin:.1f} |")
    print(f"It ranked the moves at {sum(ranked)} of {len(ranked)} choices.")
    every = [each for own in took.values() for each in own]
    wholes = {("all rules", "all stakes"): every, ("all rules", "rank 5"): at_rank_5}
    for name, times in (each for each in (*sorted(took.items()), *wholes.items()) if each[1]):
        middle, slow = 1000 * statistics.median(times), 1000 * np.percentile(times, 99)
        print(f"Advice in {' at '.join(name)}: median {middle:.0f} ms of CPU, p99 {slow:.0f} ms, of {len(times)}")
    _draw(found)
