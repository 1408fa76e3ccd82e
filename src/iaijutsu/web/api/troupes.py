"""A duelist's own secrets, and the members of a troupe."""

from fastapi import Response
from pydantic import Field

from ...narration.revealing import own_secrets
from ...server.duels import revealing, seen, troupes
from ...server.notices.receivers import Wishes
from . import bodies
from .common import RETURNS_A_VIEW, Calling, Seat, api_router, view_reply

router = api_router("/api/duels/{id}")


class Revealing(bodies.Request):
    secret: str = Field(max_length=200, examples=["roll-1-raises", "skill-iaijutsu"])


class AsMember(bodies.Request):
    name: str | None = Field(None, description="The member's, if the token plays several.")


class MemberPost(AsMember):
    say: str
    key: str = Field("", max_length=100, description="With it, a repeat is harmless.")


class MemberFocus(AsMember):
    after: int = Field(description="The side's `focuses` so far. With it, a repeat is harmless.")
    say: bodies.Say = None


@router.get("/secrets")
def list_ones_secrets(actor: Calling, id: str, seat: Seat = None) -> dict[str, str]:
    """What this seat could reveal, by name."""
    return {name: secret.label for name, secret in own_secrets(seen.see_duel(actor, id, seat).view).items()}


@router.post("/reveal", **RETURNS_A_VIEW)
def reveal_a_secret(actor: Calling, id: str, body: Revealing, seat: Seat = None) -> Response:
    revealing.reveal(actor, id, body.secret, seat)
    return view_reply(actor, id, seat)


@router.post("/troupe/posts", **RETURNS_A_VIEW)
def post_as_a_member(actor: Calling, id: str, body: MemberPost) -> Response:
    troupes.post_as_member(actor, id, body.say, body.key, body.name)
    return view_reply(actor, id)


@router.post("/troupe/focus", **RETURNS_A_VIEW)
def focus_as_a_member(actor: Calling, id: str, body: MemberFocus) -> Response:
    troupes.focus_as_member(actor, id, body.after, body.say or "", body.name)
    return view_reply(actor, id)


@router.put("/troupe/notices")
def ask_for_notices_as_a_member(actor: Calling, id: str, body: bodies.Notices) -> dict[str, str]:
    return troupes.ask_for_notices(actor, id, Wishes(**body.model_dump()))
