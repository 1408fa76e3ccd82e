"""Advice and the computer opponent. That neither changes with the other's secrets is tested in test_secrets.py."""

import json
import random
import re

import pytest
from play import finished_duel, play_randomly, played, random_duel
from serving import REN, SORA, ApiDuel, run

import iaijutsu
from iaijutsu.dice.odds import Odds
from iaijutsu.engine.moves import Move, other
from iaijutsu.engine.rolls import Rolling
from iaijutsu.engine.ruleset import asking
from iaijutsu.narration.advice import advice_in_words
from iaijutsu.narration.choices import choices
from iaijutsu.rules import RULESETS
from iaijutsu.sheets import TRAITS
from iaijutsu.strategy.beliefs import Belief, spanning
from iaijutsu.strategy.policies import POLICIES
from iaijutsu.strategy.review import review
from iaijutsu.strategy.sensei import MASTER, advise, roll_chances, solver_for


def test_a_roll_chance_is_exact_unless_its_tn_is_hidden():
    chances = roll_chances(played(REN, SORA, "hachigoku", "skill").view("a"), ["assess raises=2 void"])
    assert chances == {"assess raises=2 void": (pytest.approx(iaijutsu.odds("6k4").chance(20)), True)}
    duel = played(
        REN,
        SORA,
        "l5r3",
        "skill",
        "a assess; b assess; a total 15; b total 9; a stand trait=void first=b; b stand trait=void; b call",
    )
    chance, exact = roll_chances(duel.view("a"), ["strike damage=3"])["strike damage=3"]
    assert not exact and iaijutsu.odds("8k3").chance(25) < chance < iaijutsu.odds("8k3").chance(20)


def test_the_estimate_falls_as_the_others_totals_rise_and_heeds_what_was_learned():
    def estimate(total, foe=SORA, ask="strength"):
        moves = f"a assess ask={ask}; b assess; a total 10; b total {total}; b stand first=a; a stand"
        return advise(played(REN, foe, "hachigoku", "practice", moves).view("a")).chances.a

    assert estimate(11) > estimate(48) + 0.1
    assert (
        estimate(20, SORA | {"skills": {"iaijutsu": 2}}, "skill")
        > estimate(20, SORA | {"skills": {"iaijutsu": 9}}, "skill") + 0.1
    )


@pytest.mark.parametrize("rules", RULESETS)
def test_every_policy_plays_legally_and_every_duel_can_be_advised_and_reviewed(rules):
    rng = random.Random(1)
    duel = random_duel(rng, rules)
    for _, _ in zip(range(12), play_randomly(duel, rng), strict=False):
        view = duel.view(duel.waiting[0])
        assert 0 <= advise(view).chances.a <= 1
        for policy in POLICIES.values():
            move = policy(view, rng)
            assert any(option.verb == move.split()[0] and option.allows(move) for option in view.prompt.options)
    duel = finished_duel(2, rules)
    last = review(duel.view("gm")).steps[-1].chances
    assert (last.a, last.b) == (duel.result.winner == "a", duel.result.winner == "b")


@pytest.mark.parametrize(("rules", "strength"), list(zip(RULESETS, ["master", "adept", "novice"] * 3, strict=False)))
def test_a_duel_against_the_computer_through_the_api(server, rules, strength):
    duel = ApiDuel(server, rules, computer=strength, dice="typed")
    assert duel.invites == {} and duel.view()["waiting"] == ["a"]
    duel.finish()
    assert duel.play("a open")["opened"]


def test_the_sensei_advises_a_seat_unless_the_terms_forbid_it(server):
    duel = ApiDuel(server, "hachigoku")
    advice = duel.send("GET", "/advice", "a").json()
    assert advice["rolls"]["assess"] == {"chance": pytest.approx(iaijutsu.odds("5k3").chance(10)), "exact": True}
    assert sum(advice["estimate"].values()) == pytest.approx(1)
    assert duel.send("GET", "/advice").status_code == 401
    assert "forbid" in ApiDuel(server, no_sensei=True).send("GET", "/advice", "a").json()["detail"]


def test_the_terminal_offers_the_computer_and_the_sensei(tmp_path):
    shown = run("duel", "--a", "Aosagi", "--stakes", "practice", typed="4\n4\n" + "\n" * 99, cwd=tmp_path).stdout
    assert "as master" in shown and "My estimate" in shown and "Your chance to succeed" in shown
    assert iaijutsu.Duel.load(tmp_path / "duel.toml").result
    assert json.loads(run("review", "duel.toml", "--json", cwd=tmp_path).stdout)["method"] == "exact"


