"""Who holds which role in a duel, and the links that hand a role on.

A role is a seat (`a`, `b`, `gm`) or an invitation to one (`invite-b`).
"""

from sqlalchemy import Connection, delete, insert, select

from ..engine.moves import GM, Move
from . import notices
from .errors import NotFound, NotYours
from .players import Player
from .schema import links, roles
from .table import Table
from .tokens import derived, hashed, new_token

INVITE = "invite-"


def invitation(seat: str) -> str:
    return INVITE + seat


def held(table: Table, player: Player) -> set[str]:
    query = select(roles.c.role).where(roles.c.duel_id == table.id, roles.c.player_id == player.id)
    return set(table.connection.scalars(query))


def holders(table: Table, role: str) -> list[str]:
    query = select(roles.c.player_id).where(roles.c.duel_id == table.id, roles.c.role == role)
    return list(table.connection.scalars(query))


def grant(table: Table, player_id: str, role: str) -> None:
    if player_id not in holders(table, role):
        table.connection.execute(insert(roles).values(duel_id=table.id, player_id=player_id, role=role))


def take_back(table: Table, role: str) -> None:
    table.connection.execute(delete(roles).where(roles.c.duel_id == table.id, roles.c.role == role))


def mint(table: Table, role: str, keeper: Player | None = None) -> str:
    """A new token for a role. A keeper can be shown it again, though only its hash is stored."""
    salt = new_token()
    token = derived(keeper.token, salt) if keeper else new_token()
    kept = {"player_id": keeper.enrol(), "salt": salt} if keeper else {}
    table.connection.execute(insert(links).values(hash=hashed(token), duel_id=table.id, role=role, **kept))
    return token


def kept_links(table: Table, player: Player) -> dict[str, str]:
    if player.id is None:
        return {}
    rows = table.connection.execute(select(links).where(links.c.duel_id == table.id, links.c.player_id == player.id))
    return {row.role: token for row in rows if hashed(token := derived(player.token, row.salt)) == row.hash}


def links_due(table: Table, mine: set[str]) -> set[str]:
    """The links that a player with these roles should have at hand."""
    invitations = {invitation(seat) for seat in table.empty_seats if seat not in table.seats and table.host in mine}
    return {role for role in mine if not role.startswith(INVITE)} | invitations


def keep_links(table: Table, player: Player) -> None:
    for role in links_due(table, held(table, player)) - kept_links(table, player).keys():
        mint(table, role, player)


def follow(connection: Connection, token: str) -> tuple[str, str]:
    """The duel and the role that a link leads to."""
    row = connection.execute(select(links).where(links.c.hash == hashed(token))).first()
    if not row:
        raise NotFound("That link does not work. Check that all of it was copied, or ask for a new one.")
    return row.duel_id, row.role


def role_of(table: Table, token: str) -> str | None:
    role: str | None = table.connection.scalar(
        select(links.c.role).where(links.c.hash == hashed(token), links.c.duel_id == table.id)
    )
    return role


def admit(table: Table, player: Player, role: str) -> None:
    """Following a link. An invitation takes no seat, so a link preview cannot."""
    spent = table.closed or role.removeprefix(INVITE) in table.seats or table.host in held(table, player)
    if not (role.startswith(INVITE) and spent):
        grant(table, player.enrol(), role)


def reissue(table: Table, by: str, seat: str, keeper: Player | None = None) -> str:
    """Shut out every old link and browser of a seat, or of its invitation, and give a new token."""
    if by != GM:
        raise NotYours("Only a game master can reissue a link.")
    role = seat if seat in table.seats else invitation(seat)
    take_back(table, role)
    notices.forget(table, seat)
    table.connection.execute(delete(links).where(links.c.duel_id == table.id, links.c.role == role))
    table.add_move(Move(GM, "reissue", (f"seat={seat}",)))
    table.announce()
    return mint(table, role, keeper)
