"""Where a duel or a campaign is played on Discord, and the messages that wait to be posted there."""

import time
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from ...narration.discord_text import messages
from ..actor import Actor, OnDiscord
from ..errors import NotYours
from ..storage.schema import campaign_roles, discord_places, discord_posts, players, roles
from ..tokens import new_id

# A place's queues. Any other is named by the id of the user whose direct messages it holds.
STORY, BESIDE = "", "beside"  # in its thread, and in the channel that the thread is in
MOST_MENTIONS = 100  # that Discord lets one message make

_PLACE = select(discord_places).filter_by(id=bindparam("id"))


class Opens(NamedTuple):
    """A public button. It opens the private view of whoever presses it, so it never goes stale."""

    label: str
    kind: str
    id: str


class Message(NamedTuple):
    text: str  # escaped already
    calls: Sequence[str] = ()  # the users whom it may ping
    opens: Opens | None = None
    thread_name: str = ""  # of the thread to start from it
    otherwise: str | None = None  # the queue that takes a direct message which cannot be delivered
    post: str = ""  # the id of the duel's post that it holds
    rewrites: bool = False  # it takes the place of that post's messages, however long it is. Empty, it deletes them


def mention(users: Iterable[str]) -> str:
    return " ".join(f"<@{each}>" for each in users)


def on_discord(actor: Actor) -> OnDiscord:
    if not actor.discord:
        raise NotYours("That can be done only on Discord.")
    return actor.discord


def find(connection: Connection, place_id: str | None) -> Any:
    return connection.execute(_PLACE, {"id": place_id}).first() if place_id else None


def create(connection: Connection, place_id: str, like: Any, **more: Any) -> None:
    """In the channel of `like`, which is a place or an `OnDiscord`."""
    row = {name: getattr(like, name) for name in ("guild_id", "channel_id", "has_threads")}
    row |= {"whole_server": False, "thread_id": "", "last_message": "", "told": {}, "trouble": "", "stopped": False}
    connection.execute(insert(discord_places), row | {"id": place_id} | more)


def change(connection: Connection, place_id: str, **values: Any) -> None:
    connection.execute(update(discord_places).filter_by(id=place_id).values(values))


def remove(connection: Connection, place_id: str) -> None:
    connection.execute(delete(discord_places).filter_by(id=place_id))


def put(connection: Connection, place_id: str, message: Message, queue: str = STORY) -> None:
    if queue in (STORY, BESIDE) and connection.scalar(select(discord_places.c.stopped).filter_by(id=place_id)):
        return
    row = {"place_id": place_id, "queue": queue, "nonce": new_id(), "made": time.time()}
    connection.execute(insert(discord_posts), row | {"message": message._asdict()})


def say(
    connection: Connection,
    place_id: str,
    paragraphs: Iterable[str],
    calls: Collection[str] = (),
    opens: Opens | None = None,
    post: str = "",
) -> None:
    """In as many messages as it takes. The last has the button."""
    texts = messages(filter(None, paragraphs))
    for number, text in enumerate(texts, 1):
        called = [each for each in calls if mention([each]) in text][:MOST_MENTIONS]
        put(connection, place_id, Message(text, called, opens if number == len(texts) else None, post=post))


def in_duel(connection: Connection, duel_id: str, held: Collection[str]) -> list[str]:
    """The Discord users who hold any of these roles."""
    return _users(connection, roles, roles.c.duel_id == duel_id, roles.c.role.in_(held))


def in_campaign(connection: Connection, campaign_id: str, held: Collection[str]) -> list[str]:
    table = campaign_roles
    return _users(connection, table, table.c.campaign_id == campaign_id, table.c.role.in_(held))


def _users(connection: Connection, table: Any, *where: Any) -> list[str]:
    query = select(players.c.discord_id).join(table).where(players.c.discord_id.is_not(None), *where)
    return sorted(set(connection.scalars(query)))