def test_solve_and_simulate_at_the_command():
    solved = json.loads(
        run("solve", "hinoko", "kokeiwa", "--rules", "taryu-jiai", "--elements", "fire,earth", "--json").stdout
    )
    assert solved["method"] == "exact" and sum(solved["first"]["b"].values()) == pytest.approx(1)
    assert "needs both elements" in run("solve", "hinoko", "kokeiwa", "--rules", "taryu-jiai").stderr
    trial = ["simulate", "aosagi", "inoshishi", "-n", "30", "--policy-a", "focus-until-20", "--policy-b", "random"]
    rows = run(*trial, "--csv", "--workers", "2").stdout.splitlines()
    summary = json.loads(run(*trial, "--json", "--workers", "1").stdout)
    assert len(rows) == 31 and sum(row.split(",")[1] == "a" for row in rows) / 30 == summary["a"]
    assert summary["intervals"]["a"][0] < summary["a"] < summary["intervals"]["a"][1]


def test_a_waiting_modifier_counts_in_a_skirmish():
    able = {"traits": {"agility": 3, "reflexes": 3}, "skills": {"kenjutsu": 3}}
    moves = "a total 30; b total 10; a attack; a total 5; b attack; b total 5; gm modifier seat=a bonus=-10"
    view = played(able, able, "l5r3", "death", moves, game_master=True, open=True, skirmish=True).view("a")
    assert roll_chances(view, ["attack"])["attack"] == (pytest.approx(iaijutsu.odds("6k3").chance(25)), True)


@pytest.mark.parametrize("rules", ["l5r3", "l5r4", "hachigoku"])
def test_an_exact_chance_and_a_quoted_tn_are_those_of_the_roll_that_follows(rules):
    checked = 0
    for seed in range(36 if rules == "l5r4" else 24):
        rng = random.Random(seed)
        duel = random_duel(rng, rules, open=True, game_master=True, skirmish=seed % 2 == 0)
        for _, _ in zip(range(14), play_randomly(duel, rng), strict=False):
            if rng.random() < 0.15:
                duel.play(f"gm modifier seat={rng.choice('ab')} bonus=+5")
            view = duel.view(seat := duel.waiting[0])
            move, trial = view.prompt.moves[0], duel._referee.fork()
            trial.play(Move.parse(f"{seat} {move}"))
            if isinstance(roll := asking(trial.state), Rolling) and roll.tn and roll.seat == seat:
                real = Odds(roll.pool(trial.state)).chance(roll.tn)
                chance, exact = roll_chances(view, [move]).get(move, (None, False))
                checked += exact
                # Initiative that nobody saw, and what techniques have done in a skirmish, are only guessed.
                guessed = view.stage == "skirmish" or (rules, view.stage) == ("l5r4", "strike")
                guessed |= "optional" in view.sides[other(seat)]  # it may have been declared in secret
                assert chance == pytest.approx(real) if exact else guessed, seed
                if move.startswith("strike"):
                    seen = sum(part.amount for part in roll.tn_parts if not part.hidden)
                    assert rules == "l5r4" or f"TN {max(seen, 0)}" in choices(view)[0].help
    assert checked > 15


def test_the_quoted_tn_counts_free_raises_for_a_skill_that_stands_in():
    mirumoto = REN | {"skills": {"kenjutsu": 5}, "schools": {"mirumoto bushi": 1}}
    moves = "a assess; b assess; a total 20; b total 10; a stand trait=void first=a; b stand trait=void"
    duel = played(mirumoto, SORA, "l5r3", "skill", moves, "a focus skill=kenjutsu; a total 30; b call")
    assert duel.view("a").prompt.options[0].presets[0].facts["tn"] == 5


FOX = """
[[school]]
name = "Fox Duelist"
[[school.techniques]]
rank = 1
cost = { void = 1, honor = 1 }
effects = [{ hook = "roll", on = ["strike"], amount = "%s" }]
"""


@pytest.mark.parametrize(("amount", "advised"), [("4k3", True), ("1k0", False)])
def test_a_homebrew_technique_with_a_cost_is_advised_when_it_helps(amount, advised):
    fox = REN | {"schools": {"fox duelist": 1}, "void_points": 1}
    moves = "a assess; b assess; a total 15; b total 9; a stand first=a; b stand; a focus; b focus; a focus; b call"
    view = played(fox, SORA, "hachigoku", "practice", moves, homebrew=FOX % amount).view("a")
    advice = advise(view)
    assert list(advice.mix) == ["strike use-fox-duelist-1" if advised else "strike void"]
    assert advice_in_words(view, advice)[2].startswith("Best: “Strike” using Fox Duelist 1") == advised


