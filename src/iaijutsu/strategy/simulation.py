"""Many seeded duels between two policies."""

import random
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..duel import Duel
from ..engine.moves import DUELISTS, A, B
from ..sheets import Sheet
from .policies import policy


class Fought(NamedTuple):
    duel: int
    winner: str | None
    reason: str
    focuses: int
    moves: int
    wounds_a: int
    wounds_b: int


@dataclass(frozen=True)
class Trial:
    rules: str
    stakes: str
    terms: Mapping[str, Any]
    sheets: Mapping[str, Sheet]
    policies: Mapping[str, str]
    seed: int = 0

    def start(self) -> Duel:
        return Duel(self.sheets[A], self.sheets[B], self.rules, self.stakes, self.terms)

    def fight(self, number: int) -> Fought:
        """Each duel has its own seed, so the result does not depend on how many cores there are."""
        duel, dice = self.start(), random.Random(f"{self.seed} {number}")
        minds = {seat: random.Random(f"{self.seed} {number} {seat}") for seat in DUELISTS}
        duel.roll(dice)
        while not duel.result:
            seat = duel.waiting[0]
            duel.play(f"{seat} {policy(self.policies.get(seat, 'usual'))(duel.view(seat), minds.get(seat, dice))}")
            duel.roll(dice)
        end = duel.view("gm")
        focuses = sum(event["kind"] == "focused" for event in end.events)
        return Fought(number, *duel.result, focuses, len(duel.moves), *(end.sides[seat]["wounds"] for seat in DUELISTS))

    def run(self, duels: int, workers: int) -> Iterator[Fought]:
        self.start()  # bad input is refused here, once, and not in every worker
        for name in self.policies.values():
            policy(name)
        numbers = range(1, duels + 1)
        if workers == 1:
            yield from map(self.fight, numbers)
            return
        pool = ProcessPoolExecutor(workers)
        try:
            yield from pool.map(self.fight, numbers, chunksize=max(1, min(duels // (workers * 20), 200)))
        finally:
            pool.shutdown(cancel_futures=True)
