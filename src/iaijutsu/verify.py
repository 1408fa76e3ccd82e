"""Checks a record's dice and sheets against what its duel committed to."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from . import rules
from .dice import Bonus, Pool, Roll, die_text, parse_bonus
from .dice.committed import committed_roll, digest
from .engine.moves import DUELISTS, Move, other
from .engine.partial import DAMAGE, Partial
from .engine.proof import KEYHOLDERS, METHOD, Proof, checks, fingerprint
from .engine.record import read_record
from .engine.referee import Referee
from .errors import IaijutsuError, RecordError
from .sheets.reader import read_sheet
from .text import parse_toml, plural, quoted


@dataclass
class Report:
    fault: str | None = None
    checked: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    fingerprint: str | None = None
    seal: str | None = None


class _Fault(Exception):
    pass


def verify(text: str) -> Report:
    table, report = parse_toml(text, RecordError), Report()
    if "proof" not in table:
        read_record(text, rules.find)
        return Report("This record carries no proof. Only a duel fought at a web table has one.")
    try:
        _verify(text, table, report)
    except (_Fault, IaijutsuError) as fault:
        report.fault = str(fault)
    except DAMAGE:
        report.fault = "The record or its proof is damaged: a part is missing or is of the wrong kind."
    return report


def _verify(text: str, table: Mapping[str, Any], report: Report) -> None:
    proof, partial = table["proof"], bool(table.get("partial"))
    if proof["method"] != METHOD:
        raise _Fault(f"The proof uses method {quoted(proof['method'])}, and this Iaijutsu knows method {METHOD}.")
    report.fingerprint = fingerprint(proof)
    if not proof.get("keys"):
        raise _Fault(
            "This copy holds no key. A seat's own copy has one once the duel is over, and an opened duel has all."
        )
    holders = [table["reader"]] if partial else KEYHOLDERS
    for holder in holders:
        if digest(proof["keys"][holder]) != proof["key_hashes"][holder]:
            raise _Fault(f"The key of {holder} is not the one that was committed to before move 1.")
        if holder in DUELISTS and digest([proof["salts"][holder], table[holder]]) != proof["sheet_hashes"][holder]:
            raise _Fault(f"The sheet of {holder} is not the one that was committed to before move 1.")
        report.checked.append(
            f"The key{' and the sheet' * (holder in DUELISTS)} of {holder}, against what was committed to."
        )
    report.unchecked += [
        f"{seat} added no seed, so theirs is empty and gave them no say in the dice."
        for seat in DUELISTS
        if not proof["seeds"][seat]
    ]
    typed = table.get("terms", {}).get("dice") == "typed"
    read = read_record(text, rules.find)
    if isinstance(read, Partial):
        _own_dice(read, table, typed, report)
    else:
        _whole(read[0], proof, typed, report)
    report.unchecked += ["Dice that the players typed in. Those are taken on trust."] * typed
    report.unchecked.append("Prose, which its authors may edit.")


def _whole(played: Referee, proof: Mapping[str, Any], typed: bool, report: Report) -> None:
    referee = Referee(played.ruleset, played.stakes, played.terms, played.sheets)
    dice, rolls = Proof(proof["keys"], proof["salts"], proof["seeds"]), 0
    want, given = list(checks(proof, referee, played.moves)), proof["checks"]
    if given[0] != want[0]:
        raise _Fault("The rules, stakes, terms or seeds were changed after they were fixed, before move 1.")
    for number, move in enumerate(played.moves, 1):
        due = referee.roll_due()
        if due and move.verb in ("dice", "total") and (due.unseen or not typed):
            rolls += 1
            if (move.verb, move.words) != ("dice", (faces := dice.roll(referee).faces,)):
                raise _Fault(f"At move {number}, {quoted(move, 120)}, the key gives {faces} for {due.pool}.")
        if given[number : number + 1] != [want[number]]:
            raise _Fault(f"This is not move {number} as it was made: {quoted(move, 120)}.")
        referee.play(move)
    if len(given) != len(want):
        raise _Fault(f"The record stops short: move {len(want)} is missing.")
    report.checked += [
        f"{plural(rolls, 'roll')}, die by die.",
        f"{plural(len(played.moves), 'move')}, by the rules and in order.",
    ]
    report.seal = want[-1]


def _own_dice(copy: Partial, table: Mapping[str, Any], typed: bool, report: Report) -> None:
    seat, proof, view = copy.reader, table["proof"], copy.view()
    if view.sides[seat]["sheet"] != table[seat]:
        raise _Fault(f"The events show a sheet for {seat} that was not committed to before move 1.")
    if any(view.terms[name] != value for name, value in table.get("terms", {}).items()):
        raise _Fault("The terms are not those that the events show before move 1.")
    shown = [roll for roll in view.rolls if roll["seat"] == seat]
    made = [] if typed else list(_rolls_in(table["moves"]))
    if len(shown) not in (len(made), len(made) - 1) and not typed:  # a last roll may have been broken off
        raise _Fault(f"The moves hold {plural(len(made), 'roll')}, but the events show {len(shown)}.")
    for number, ((at, move, kept), roll) in enumerate(zip(made, shown, strict=False), 1):
        pool = _pool(roll, table, view.terms)
        right = pool and committed_roll(pool, proof["keys"][seat], [proof["seeds"][s] for s in DUELISTS], seat, number)
        if (
            fault := _difference(right, move, kept, roll)
            if right
            else f"the pool {roll['pool']} is not what the sheet gives"
        ):
            raise _Fault(f"At move {at} of {seat}’s own, {quoted(move, 120)}, {fault}.")
    if len(shown) < len(made) and view.result and view.result.reason not in ("forfeit", "first-blood", "hit"):
        raise _Fault(f"The roll at move {made[-1][0]} of {seat}’s own is missing from the events.")
    report.checked.append(f"{plural(min(len(made), len(shown)), 'roll')} of {seat}: every die, pool and total.")
    report.unchecked.append(
        f"The sheet, dice and moves of {other(seat)}, any unseen roll, and the result. Open the duel for those."
    )


def _rolls_in(moves: list[str]) -> Iterator[tuple[int, Move, str | None]]:
    parsed = [*map(Move.parse, moves), None]
    for at, move in enumerate(parsed, 1):
        if move and move.verb in ("dice", "total"):
            then = parsed[at]
            yield at, move, then.words[0] if then and then.verb == "keep" else None


def _pool(roll: Mapping[str, Any], table: Mapping[str, Any], terms: Mapping[str, Any]) -> Pool | None:
    """The roll's pool, if it is the sum of its named parts and those that name a rank are the sheet's."""
    sheet, parts = (
        read_sheet(table[table["reader"]]),
        [parse_bonus(each["bonus"]).named(each["name"]) for each in roll["parts"]],
    )
    for part in parts[:2]:
        name = re.sub(", unskilled$", "", part.name.lower())
        if max(part.rolled, part.kept) != {**sheet.skills, **sheet.traits}.get(name, max(part.rolled, part.kept)):
            return None
    dice = Bonus.sum(parts)
    if roll["purpose"] == "action":
        dice = Bonus(min(dice.rolled, 10), min(dice.rolled, 10))
    ten_dice = rules.find(table["rules"], table["rules_version"]).plan(terms).edition.ten_dice
    pool = ten_dice.pool(dice, roll["explodes_on"] or None, roll["reroll_ones"])
    return pool if str(pool) == roll["pool"] else None


def _difference(right: Roll, move: Move, kept: str | None, shown: Mapping[str, Any]) -> str | None:
    right = right.keeping(kept) if kept else right
    if (move.verb, move.words) != ("dice", (right.faces,)) or shown["dice"] != list(map(die_text, right.dice)):
        return f"the key gives {right.faces}"
    if (shown["total"], shown["kept"]) != (right.total, list(right.kept)):
        return f"the dice total {right.total}, not {shown['total']}"
    if shown.get("tn") is not None and shown.get("success") != (right.total >= shown["tn"]):
        return f"{right.total} against TN {shown['tn']} is shown wrongly"
    return None
