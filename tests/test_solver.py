import ast
import gc
import random
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from play import played, random_sheet, random_terms

import iaijutsu
from iaijutsu import strategy
from iaijutsu.narration import odds as words
from iaijutsu.rules import RULESETS
from iaijutsu.strategy.matchup import Matchup, solutions, solve
from iaijutsu.strategy.matrix import against_any, by_best_replies, equilibrium
from iaijutsu.strategy.playout import Chances, Playouts
from iaijutsu.strategy.searched import Searched
from iaijutsu.strategy.solver import CAREFUL, QUICK, UNPRUNED, Solver

SOLVE = Path(__file__).parent / "cases" / "solve"
VALUES = [
    [cell.strip(" `") for cell in line.split("|")[1:-1]]
    for line in (SOLVE / "values.md").read_text("utf-8").splitlines()
    if line.startswith("| `")
]
EXACT = [
    (rules, stakes)
    for rules in ("l5r3", "l5r4", "hachigoku", "taryu-jiai", "romance", "l5r3-bamboo", "shiken")
    for stakes in ("practice", "skill")
]
EXACT += [("l5r3", "first-blood")]
NO_TECHNIQUES = {"schools": {}, "advantages": {}, "kata": [], "weapon": "katana"}
ABLE = {"name": "A", "traits": {"agility": 3, "reflexes": 3, "void": 2}, "skills": {"iaijutsu": 4, "kenjutsu": 3}}


def matchup(a, b, rules, stakes="practice", **terms):
    agreed = RULESETS[rules].read_terms(terms)
    elements = ("fire", "air") * (agreed.get("element") == "any")
    return Matchup(rules, stakes, agreed, {"a": iaijutsu.sheet(a), "b": iaijutsu.sheet(b)}, elements)


def agree(searched, chances, duels):
    """With plain duels that are fought by its moves."""
    playouts = Playouts(searched.solver, seed=1)
    fought = Chances.counted(Counter(playouts.winner(searched.starts["b"]) for _ in range(duels)))
    allowed = [3.5 * (each * (1 - each) / duels) ** 0.5 + 0.002 + (chances.margin or 0) for each in chances[:2]]
    return abs(chances.a - fought.a) <= allowed[0] and abs(chances.b - fought.b) <= allowed[1]


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(("rules", "a", "b", "a_first", "b_first"), VALUES)
def test_the_worked_values(rules, a, b, a_first, b_first, version):
    asked = matchup(SOLVE / f"{a}.toml", SOLVE / f"{b}.toml", rules)
    solution = solve(Matchup(**vars(asked) | {"version": version}), worth=False)
    assert solution.exact
    assert [solution.first[seat].edge("a") for seat in "ab"] == pytest.approx(
        [float(a_first), float(b_first)], abs=1e-8
    )


@pytest.mark.parametrize(("rules", "stakes"), EXACT)
def test_duels_played_by_the_solvers_policy_agree_with_its_figures(rules, stakes):
    sheet = random_sheet(random.Random(f"{rules} {stakes}"), "X", rules) | NO_TECHNIQUES | {"wounds": 0}
    sheet |= {"traits": sheet["traits"] | {"void": 2}, "void_points": 2}
    searched = Searched(matchup(sheet, sheet | {"armor": "heavy", "void_points": 1}, rules, stakes))
    assert searched.value.exact and agree(searched, Chances.of(searched.values["b"]), 1000)


@pytest.mark.parametrize(
    ("rules", "has"),
    [
        ("l5r3", {"advantages": {"luck": 2}}),
        ("l5r4", {"schools": {"kakita bushi": 3}}),
        ("l5r4", {"schools": {"shiba bushi": 1}}),
        ("hachigoku", {"schools": {"veteran bushi": 3}}),
    ],
)
def test_techniques_that_are_chosen_and_paid_for_are_solved_exactly(rules, has):
    searched, plain = (Searched(matchup(a, ABLE, rules)) for a in (ABLE | has, ABLE))
    assert searched.value.exact and searched.value.edge("a") > plain.value.edge("a") + 0.02
    assert agree(searched, Chances.of(searched.values["b"]), 1000)


@pytest.mark.parametrize(
    ("rules", "stakes"), [("l5r4", "death"), ("hachigoku", "first-blood"), ("l5r4-taryu-jiai", "skill")]
)
def test_duels_with_the_luck_taken_out_agree_with_plain_ones_and_are_closer(rules, stakes):
    searched = Searched(matchup(ABLE, ABLE | {"armor": "light", "void_points": 1}, rules, stakes))
    chances = next(Playouts(searched.solver).closer_and_closer(searched.starts["b"], 100))
    assert not searched.value.exact and chances.margin < 0.06 and agree(searched, chances, 400)


