"""What is one player's own: their duels, campaigns and characters, and following a link."""

from typing import NamedTuple

from sqlalchemy import case, func, literal, select, union_all

from ..engine.moves import DUELISTS
from ..sheets import Sheet
from ..text import printable
from .actor import Actor
from .campaigns import stored as campaign
from .campaigns.access import SIGN_UP
from .campaigns.links import give_role
from .duels import access, stored
from .duels.seat import INVITE
from .errors import NoRole
from .links import PRESIDING, follow
from .listings import LISTED, Listing, Place, home_of, listing
from .players import Player
from .storage.schema import campaign_roles, campaigns, duels, members, roles
from .transaction import Transaction
from .use_case import anyone, changes, changes_own, player_or_may_create, reads_own, use_case


class Membership(NamedTuple):
    name: str
    place: Place
    presiding: bool
    imported: bool


def _player(transaction: Transaction) -> Player:
    if not transaction.player.keeps_things:
        raise NoRole("Only a player has duels and characters of their own.")
    return transaction.player


@changes_own(player_or_may_create)
def enrol(transaction: Transaction) -> None:
    _player(transaction).enrol()


@reads_own
def my_duels(transaction: Transaction, most: int = LISTED) -> list[Listing]:
    """Those that wait for this player come first, then those in play, each with the latest first."""
    player_id = _player(transaction).id
    ways = [
        select(roles.c.duel_id, func.replace(roles.c.role, INVITE, "").label("seat")).filter_by(player_id=player_id)
    ]
    own = (members.c.campaign_id == campaign_roles.c.campaign_id) & (members.c.role == campaign_roles.c.role)
    mine = select(members.c.id).join(campaign_roles, own).where(campaign_roles.c.player_id == player_id)
    ways += [select(duels.c.id, literal(seat)).where(duels.c[f"member_{seat}"].in_(mine)) for seat in DUELISTS]
    held = union_all(*ways).subquery()
    my_move = func.max(case((duels.c.waiting.contains(held.c.seat), 1), else_=0))
    query = select(duels, func.aggregate_strings(held.c.seat, ",").label("seats")).join(
        held, held.c.duel_id == duels.c.id
    )
    query = query.group_by(duels.c.id).order_by(my_move.desc(), duels.c.waiting == "", duels.c.updated.desc())
    return [listing(row, set(row.seats.split(","))) for row in transaction.connection.execute(query.limit(most))]


@reads_own
def my_campaigns(transaction: Transaction, most: int = LISTED) -> list[Membership]:
    query = select(campaigns, campaign_roles.c.role).join(campaign_roles).filter_by(player_id=_player(transaction).id)
    found: dict[str, Membership] = {}
    for row in transaction.connection.execute(query.order_by(campaigns.c.updated.desc())):
        if (row.id not in found and len(found) < most) or (row.id in found and row.role in PRESIDING):
            place = home_of(transaction.connection, row.id)
            found[row.id] = Membership(row.name, place, row.role in PRESIDING, bool(row.imported))
    return list(found.values())


@reads_own
def my_characters(transaction: Transaction, most: int = LISTED) -> list[Sheet]:
    return _player(transaction).characters(most)


@changes_own(player_or_may_create)
def save_character(
    transaction: Transaction, sheet: Sheet | None, in_place_of: str = "", replaces: bool = False
) -> None:
    """With no sheet, it only forgets the one that is named."""
    _player(transaction).forget(printable(in_place_of))
    if sheet:
        transaction.player.remember(sheet, replaces)


@reads_own
def look_up_link(transaction: Transaction, token: str) -> tuple[str, Place]:
    """The id of its duel or campaign, and where it leads."""
    links, role = follow(transaction, token)
    if links.owner == "duel_id":
        return links.id, Place("duel", links.id)
    return links.id, Place("sign-up", links.id) if role == SIGN_UP else home_of(transaction.connection, links.id)


@use_case
def follow_link(actor: Actor, token: str) -> Place:
    """The player holds the link's role from now on."""
    about, place = look_up_link(actor, token)
    _take_role(actor, about, token)
    return place


@changes(lambda transaction, _: transaction, anyone)
def _take_role(transaction: Transaction, token: str) -> None:
    _player(transaction)
    links, role = follow(transaction, token)  # again, under the lock, in case it has just been reissued
    if links.owner == "duel_id":
        access.admit(stored.load(transaction, links.id), role)
    else:
        give_role(campaign.load(transaction, links.id), role)
