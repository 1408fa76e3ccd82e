"""What the dice showed: thrown here, or typed in and checked against the pool."""

import re
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass

from ..errors import DiceError
from ..text import plain_numbers, plural, quoted
from .pool import Pool

Die = tuple[int, ...]  # one die's whole chain, such as (10, 10, 3)

TOTAL_LIMIT = 9999
_BETWEEN, _PLUS, _CHAIN = re.compile(r"[,\s]+"), re.compile(r"\s*\+\s*"), re.compile(r"[0-9]{1,4}(\+[0-9]{1,4})*")


def die_text(die: Die) -> str:
    return "+".join(map(str, die))


def kept_marked(dice: Iterable[str], kept: Container[int]) -> str:
    return " ".join(f"[{die}]" if at in kept else die for at, die in enumerate(dice))


@dataclass(frozen=True, slots=True)
class Roll:
    """A pool, its dice, and the positions of the ones that count."""

    pool: Pool
    dice: tuple[Die, ...]
    kept: tuple[int, ...]

    @classmethod
    def best(cls, pool: Pool, dice: tuple[Die, ...]) -> "Roll":
        wanted_first = sorted(range(len(dice)), key=lambda at: sum(dice[at]), reverse=not pool.keep_lowest)
        return cls(pool, dice, tuple(sorted(wanted_first[: pool.kept])))

    @property
    def total(self) -> int:
        return sum(sum(self.dice[at]) for at in self.kept) + self.pool.flat

    @property
    def faces(self) -> str:
        return ",".join(map(die_text, self.dice))

    def keeping(self, text: str) -> "Roll":
        """The same dice with other ones kept. A chain may be named whole (`10+7`) or by its sum (`17`)."""
        wanted = [sum(die) for die in _chains(text)]
        if len(wanted) != self.pool.kept:
            raise DiceError(f"Keep exactly {plural(self.pool.kept, 'die', 'dice')} of {self.faces}, not {len(wanted)}.")
        kept: list[int] = []
        for value in wanted:
            found = [at for at, die in enumerate(self.dice) if sum(die) == value and at not in kept]
            if not found:
                raise DiceError(f"There is no {value} left to keep among {self.faces}.")
            kept.append(found[0])
        return Roll(self.pool, self.dice, tuple(sorted(kept)))


def throw(pool: Pool, d10: Callable[[], int]) -> Roll:
    dice = []
    for _ in range(pool.rolled):
        chain = [d10()]
        if pool.reroll_ones and chain == [1]:
            chain = [d10()]
        while pool.explodes(chain[-1]):
            chain.append(d10())
        dice.append(tuple(chain))
    return Roll.best(pool, tuple(dice))


def parse_faces(pool: Pool, text: str) -> Roll:
    dice = tuple(_chains(text))
    if len(dice) != pool.rolled:
        raise DiceError(f"The pool is {pool}, so give {plural(pool.rolled, 'die', 'dice')}, not {len(dice)}.")
    for die in dice:
        *earlier, last = die
        if wrong := [face for face in die if not 1 <= face <= 10]:
            raise DiceError(f"A die shows 1 to 10, not {wrong[0]}. Write a 10 that was rolled again like 10+3.")
        if pool.explodes(last):
            raise DiceError(f"A {last} is rolled again and added, so {die_text(die)} is unfinished: write {last}+3.")
        if calm := [face for face in earlier if not pool.explodes(face)]:
            raise DiceError(f"A {calm[0]} does not explode on this roll, so no die can show {die_text(die)}.")
    return Roll.best(pool, dice)


def possible_totals(pool: Pool) -> tuple[int, int]:
    """The least and the most."""
    return pool.kept + pool.flat, TOTAL_LIMIT if pool.explodes_on else 10 * pool.kept + pool.flat


def check_total(pool: Pool, total: int) -> None:
    (least, most), rolled = possible_totals(pool), total - pool.flat
    if total < least:
        raise DiceError(f"{pool} totals at least {least}, so {total} is impossible.")
    if pool.explodes_on is None and total > most:
        raise DiceError(f"Nothing explodes on this {pool}, so it totals at most {most}.")
    if total > TOTAL_LIMIT:
        raise DiceError(f"A total of {total} is past the limit of {TOTAL_LIMIT}.")
    if pool.kept == 1 and pool.explodes_on and not _one_die_can_show(rolled, pool.explodes_on):
        raise DiceError(f"{pool} cannot total {total}: a die never stops on {rolled}, because it is rolled again.")


def _one_die_can_show(value: int, explodes_on: int) -> bool:
    # After n explosions a die holds from n × explodes_on to n × 10, and then a face that does not explode.
    return any(n * explodes_on < value < n * 10 + explodes_on for n in range(value // explodes_on + 1))


def _chains(text: str) -> Iterable[Die]:
    for word in _BETWEEN.split(_PLUS.sub("+", plain_numbers(text).strip(", \t"))):
        if not _CHAIN.fullmatch(word):
            raise DiceError(f"Cannot read {quoted(word)} as a die. Write the faces like 6,4,10+2.")
        yield tuple(map(int, word.split("+")))
