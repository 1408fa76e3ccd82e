"""The questions that players ask of a matchup, and whether its answers agree with each other."""

import pytest
from test_solver import ABLE, matchup

from iaijutsu.narration import odds as words
from iaijutsu.strategy.matchup import solve
from iaijutsu.strategy.playout import Chances
from iaijutsu.strategy.questions import Answers

BUY, STAKES = "What should my next 10 experience points buy?", "To first blood, or to the death?"


def swordsman(rank, void):
    return {"name": "A", "traits": {"reflexes": 3, "awareness": 3, "void": void}, "skills": {"iaijutsu": rank}}


@pytest.fixture(scope="module")
def deadly():
    return solve(matchup(swordsman(6, 4), swordsman(2, 2) | {"name": "B"}, "l5r4", "death"), worth=False, duels=4)


def test_two_ranks_are_advised_where_the_ten_dice_rule_wastes_one():
    solution = solve(matchup(swordsman(3, 5), swordsman(3, 5), "l5r4"))
    assert solution.answers.worth["a"]["iaijutsu"] == pytest.approx(0, abs=5e-4)
    assert words.questions(solution, "a")[BUY].startswith("Iaijutsu 5:")


def test_stakes_are_compared_by_losses_as_well_as_wins(deadly):
    figures = {"first-blood": Chances(0.38, 0.38), "death": Chances(0.1, 0.9)}
    even = deadly._replace(first=dict.fromkeys("ab", Chances(0.5, 0.5)), answers=Answers(figures, {}, {}, {}))
    for seat in "ab":
        said = words.questions(even, seat)[STAKES]
        assert said.startswith("First blood, since") and said.endswith("about 50% and lose about 50% to the death.")
    assert words.stakes_rows(even)[-1] == ["To the death", "50%", "50%"]


def test_a_rank_that_does_not_matter_is_not_said_to_be_at_10(deadly):
    worth = {"a": {"battle": 0.01}, "b": {}}
    assert words.worth_rows(deadly._replace(answers=Answers({}, worth, {}, {})))[1] == ["Battle", "+1.0", "+0.0"]
    master = solve(matchup(ABLE | {"skills": {"iaijutsu": 10}}, ABLE, "hachigoku"), worth=False)
    worth = {"a": {}, "b": {"iaijutsu": 0.01}}
    assert words.worth_rows(master._replace(answers=Answers({}, worth, {}, {})))[1] == ["Iaijutsu", "at 10", "+1.0"]


def test_raises_that_count_on_free_ones_say_so(deadly):
    assert (free := deadly.blows["a"].free_raises) > 1
    assert f"strike first with {free} free raises" in words.questions(deadly, "a")["How many raises?"]
