"""Comments beside a duel."""

from pydantic import BaseModel, Field

from ...server.duels import comments
from . import bodies
from .common import Calling, Seat, api_router
from .paging import Paged, Paging
from .rolls import Key
from .scenes import Posted

router = api_router("/api/duels/{id}/comments")


class DuelComment(bodies.Request):
    name: str = Field("", description="A watcher's. One who has a seat comments under its name.")
    say: str
    key: Key = ""


class CommentBody(BaseModel):
    id: str
    made: float
    name: str
    watcher: bool
    text: str


class Comments(Paged):
    comments: list[CommentBody]


@router.post("")
def comment_on_a_duel(actor: Calling, id: str, body: DuelComment, seat: Seat = None) -> Posted:
    """Where its terms allow. It needs no token."""
    return Posted(id=comments.comment(actor, id, body.name, body.say, body.key, seat))


@router.get("")
def read_a_duels_comments(actor: Calling, id: str, window: Paging) -> Comments:
    """The latest first."""
    rows, total, _ = comments.read_comments(actor, id, window.limit, window.offset)
    return Comments(comments=[CommentBody(**row._asdict()) for row in rows], next=window.after(total))


@router.delete("/{comment}", status_code=204)
def remove_a_duels_comment(actor: Calling, id: str, comment: str) -> None:
    """For the game master, or where there is none, either duelist."""
    comments.remove_comment(actor, id, comment)
