"""What a hosted duel commits to before the first roll, and what it reveals afterwards."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from ..dice import Roll
from ..dice.committed import committed_roll, digest
from ..sheets import Sheet
from .moves import DUELISTS, GM, Move
from .referee import Referee

METHOD = 1
TABLE = "table"  # has the key to rolls that nobody sees, which a seat's own key would give away
KEYHOLDERS = (*DUELISTS, TABLE)


class Proof(NamedTuple):
    keys: Mapping[str, str]
    salts: Mapping[str, str]
    seeds: Mapping[str, str]

    def roll(self, referee: Referee) -> Roll:
        """The roll that is due."""
        due = referee.roll_due()
        assert due
        holder = TABLE if due.unseen else due.seat
        seeds = [self.seeds.get(seat, "") for seat in DUELISTS]
        return committed_roll(
            due.pool, self.keys[holder], seeds, holder, referee.rolls_made(None if due.unseen else due.seat) + 1
        )

    def published(self, sheets: Mapping[str, Sheet]) -> dict[str, Any]:
        return {
            "method": METHOD,
            "key_hashes": {holder: digest(key) for holder, key in self.keys.items()},
            "sheet_hashes": {seat: digest([self.salts[seat], sheet.as_dict()]) for seat, sheet in sheets.items()},
            "seeds": {seat: self.seeds.get(seat, "") for seat in DUELISTS},
        }

    def revealed(self, referee: Referee, reader: str) -> dict[str, Any]:
        """A key gives a sheet away as surely as the sheet does, and before the end it would foretell the dice."""
        proof, whole = self.published(referee.sheets), reader == GM or referee.state.opened
        if not referee.state.over:
            return proof
        for name, secrets in (("keys", self.keys), ("salts", self.salts)):
            proof[name] = {holder: secret for holder, secret in secrets.items() if whole or holder == reader}
        return proof | ({"checks": list(checks(proof, referee, referee.moves))} if whole else {})


def fingerprint(proof: Mapping[str, Any]) -> str:
    """Short enough to paste into a thread when the duel is created."""
    return digest(proof["key_hashes"])[:32]


def checks(proof: Mapping[str, Any], referee: Referee, moves: Iterable[Move]) -> Iterator[str]:
    """One for the terms and then one for each move, each covering all before it. The last is the duel's seal."""
    ruleset = referee.ruleset
    head = [ruleset.name, ruleset.version, referee.stakes, ruleset.changed_terms(referee.terms)]
    # The table's key keeps anyone from guessing the secret moves and trying them against a published seal.
    link = digest([proof["keys"][TABLE], *head, *(proof[name] for name in ("key_hashes", "sheet_hashes", "seeds"))])
    yield link[:32]
    for move in moves:
        link = digest([link, str(move)])
        yield link[:32]
