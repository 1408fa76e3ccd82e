"""A player, with no sign-up: a secret token, and the characters that they have used."""

import time

from sqlalchemy import Connection, Text, bindparam, cast, delete, select

from ..sheets import Sheet
from .actor import Actor
from .errors import NameTaken, NotYours
from .kept_sheets import check_homebrew, check_size, stored_sheet
from .listings import LISTED
from .storage.database import insert_once
from .storage.schema import campaign_links, characters, links, player_tokens, players
from .tokens import hashed, new_id

_SHEET = cast(characters.c.sheet, Text)
_BY_TOKEN = select(player_tokens.c.player_id).filter_by(hash=bindparam("key"))
_BY_ID = select(players.c.id).filter_by(id=bindparam("key"))


def _id_on_discord(user_id: str) -> str:
    return new_id("discord", user_id)


def enrol_on_discord(connection: Connection, user_id: str) -> str:
    """The player that a Discord user is. No token leads to them."""
    player_id = _id_on_discord(user_id)
    insert_once(connection, players, {"id": player_id, "created": time.time(), "discord_id": user_id})
    return player_id


class Player:
    def __init__(self, connection: Connection, actor: Actor) -> None:
        self._connection, self.token = connection, actor.player_token
        self._discord_id = actor.discord.user_id if actor.discord else None
        query, key = (_BY_ID, _id_on_discord(self._discord_id)) if self._discord_id else (_BY_TOKEN, hashed(self.token))
        self.id: str | None = connection.scalar(query, {"key": key}) if self.token else None
        self.keeps_things = bool(self.id or actor.enrols)  # a program with only a link keeps its own tokens

    def enrol(self) -> str:
        """A visitor is stored only once they have something to keep."""
        if self.id is None and self._discord_id:
            self.id = enrol_on_discord(self._connection, self._discord_id)
        elif self.id is None:
            # Others hold a link too, and whatever they did with it as a bearer would become this player's.
            shared = (select(each.c.hash).filter_by(hash=hashed(self.token)) for each in (links, campaign_links))
            if any(map(self._connection.scalar, shared)):
                raise NotYours("This browser’s cookie is the token of a link. Clear it, and try again.")
            self.id = new_id("player", self.token)
            insert_once(self._connection, players, {"id": self.id, "created": time.time()})
            insert_once(self._connection, player_tokens, {"hash": hashed(self.token), "player_id": self.id})
        return self.id

    def characters(self, most: int = LISTED) -> list[Sheet]:
        query = select(_SHEET).where(characters.c.player_id == self.id).order_by(characters.c.used.desc())
        return list(map(stored_sheet, self._connection.scalars(query.limit(most))))

    def character(self, name: str, saved_since: float = 0) -> Sheet | None:
        query = select(_SHEET).filter_by(player_id=self.id, name=name).where(characters.c.used >= saved_since)
        return stored_sheet(found) if (found := self._connection.scalar(query)) else None

    def remember(self, sheet: Sheet, replaces: bool) -> None:
        if not replaces and (old := self.character(sheet.name)) and old.as_dict() != sheet.as_dict():
            raise NameTaken(f"You already have a character called {sheet.name}, with a different sheet.")
        check_size(sheet)
        self.forget(sheet.name)
        check_homebrew(sheet, self.characters() if sheet.homebrew else (), "Your list of characters")
        values = {"player_id": self.enrol(), "name": sheet.name, "sheet": sheet.as_dict(), "used": time.time()}
        insert_once(self._connection, characters, values)

    def forget(self, name: str) -> None:
        self._connection.execute(delete(characters).where(characters.c.player_id == self.id, characters.c.name == name))
