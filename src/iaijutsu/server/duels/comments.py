"""Comments beside a duel, where its terms allow them. They are no part of its story or its record."""

import time
from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import delete, func, insert, select

from ...engine.moves import GM
from ...errors import IaijutsuError
from ...skills.logged import GAME_MASTER
from ...text import normalized, one_line, prose
from ..errors import NotFound, NotYours, TooLate
from ..storage.schema import comments
from ..tokens import new_id
from ..use_case import changes, reads
from . import access
from .stored import StoredDuel, load

LONGEST_COMMENT, MOST_COMMENTS = 2_000, 1_000


class Comments(NamedTuple):
    rows: list[Any]  # the latest first
    total: int
    may_remove: bool


def watcher_name(given: str, taken: Iterable[str]) -> str:
    name = one_line(given, "Your name", IaijutsuError)
    if normalized("NFKC", name).casefold() in {each.casefold() for each in (GAME_MASTER, "game master", "gm", *taken)}:
        raise IaijutsuError(f"{name} is the name of someone who plays here. Comment under another.")
    return name


@changes(load, access.watcher)
def comment(duel: StoredDuel, name: str, text: str, key: str = "", seat: str | None = None) -> str:
    """Returns its id. One who has a seat comments under that seat's name."""
    if not duel.terms.get("comments"):
        raise NotYours("The terms of this duel allow no comments.")
    names = {GM: GAME_MASTER} | {seat: each.sheet.name for seat, each in duel.seats.items()}
    own = names.get(access.position(duel, seat).by) or next((each.name for each in access.own_members(duel)), None)
    name = own or watcher_name(name, [*names.values(), *(each.name for each in access.troupe_members(duel))])
    if not (text := prose(text)):
        raise IaijutsuError("There is nothing to post yet. Write your comment first.")
    if len(text) > LONGEST_COMMENT:
        raise IaijutsuError(f"That is {len(text):,} characters long; the limit for comments is {LONGEST_COMMENT:,}.")
    comment_id, execute = new_id(duel.id, key, name, text) if key else new_id(), duel.connection.execute
    if not execute(select(comments.c.id).filter_by(id=comment_id)).first():
        duel.transaction.actor.spend("creations")
        count, last = execute(select(func.count(), func.max(comments.c.place)).filter_by(duel_id=duel.id)).one()
        if count >= MOST_COMMENTS:
            raise TooLate(f"This duel has reached the limit of {MOST_COMMENTS:,} comments.")
        row = {"duel_id": duel.id, "place": (last or 0) + 1, "id": comment_id, "made": time.time()}
        execute(insert(comments), row | {"name": name, "watcher": not own, "text": text})
        duel.changed()
    return comment_id


@reads(load, access.watcher)
def read_comments(duel: StoredDuel, most: int, skip: int = 0) -> Comments:
    execute, own = duel.connection.execute, comments.c.duel_id == duel.id
    rows = execute(select(comments).where(own).order_by(comments.c.place.desc()).limit(most).offset(skip))
    return Comments(list(rows), execute(select(func.count()).where(own)).scalar_one(), access.presides(duel))


@changes(load, access.seated)
def remove_comment(duel: StoredDuel, comment_id: str) -> None:
    if not access.presides(duel):
        raise NotYours("Only the game master can remove a comment.")
    this = delete(comments).filter_by(duel_id=duel.id, id=comment_id)
    if not (comment_id.isalnum() and duel.connection.execute(this).rowcount):
        raise NotFound("There is no such comment. It may have been removed already.")
    duel.changed()