def test_the_belief_narrows_with_totals_facts_and_focuses():
    def believed(moves, foe=SORA):
        view = played(REN, foe, "hachigoku", "practice", moves).view("a")
        return advise(view).ranks, advice_in_words(view, advise(view))[1]

    opening = "a assess ask=%s; b assess; a total 10; b total %d; b stand first=b; a stand"
    (low, said), (high, _) = (believed(opening % ("strength", total)) for total in (11, 48))
    assert low["awareness"][1] < high["awareness"][1] and "strength" not in low
    assert re.match(r"Sora: Iaijutsu probably \d.*, Awareness probably \d", said)
    deep, focuses = SORA | {"traits": {"void": 6}}, "; b focus; a focus"
    tireless = played(
        REN | {"traits": {"void": 6}}, deep, "hachigoku", "practice", opening % ("skill", 11) + focuses * 6
    )
    for _ in range(3):
        tireless.play("b focus void=1"), tireless.play("a focus void=1")
    assert advise(tireless.view("a")).ranks["void"][0] >= 5 > low["void"][0] + 1


@pytest.mark.parametrize("schools", [{}, {"kakita bushi": 2}])
def test_a_stranger_is_taken_to_have_a_school_if_the_reader_has(schools):
    guesses = Belief(played(REN | {"schools": schools}, SORA, "l5r4", "skill").view("a")).guesses(12)
    schooled = sum(each.weight for each in guesses if each.state.duelist("b").sheet.schools)
    assert schooled > 0.7 if schools else schooled < 0.5


def test_a_few_guesses_that_disagree_move_the_estimate_toward_even():
    view = played(REN | {"skills": {"iaijutsu": 0}}, SORA, "hachigoku", "skill", "a assess").view("a")
    guesses = spanning(Belief(view).guesses(MASTER.guesses), 4)
    mean = sum(each.weight * solver_for(each.state.setup).value(each.state).edge("a") for each in guesses)
    assert 0.7 < advise(view).chances.edge("a") / mean < 0.98


@pytest.mark.parametrize("opened", [False, True])
def test_only_open_sheets_let_it_be_sure_of_a_duel_to_the_death(opened):
    giant = {"traits": dict.fromkeys(TRAITS, 10), "skills": {"iaijutsu": 10, "kenjutsu": 10}, "insight_rank": 1}
    assert (advise(played(giant, SORA, "l5r3", "death", open=opened).view("a")).chances.a > 0.97) == opened


def test_raises_against_denials_are_mixed_and_the_computer_mixes_them():
    a, b = ({"traits": {"awareness": 3, "void": 3}, "skills": {"iaijutsu": rank}, "void_points": 0} for rank in (3, 6))
    view = played(a, b, "l5r3", "practice", open=True).view("a")
    advice = advise(view)
    assert len(advice.mix) > 1 and sum(advice.mix.values()) == pytest.approx(1)
    assert all("raises" in move for move in advice.mix) and "let a die pick" in advice_in_words(view, advice)[1]
    assert len({POLICIES["master"](view, random.Random(seed)) for seed in range(8)}) > 1


def test_a_concession_and_its_refusal_can_be_advised():
    duel = played(REN, SORA, "l5r4", "skill", "a assess; b assess; a total 15; b total 9; a stand; b concede")
    assert advise(duel.view("a")).chances.a == pytest.approx(1)
    duel.play("a refuse")
    assert all(move.startswith("stand") for move in advise(duel.view("b")).moves)


def test_the_whole_skirmish_is_weighed():
    moves = "a ready; b ready; a total 30; b total 10"
    tough, able = SORA | {"traits": {"reflexes": 5}}, REN | {"skills": {"kenjutsu": 3}}
    advice = advise(played(able, tough, "l5r4", "skill", moves, skirmish=True, open=True).view("a"))
    assert next(iter(advice.moves)) == "attack void-tn" and advice.chances.a > advice.moves["attack"].a + 0.1


def test_one_who_attacks_twice_and_then_only_once_can_still_be_guessed_at():
    quick = SORA | {"schools": {"Hida Bushi": 4}, "skills": {"kenjutsu": 3}}
    twice, once = "b attack; b total 6; b attack; b total 6; a defend", "b attack once; b total 6; a defend"
    moves = f"a ready; b ready; a total 10; b total 30; {twice}; {once}; b defend"
    view = played(REN, quick, "l5r4", "death", moves, skirmish=True).view("a")
    assert len(advise(view).moves) > 1