@pytest.mark.parametrize(
    ("rules", "has"),
    [
        ("l5r3", {}),  # Void on damage is paid for when the blow lands
        ("l5r4", {"schools": {"hida bushi": 3}, "skills": {"kenjutsu": 4}, "weapon": "tetsubo"}),  # two blows a round
        ("taryu-jiai", {}),
        ("l5r4-taryu-jiai", {}),  # wounds come off a contest
    ],
)
def test_the_chain_is_close_to_the_duels_that_it_stands_for(rules, has):
    skilled = ABLE | {"skills": ABLE["skills"] | {"spellcraft": 3}}
    searched = Searched(matchup(skilled | has, skilled | {"wounds": 12}, rules, "death"))
    fought = next(Playouts(searched.solver).closer_and_closer(searched.starts["b"], 60))
    assert fought.margin < 0.025 and fought.a == pytest.approx(searched.values["b"].a, abs=0.025)


def test_the_chain_counts_wounds_once_in_a_roll_that_is_due():
    moves = "a total 30; b total 10; a attack"
    state = played(ABLE | {"wounds": 16}, ABLE | {"wounds": 20}, "l5r3", "death", moves, skirmish=True)._referee.state
    solver = Solver(state.setup)
    assert solver.chain.value(state).a == pytest.approx(solver.value(state).a, abs=1e-4)


@pytest.mark.parametrize(("rules", "stakes"), [each for each in EXACT if each[1] != "first-blood"])
def test_the_moves_that_it_skips_never_help(rules, stakes):
    a = {"name": "A", "traits": {"void": 1, "agility": 3, "stamina": 1}, "skills": {"iaijutsu": 2, "spellcraft": 2}}
    b = {"name": "B", "traits": {"void": 2, "stamina": 1}, "skills": {"iaijutsu": 1, "spellcraft": 3}, "void_points": 1}
    state = Searched(matchup(a, b, rules, stakes)).standing
    if rules == "l5r4":  # its many leads make the full search slow, so start after the contest
        moves = "a assess; b assess; a total 9; b total 9; a stand; b stand; a total 25; b total 14"
        state = played(a, b, rules, stakes, moves)._referee.state
    pruned, whole = (Solver(state.setup, *breadth).value(state) for breadth in ([], [UNPRUNED]))
    assert pruned.edge("a") == pytest.approx(whole.edge("a"), abs=1e-12)


def test_raises_that_a_kata_rewards_are_not_skipped():
    fierce = ABLE | {"kata": ["North Wind Style"], "traits": {"reflexes": 6, "awareness": 6}, "skills": {"iaijutsu": 1}}
    moves = "a assess; b assess; a total 9; b total 9; a stand; b stand; a total 25; b total 19"
    state = played(fierce, ABLE | {"traits": {"reflexes": 8}}, "l5r4", "skill", moves)._referee.state
    pruned, whole = (Solver(state.setup, *breadth) for breadth in ([], [UNPRUNED]))
    assert "damage=1" in next(iter(pruned.game(state).policy("a")))
    assert pruned.value(state).a == pytest.approx(whole.value(state).a, abs=1e-12)


@pytest.mark.parametrize("rules", RULESETS)
def test_every_figure_says_whether_it_is_exact(rules):
    sheet = random_sheet(random.Random(3), "X", rules) | NO_TECHNIQUES
    sheet |= {"traits": sheet["traits"] | {"void": 1}, "void_points": 1}
    for stakes in RULESETS[rules].stakes:
        solution = solve(matchup(sheet, sheet, rules, stakes), worth=False, duels=4)
        told = words.solution_as_json(solution)
        assert solution.exact == ((rules, stakes) in EXACT) == ("intervals" not in told["first"]["a"])
        assert (words.method(*solution.first.values()) == "exact") == solution.exact
        assert told["advice"]["a"] and told["questions"]["a"]


def test_any_sheets_and_terms_can_be_solved():
    for seed, rules in enumerate(RULESETS):
        rng = random.Random(seed)
        small = {"traits": {"void": 1}, "void_points": 1, "wounds": 0}
        a, b = (random_sheet(rng, name, rules) | small for name in "AB")
        solution = solve(matchup(a, b, rules, rng.choice(RULESETS[rules].stakes), **random_terms(rng, rules)), False, 4)
        assert words.solution_as_json(solution)["verdict"] and solution.first["a"].a + solution.first["a"].b <= 1 + 1e-9


def test_a_rank_is_worth_what_solving_the_better_sheet_gives():
    a = {"name": "A", "traits": {"agility": 2, "intelligence": 3}, "skills": {"spellcraft": 4}}
    solution = solve(matchup(a, a, "taryu-jiai", "skill"))

    def edge(sheet):
        return Searched(matchup(sheet, a, "taryu-jiai", "skill")).value.edge("a")

    for trait in ("agility", "intelligence", "strength", "void"):
        better = a | {"traits": a["traits"] | {trait: a["traits"].get(trait, 2) + 1}}
        assert solution.answers.worth["a"][trait] == pytest.approx(edge(better) - edge(a), abs=1e-12)
    assert solution.answers.worth["a"]["intelligence"] > 0.02
    # Ranks 5 and 6 would cost 11 points, and no Trait that helps is within reach.
    assert words.questions(solution, "a")["What should my next 10 experience points buy?"].startswith("Spellcraft 5:")


