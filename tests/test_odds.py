import itertools
from collections import Counter
from fractions import Fraction

import icepool
import pytest

import iaijutsu


def their_die(emphasis, explodes_on, depth):
    plain = icepool.d10.explode(range(explodes_on, 11), depth=depth) if explodes_on else icepool.d10
    return plain.reroll([1], depth=1) if emphasis else plain


@pytest.mark.parametrize(("rolled", "kept"), [(1, 1), (3, 2), (4, 4), (5, 1)])
@pytest.mark.parametrize(
    ("emphasis", "explodes_on", "lowest"), list(itertools.product([False, True], [10, 9, None], [False, True]))
)
def test_the_odds_agree_with_icepool(rolled, kept, emphasis, explodes_on, lowest):
    # Cut off after five explosions, icepool is still exact for every TN that a longer chain must meet anyway.
    pool = their_die(emphasis, explodes_on, 5).pool(rolled)
    theirs = (pool.lowest(kept) if lowest else pool.highest(kept)).sum()
    ours = iaijutsu.odds(f"{rolled}k{kept}", emphasis=emphasis, explodes_on=explodes_on, keep_lowest=lowest)
    assert [ours.chance(tn) for tn in range(55)] == pytest.approx(
        [float(theirs.probability(">=", tn)) for tn in range(55)], abs=1e-13
    )


@pytest.mark.parametrize("dice", ["10k10", "10k3", "7k4"])
def test_large_pools_agree_with_icepool_far_into_the_tail(dice):
    rolled, kept = map(int, dice.split("k"))
    theirs, ours = their_die(False, 10, 16).pool(rolled).highest(kept).sum(), iaijutsu.odds(dice)
    assert ours.mean == pytest.approx(float(theirs.mean()), abs=1e-12)
    assert [ours.chance(tn) for tn in range(0, 250, 7)] == pytest.approx(
        [float(theirs.probability(">=", tn)) for tn in range(0, 250, 7)], abs=1e-13
    )


def test_the_odds_agree_with_brute_force():
    # A die of 40 or more stands for all longer chains, which meet every TN tried here.
    die = {10 * tens + face: Fraction(1, 10 ** (tens + 1)) for tens in range(4) for face in range(1, 10)} | {
        40: Fraction(1, 10**4)
    }
    totals = Counter()
    for (x, p), (y, q), (z, r) in itertools.product(die.items(), repeat=3):
        totals[x + y + z - min(x, y, z) + 2] += p * q * r
    for tn in range(41):
        assert iaijutsu.odds("3k2+2").chance(tn) == pytest.approx(
            float(sum(p for total, p in totals.items() if total >= tn)), abs=1e-14
        )


@pytest.mark.parametrize("explodes_on", [9, 10])
def test_explosions_are_unlimited(explodes_on):
    odds = iaijutsu.odds("10k10", explodes_on=explodes_on)
    assert odds.mean == pytest.approx(10 * 5.5 / (1 - (11 - explodes_on) / 10), abs=1e-12)
    assert iaijutsu.odds("1k1").chance(301) == pytest.approx(1e-30, rel=1e-9, abs=0)


def test_the_ten_dice_rule_and_a_contested_roll():
    assert iaijutsu.odds("14k12", "l5r4").chance(80) == iaijutsu.odds("10k10").chance(68)
    ours = iaijutsu.odds("1k1+1", explodes_on=None).against(iaijutsu.odds("1k1", explodes_on=None))
    assert ours == pytest.approx((0.55, 0.09, 0.36), abs=1e-14)
