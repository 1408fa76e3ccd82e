"""Writing, editing and erasing prose."""

from ...engine.posts import OPENING, Post
from ...errors import IaijutsuError
from ...text import prose
from ..errors import NotFound
from ..tokens import new_id
from ..use_case import changes, reads
from . import access
from .stored import StoredDuel, load


def is_public(duel: StoredDuel, post: Post) -> bool:
    return not (duel.referee and post.with_move and post.at in duel.referee.seals_prose_at)


def add_post(duel: StoredDuel, seat: str, text: str, key: str = "", author: str = "") -> None:
    """Prose without a move. The same text with the same key is posted once."""
    if not (text := prose(text)):
        return
    post_id = new_id(duel.id, seat + author, key, text) if key else new_id()
    if not duel.thread.find(post_id):
        duel.thread.add(Post(seat, text, len(duel.moves) if duel.referee else OPENING, id=post_id, author=author))
        duel.changed()


@changes(load, access.seated)
def post(duel: StoredDuel, text: str, key: str = "", seat: str | None = None) -> None:
    if not prose(text):
        raise IaijutsuError("There is nothing to post yet. Write your lines first.")
    add_post(duel, access.position(duel, seat).by, text, key)


def _own(duel: StoredDuel, post_id: str) -> Post:
    found = duel.thread.find(post_id)
    if not (found and access.wrote(access.bylines(duel), found)):
        raise NotFound("You have no such post in this duel. Only its author can edit or erase a post.")
    return found


@reads(load, access.author)
def own_post(duel: StoredDuel, post_id: str) -> Post:
    return _own(duel, post_id)


@changes(load, access.author)
def edit(duel: StoredDuel, post_id: str, text: str) -> None:
    found, text = _own(duel, post_id), prose(text)
    if not text:
        raise IaijutsuError("A post cannot be empty. To remove it, erase it.")
    if text != found.text:
        duel.thread.rewrite(found, text)
        duel.changed(is_public(duel, found))


@changes(load, access.author)
def erase(duel: StoredDuel, post_id: str) -> None:
    """Its move stands."""
    duel.thread.erase([found := _own(duel, post_id)])
    duel.changed(is_public(duel, found))


@changes(load, access.author)
def erase_all(duel: StoredDuel, like: str | None = None, seat: str | None = None) -> None:
    """All that the actor wrote, or only what they wrote from one seat: this one, or that of the post `like`."""
    one = _own(duel, like) if like else None
    own = {(one.seat, one.author)} if one else access.bylines(duel)
    if seat:
        own &= {(access.position(duel, seat).by, "")}
    duel.thread.erase(erased := [each for each in duel.thread.whole() if access.wrote(own, each)])
    duel.changed(any(is_public(duel, each) for each in erased))