def test_high_totals_in_a_grapple_show_that_the_other_has_jiujutsu():
    def jiujutsu(total):
        struggle = f"a struggle; b struggle; a total 2; b total {total}"
        moves = f"a ready; b ready; a total 10; b total 30; b grapple; b total 25; {struggle}; {struggle}"
        guesses = Belief(
            played(REN, SORA | {"skills": {"jiujutsu": 1}}, "l5r4", "death", moves, skirmish=True).view("a")
        ).guesses(12)
        return sum(each.weight * each.state.duelist("b").sheet.skill("jiujutsu") for each in guesses)

    assert jiujutsu(4) < 2 < jiujutsu(45)


def test_a_loose_guess_goes_by_who_was_seen_to_control_a_grapple():
    """Unseen wounds took 10 off the other's total, so that the lower one won."""
    seized = "a ready; b ready; a total 30; b total 10; a grapple; a total 30"
    moves = seized + "; a struggle; b struggle; a total 8; b total 9" * 2
    view = played(REN, SORA | {"wounds": 21}, "l5r4", "death", moves, skirmish=True).view("a")
    assert "crush" in view.prompt.moves
    assert any(not each.state.b.wounds for each in Belief(view, loose=True).guesses(12))


def test_one_who_keeps_putting_off_an_attack_is_told_to_make_it():
    def best(rounds):
        strong = REN | {
            "traits": {"agility": 4, "reflexes": 4, "stamina": 4, "willpower": 4},
            "skills": {"kenjutsu": 5},
        }
        moves = "a ready; b ready; a total 30; b total 10" + "; a delay; b defend; a defend" * rounds
        return next(iter(advise(played(strong, SORA, "l5r4", "death", moves, skirmish=True).view("a")).moves))

    assert best(5).startswith("attack")


def test_a_draw_grows_likely_as_the_rounds_run_out():
    def draw(rounds):
        hardy = {"traits": {"stamina": 5, "willpower": 5}, "skills": {"kenjutsu": 3}}
        moves = "a ready; b ready; a total 30; b total 10" + "; a defend; b defend" * rounds
        return advise(
            played(REN | hardy, SORA | hardy, "l5r4", "death", moves, skirmish=True, open=True).view("a")
        ).chances.draw

    assert draw(1) < 0.1 and draw(19) > 0.9


def test_one_who_bears_more_wounds_than_any_usual_character_can_still_be_guessed_at():
    hardy = SORA | {"traits": SORA["traits"] | {"stamina": 10, "willpower": 10}}
    rounds = "; a attack; a total 30; a total 51; b endure; b defend" * 3
    duel = played(REN, hardy, "l5r4", "death", f"a ready; b ready; a total 90; b total 5{rounds}", skirmish=True)
    assert len(advise(duel.view("a")).moves) > 1


def test_a_grapple_in_which_neither_can_hurt_the_other_is_not_taken_for_a_draw():
    armored = SORA | {
        "armor": "heavy",
        "skills": {"kenjutsu": 7},
        "traits": {"agility": 4, "stamina": 4, "willpower": 4},
    }
    moves = "a ready; b ready; a total 30; b total 10; a grapple; a total 30"
    view = played(armored, armored, "l5r4", "death", moves, skirmish=True, open=True).view("b")
    assert advise(view).chances.draw < 0.2


def test_the_belief_does_not_hang_on_the_few_guesses_that_were_drawn():
    for total in (14, 22, 30):
        duel = played(REN, SORA, "l5r3", "practice", f"a assess; b assess; a total 10; b total {total}")
        ranks = [advise(duel.view("a"), care).ranks for care in (MASTER, MASTER._replace(guesses=5))]
        for move in ("b stand trait=agility first=a", "a stand trait=agility", "a focus", "a total 20"):
            duel.play(move)
        assert ranks[0] == ranks[1] and ranks[0]["awareness"] == advise(duel.view("a")).ranks["awareness"]


def test_one_who_is_asked_for_dice_is_given_no_move():
    view = played(REN, SORA, "hachigoku", "practice", "a assess; b assess").view("a")
    assert view.prompt and not any("move" in line or "Best" in line for line in advice_in_words(view, advise(view)))


def test_the_computer_spends_no_void_on_a_blow_that_does_not_wound():
    moves = "a ready; b ready; a total 30; b total 10; a attack; a total 30; a total 3"
    view = played(REN, SORA, "l5r4", "death", moves, skirmish=True).view("b")
    assert POLICIES["master"](view, random.Random(0)) == "endure"


def test_a_romance_is_advised_in_its_own_words():
    view = played(REN, SORA, "romance", "practice", "a advance").view("b")
    assert re.search(r"you win their heart [<>]?\d+%, are won over [<>]?\d+%", advice_in_words(view, advise(view))[0])
