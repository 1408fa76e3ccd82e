"""Worked cases whose answers were not produced by this code."""

import json
import tomllib
from pathlib import Path

import pytest

import iaijutsu

CASES = Path(__file__).parent / "cases"


def like(want, got, key=""):
    """`got`, without the keys that `want` does not speak of. Facts learned must match whole."""
    if isinstance(want, dict) and isinstance(got, dict) and key != "learned":
        return {name: like(want[name], got[name], name) for name in want if name in got}
    if isinstance(want, list) and isinstance(got, list) and len(want) == len(got):
        return list(map(like, want, got))
    return got


@pytest.mark.parametrize("path", sorted(CASES.glob("duels/*.toml")), ids=lambda path: path.stem)
def test_a_duel_replays_to_its_answer(path):
    want = json.loads(path.with_suffix(".json").read_text())
    assert like(want, iaijutsu.replay(path).as_dict()) == want


@pytest.mark.parametrize("path", sorted(CASES.glob("refused/*.toml")), ids=lambda path: path.stem)
def test_an_illegal_last_move_is_named(path):
    moves = tomllib.loads(path.read_text())["moves"]
    with pytest.raises(iaijutsu.RecordError, match=f"move {len(moves)}, .*Allowed there: ") as refusal:
        iaijutsu.replay(path)
    assert moves[-1] in str(refusal.value)
