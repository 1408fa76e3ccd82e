import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

import iaijutsu
from iaijutsu.dice import Bonus, Pool, check_total, parse_bonus, parse_faces, throw


@pytest.mark.parametrize(
    ("dice", "rules", "pool"),
    [
        ("15k4", "l5r3", "10k6"),
        ("22k6", "l5r3", "10k10+10"),
        ("10k12", "l5r3", "10k10+10"),
        ("11k10", "l5r3", "10k10"),
        ("11k10", "l5r4", "10k10+2"),
        ("12k9", "l5r4", "10k10"),
        ("13k9", "hachigoku", "10k10+2"),
        ("10k12", "l5r4", "10k10+4"),
        ("14k12", "l5r4", "10k10+12"),
        ("9k12", "l5r4", "9k9"),
        (" 3K2 + 2k1 − 1k0 - 5 ", "l5r3", "4k3-5"),
    ],
)
def test_the_ten_dice_rule(dice, rules, pool):
    assert str(iaijutsu.roll(dice, rules).pool) == pool


def test_a_chain_is_one_die_before_any_are_kept():
    roll = throw(Pool(3, 1), iter([10, 10, 3, 9, 10, 9]).__next__)
    assert (roll.faces, roll.total) == ("10+10+3,9,10+9", 23)


def test_an_emphasis_rerolls_only_the_first_face_and_only_once():
    assert throw(Pool(2, 2, reroll_ones=True), iter([1, 1, 1, 10, 1]).__next__).faces == "1,10+1"


def test_nines_may_explode_and_unskilled_tens_do_not():
    assert throw(Pool(1, 1, explodes_on=9), iter([9, 10, 4]).__next__).total == 23
    assert throw(Pool(2, 2, explodes_on=None), iter([10, 10]).__next__).total == 20


@pytest.mark.parametrize(("rolled", "kept", "explodes_on"), list(itertools.product([2], [1, 2], [None, 9, 10])))
def test_a_total_is_accepted_exactly_when_dice_can_make_it(rolled, kept, explodes_on):
    pool = Pool(rolled, kept, 2, explodes_on)
    chains = (chain for length in range(1, 5) for chain in itertools.product(range(1, 11), repeat=length))
    values = {sum(chain) for chain in chains if all(map(pool.explodes, chain[:-1])) and not pool.explodes(chain[-1])}
    possible = {sum(dice) + 2 for dice in itertools.product(values, repeat=kept)}

    def accepted(total):
        try:
            check_total(pool, total)
        except iaijutsu.DiceError:
            return False
        return True

    assert set(filter(accepted, range(-3, 36))) == {total for total in possible if total < 36}


@pytest.mark.parametrize(
    ("faces", "cause"),
    [
        ("1,2", "give 3 dice"),
        ("10,2,3", "unfinished"),
        ("9+1,2,3", "does not explode"),
        ("0,2,3", "1 to 10"),
        ("x,1,1", "read"),
    ],
)
def test_impossible_faces_are_refused(faces, cause):
    with pytest.raises(iaijutsu.DiceError, match=cause):
        parse_faces(Pool(3, 2), faces)


@pytest.mark.parametrize(
    "dice", ["", "k", "7", "7k", "0k0", "3k2 4", "3k2+", "-1k1", "101k1", "1k1+1001", "1k1" + "+1" * 200]
)
def test_bad_dice_are_refused(dice):
    with pytest.raises(iaijutsu.DiceError):
        iaijutsu.roll(dice)


@given(st.integers(-9, 9), st.integers(-9, 9), st.integers(-99, 99))
def test_a_bonus_reads_back_as_it_is_written(rolled, kept, flat):
    assert parse_bonus(str(Bonus(rolled, kept, flat))) == Bonus(rolled, kept, flat)
