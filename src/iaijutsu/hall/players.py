"""A player, with no sign-up: a browser's token, the duels that it has a part in and the characters it has used."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from .. import rules
from ..engine.moves import GM
from ..sheets import Sheet
from ..sheets.reader import read_sheet
from .schema import characters, duels, player_tokens, players, roles
from .tokens import hashed, new_id

LISTED = 200


class Listing(NamedTuple):
    id: str
    title: str
    rules: str
    summary: str
    my_move: bool
    started: bool
    finished: bool
    presiding: bool


class Player:
    def __init__(self, connection: Connection, token: str) -> None:
        self.connection, self.token = connection, token
        self.id: str | None = connection.scalar(
            select(player_tokens.c.player_id).where(player_tokens.c.hash == hashed(token))
        )

    def enrol(self) -> str:
        """A visitor is stored only once they have something to keep."""
        if self.id is None:
            self.id = new_id()
            self.connection.execute(insert(players).values(id=self.id, created=time.time()))
            self.connection.execute(insert(player_tokens).values(hash=hashed(self.token), player_id=self.id))
        return self.id

    def duels(self) -> list[Listing]:
        """Those that wait for this player come first, then those in play, each with the latest first."""
        query = select(duels, roles.c.role).join(roles).where(roles.c.player_id == self.id)
        found: dict[str, Listing] = {}
        for row in self.connection.execute(query.order_by(duels.c.updated.desc())):
            before = found.get(row.id)
            mine = row.role.removeprefix("invite-") in row.waiting.split(",") or bool(before and before.my_move)
            presiding = row.role == GM or bool(before and before.presiding)
            started = row.stage not in ("challenge", "approval")
            title = rules.find(row.rules).title
            found[row.id] = Listing(row.id, row.title, title, row.summary, mine, started, not row.waiting, presiding)
        return sorted(found.values(), key=lambda duel: (not duel.my_move, duel.finished))[:LISTED]

    def characters(self) -> list[Sheet]:
        query = select(characters.c.sheet).where(characters.c.player_id == self.id)
        return list(map(read_sheet, self.connection.scalars(query.order_by(characters.c.used.desc()).limit(LISTED))))

    def remember(self, sheet: Sheet) -> None:
        self.forget(sheet.name)
        values = {"player_id": self.enrol(), "name": sheet.name, "sheet": sheet.as_dict(), "used": time.time()}
        self.connection.execute(insert(characters).values(values))

    def forget(self, name: str) -> None:
        self.connection.execute(delete(characters).where(characters.c.player_id == self.id, characters.c.name == name))
