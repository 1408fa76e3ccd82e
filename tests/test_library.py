"""What the library offers beyond refereeing."""

import json
import subprocess
import sys

import pytest
from play import played
from serving import REN, SORA, ApiDuel, run

import iaijutsu


def test_solve_takes_stat_blocks_and_agrees_with_the_command(tmp_path):
    blocks = [iaijutsu.stat_block(each) for each in (REN, SORA)]
    for name, block in zip("ab", blocks, strict=True):
        (tmp_path / f"{name}.txt").write_text(block, "utf-8")
    solved = iaijutsu.solve(*blocks, "hachigoku")
    told = json.loads(run("solve", "a.txt", "b.txt", "--rules", "hachigoku", "--quick", "--json", cwd=tmp_path).stdout)
    assert solved == iaijutsu.solve(REN, SORA, "hachigoku") and solved.exact and solved.advice == told["advice"]
    assert solved.first["b"]._asdict() == told["first"]["b"] | {"margin": 0}


def test_a_solve_that_is_not_exact_has_a_margin():
    solved = iaijutsu.solve(REN, SORA, "l5r4", "first-blood")
    assert not solved.exact and 0 < solved.first["a"].margin < 0.02
    with pytest.raises(iaijutsu.TermsError, match="needs both elements"):
        iaijutsu.solve(REN, SORA, "taryu-jiai")
    typed, paired = (iaijutsu.solve(REN, SORA, "taryu-jiai", elements=each) for each in ("Fire, air", ("fire", "air")))
    assert typed == paired


def test_simulate_is_seeded_and_follows_its_policies():
    usual, again, hasty = (
        iaijutsu.simulate(REN, SORA, duels=60, policy_a=policy) for policy in ("usual", "usual", "focus-until-0")
    )
    assert usual == again and usual.a > hasty.a + 0.1 and 0.05 < usual.margin < 0.2
    for wrong, message in (
        ({"duels": 0}, "whole number"),
        ({"policy_b": "mastre"}, "master"),
        ({"policy_a": None}, "policy"),
    ):
        with pytest.raises(iaijutsu.IaijutsuError, match=message):
            iaijutsu.simulate(REN, SORA, **wrong)


def test_verify_takes_a_path_or_text_and_names_a_forgery(sqlite_server, tmp_path):
    duel = ApiDuel(sqlite_server)
    duel.finish()
    record = duel.send("GET", "/record", "a").text
    (tmp_path / "duel.toml").write_text(record, "utf-8")
    assert iaijutsu.verify(record) == iaijutsu.verify(tmp_path / "duel.toml")
    assert iaijutsu.verify(record).fault is None and iaijutsu.verify(record).checked
    assert "sheet" in iaijutsu.verify(record.replace("iaijutsu = 5", "iaijutsu = 6")).fault


def test_events_have_the_text_that_the_command_gives(tmp_path):
    duel = played(REN, SORA, "l5r3", "practice", "a assess; b assess; a total 15; b total 9")
    (tmp_path / "duel.toml").write_text(duel.record(), "utf-8")
    told = json.loads(run("replay", tmp_path / "duel.toml", "--as", "a", "--json").stdout)["events"]
    assert duel.view("a").events == iaijutsu.replay(tmp_path / "duel.toml", "a").events == told
    assert any("Ren" in event["text"] and "15" in event["text"] for event in told)


def test_importing_it_loads_nothing_slow():
    code = "import sys, iaijutsu; print([name for name in ('numpy', 'jinja2', 'pydantic') if name in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
