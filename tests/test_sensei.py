"""Advice and the computer opponent. That neither changes with the other's secrets is tested in test_secrets.py."""

import json
import random

import pytest
from play import finished_duel, play_randomly, played, random_duel
from serving import REN, SORA, ApiDuel, run

import iaijutsu
from iaijutsu.rules import RULESETS
from iaijutsu.strategy.policies import POLICIES
from iaijutsu.strategy.review import review
from iaijutsu.strategy.sensei import advise, roll_chances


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

    assert estimate(11) > estimate(48) + 0.2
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
    assert "as a master" in shown and "My estimate" in shown and "Your roll succeeds" in shown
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
