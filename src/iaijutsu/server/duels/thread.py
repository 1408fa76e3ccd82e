"""One duel's prose. It is read only when asked for, so a long thread does not slow a move."""

import time
from collections.abc import Collection
from dataclasses import fields
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from ...engine.posts import Post
from ...errors import IaijutsuError
from ..storage.schema import posts

POST_LIMIT = 5_000
PROSE_LIMIT = 3_000_000  # characters in all, so that a record stays small enough to be read back

_HERE = posts.c.duel_id == bindparam("duel")
_POSTS = select(*(posts.c[each.name] for each in fields(Post))).where(_HERE).order_by(posts.c.number.desc())
_LATEST = _POSTS.limit(bindparam("most"))
_LAST = select(posts.c.number, posts.c.written).where(_HERE).order_by(posts.c.number.desc()).limit(1)


class Full(IaijutsuError):
    pass


class Thread:
    def __init__(self, connection: Connection, duel_id: str) -> None:
        self._connection, self._id = connection, duel_id

    @property
    def _here(self) -> Any:
        return posts.c.duel_id == self._id

    def _read(self, *where: Any) -> list[Post]:
        """The latest first."""
        return [Post(*row) for row in self._connection.execute(_POSTS.where(*where), {"duel": self._id})]

    def whole(self) -> list[Post]:
        return self._read()[::-1]

    def latest(self, most: int, sealed_at: Collection[int]) -> tuple[list[Post], bool]:
        """And whether there are earlier ones. Sealed posts do not count, or where the list starts would betray them."""
        asked = most + 2
        while True:
            found = [Post(*row) for row in self._connection.execute(_LATEST, {"duel": self._id, "most": asked})]
            public = [at for at, post in enumerate(found) if not (post.with_move and post.at in sealed_at)]
            if len(public) > most:
                return found[: public[most]][::-1], True
            if len(found) < asked:
                return found[::-1], False
            asked *= 2

    def find(self, post_id: str) -> Post | None:
        return next(iter(self._read(posts.c.id == post_id)), None) if post_id.isalnum() else None

    def said_with(self, move: int, text: str) -> bool:
        return any(post.text == text for post in self._read(posts.c.with_move, posts.c.at == move))

    def vouched(self) -> list[Post]:
        return self._read(posts.c.vouched)[::-1]

    def count_vouched(self, seat: str, author: str) -> int:
        return len(self._read(posts.c.vouched, posts.c.seat == seat, posts.c.author == author))

    def _end(self, growth: int) -> tuple[int, int]:
        number, written = self._connection.execute(_LAST, {"duel": self._id}).first() or (0, 0)
        if growth > 0 and written + growth > PROSE_LIMIT:
            raise Full(
                f"This duel has reached the limit of {PROSE_LIMIT:,} characters. Moves without prose still work."
            )
        return number, written + growth

    def add(self, post: Post) -> None:
        number, written = self._end(len(post.text))
        if number >= POST_LIMIT:
            raise Full(f"This duel has reached the limit of {POST_LIMIT:,} posts. Moves without prose still work.")
        place = {"duel_id": self._id, "number": number + 1, "written": written, "created": time.time()}
        self._connection.execute(insert(posts), place | vars(post))

    def rewrite(self, post: Post, text: str) -> None:
        self._end(len(text) - len(post.text))
        self._connection.execute(update(posts).where(*self._only([post])).values(text=text, edited=True))
        self._count_again()

    def erase(self, erased: Collection[Post]) -> None:
        self._connection.execute(delete(posts).where(*self._only(erased)))
        self._count_again()

    def _only(self, some: Collection[Post]) -> tuple[Any, ...]:
        return self._here, posts.c.id.in_([post.id for post in some])

    def _count_again(self) -> None:
        last, written = self._connection.execute(
            select(func.max(posts.c.number), func.sum(func.length(posts.c.text))).where(self._here)
        ).one()
        if last:
            self._connection.execute(update(posts).where(self._here, posts.c.number == last).values(written=written))