def test_each_question_is_answered_for_each_side():
    quick, tough = (
        ABLE | {"name": "Quick"},
        ABLE | {"name": "Tough", "traits": {"stamina": 6, "willpower": 6, "void": 1}},
    )
    steps = list(solutions(matchup(quick | {"void_points": 1}, tough, "hachigoku")))
    assert [each.done for each in steps] == sorted(each.done for each in steps) and steps[-1].done == 1
    accept, stakes, raises, _ = words.questions(steps[-1], "a").values()
    assert accept.startswith("Yes") and stakes.startswith("First blood suits you") and raises.startswith("None")
    accept, stakes, *_ = words.questions(steps[-1], "b").values()
    assert accept.startswith("Not for the odds") and stakes.startswith("The death suits you")


def test_luck_on_the_focus_roll_is_not_passed_off_as_exact():
    lucky = solve(matchup(ABLE | {"advantages": {"luck": 1}}, ABLE, "l5r4"), worth=False).first["a"]
    assert lucky.duels and lucky.margin <= 0.01 and lucky.edge("a") > 0.03


def test_a_simultaneous_choice_may_need_a_mix():
    rows, columns = equilibrium([[0, -1, 2], [1, 0, -1], [-2, 1, 0]])
    assert rows == pytest.approx([0.25, 0.5, 0.25]) and columns == pytest.approx([0.25, 0.5, 0.25])
    assert equilibrium([[3, -1], [-2, 1]]) == (pytest.approx([3 / 7, 4 / 7]), pytest.approx([2 / 7, 5 / 7]))


def test_best_replies_find_the_value_of_the_whole_game():
    rng = np.random.default_rng(0)
    for payoffs in rng.normal(size=(30, 6, 7)):
        rows, columns = by_best_replies(6, 7, lambda row, column, payoffs=payoffs: payoffs[row, column])
        assert (rows @ payoffs).min() == pytest.approx((payoffs @ columns).max())


def test_a_mix_must_hold_against_each_rivals_own_best_reply():
    # Averaged into one game these two cancel out, and any row would seem as good as a mix.
    games = [[[1, -1], [-1, 1]], [[-1, 1], [1, -1]]]
    assert against_any([0.5, 0.5], games)[0] == pytest.approx([0.5, 0.5])


def test_a_sheet_past_the_limit_is_refused_and_garbage_is_still_collected():
    with pytest.raises(iaijutsu.SheetError, match="limit"):
        solve(matchup({"name": "A", "abilities": [{"extra_focuses": 10}] * 3}, {"name": "B"}, "l5r3"))
    assert gc.isenabled()


def test_the_search_names_no_stage_verb_or_field():
    names = {"stand", "assess", "assessment", "call", "strike", "attack", "endure", "skirmish", "boost", "raises"}
    names |= {"damage", "trait", "first", "deny", "reroll", "claim", "focus", "stance", "concede", "forfeit"}
    # The `focus` policy is named by the user, and standing orders have their own package.
    own_words = "policies"
    for file in Path(next(iter(strategy.__path__))).glob("*.py"):
        said = {node.value for node in ast.walk(ast.parse(file.read_text("utf-8"))) if isinstance(node, ast.Constant)}
        assert file.name.startswith(own_words) or not said & names, file.name


FOX_FIRE = """
[[advantage]]
name = "Fox Fire"
techniques = [{ cost = { void = 1 }, effects = [{ hook = "roll", on = ["strike", "focus"], amount = "3k3" }] }]
"""


@pytest.mark.parametrize("rules", ["l5r3", "l5r4", "hachigoku"])
@pytest.mark.parametrize("has", [{"advantages": {"Fox Fire": 1}, "homebrew": FOX_FIRE}, {"advantages": {"Luck": 3}}])
def test_the_quick_search_counts_on_techniques_and_luck_in_later_moves(rules, has):
    quick, careful = (Searched(matchup(ABLE | has, ABLE, rules), each).value for each in (QUICK, CAREFUL))
    assert quick.a == pytest.approx(careful.a, abs=0.025)


def test_luck_is_spent_under_a_total_that_suits_the_dice():
    able = ABLE | {"traits": {"reflexes": 4, "void": 5}, "skills": {"iaijutsu": 6}}
    lucky = solve(matchup(able | {"advantages": {"luck": 2}}, able, "l5r4"), worth=False, duels=4)
    (move,) = lucky.declarations["a"]
    assert int(move.partition("reroll-under=")[2]) > 60 and lucky.first["a"].edge("a") > 0.2
