"""Before a duel: issuing a challenge, and answering it."""

import random
from typing import NamedTuple

from ...engine.moves import GM, A, Move, other
from ...engine.ruleset import Ruleset
from ...engine.terms import computers_in
from ...errors import SheetError
from ...sheets import Sheet
from ...sheets.ready import ready_made, stranger
from ...strategy.orders import Orders
from ...text import prose
from ..errors import NotYours, TooLate
from ..kept_sheets import check_size
from ..notices import receivers
from ..tokens import new_id
from ..transaction import Transaction
from ..use_case import changes, changes_own, may_create
from . import access, carrying
from .posts import add_post
from .seat import INVITE, OFFERED, RETURNED, SEATED, Seat, invitation
from .stored import StoredDuel, create, load


class Entrance(NamedTuple):
    """What someone brings to a duel. Its sheet has been read already, since that is too slow for the write lock."""

    sheet: Sheet | None = None
    remember: bool = False  # the sheet is the player's own, to offer them next time
    say: str = ""
    seed: str = ""
    late_strike: bool = False
    orders: Orders | None = None
    notices: receivers.Wishes | None = None
    replaces: bool = False  # it may overwrite a saved character of the same name

    def seat(self, sheet: Sheet, computer: str = "") -> Seat:
        return Seat(sheet, late_strike=self.late_strike, orders=self.orders, computer=computer)


class Issued(NamedTuple):
    id: str
    tokens: dict[str, str]  # the actor's, by role


@changes_own(may_create)
def issue(
    transaction: Transaction, duel_id: str, ruleset: Ruleset, stakes: object, terms: object, entrance: Entrance
) -> Issued:
    """A challenger brings a sheet. A game master brings none, and invites both sides."""
    return _issue(transaction, duel_id, ruleset, stakes, terms, entrance)


@changes_own(may_create)
def practise(transaction: Transaction, duel_id: str, ruleset: Ruleset, strength: str) -> Issued:
    """A duel against the computer, with the player's latest character if it suits."""
    # The same form comes again from a double click, but also after Back, when its duel may have been played.
    while transaction.exists(duel_id) and load(transaction, duel_id).started().own_moves(A):
        duel_id = new_id(duel_id)
    skill = ruleset.skills(ruleset.read_terms({}))[0]
    own = (each for each in transaction.player.characters() if each.skill(skill) and not (each.wounds or each.troupe))
    sheet = next(own, next(iter(ready_made(skill).values())).sheet)
    return _issue(transaction, duel_id, ruleset, "practice", {"computer": strength}, Entrance(sheet))


def _issue(
    transaction: Transaction, duel_id: str, ruleset: Ruleset, stakes: object, terms: object, entrance: Entrance
) -> Issued:
    if transaction.exists(duel_id):
        return Issued(duel_id, {})
    duel, sheet = create(transaction, duel_id, ruleset, stakes, terms), entrance.sheet
    if duel.host == GM and sheet:
        raise SheetError("A game master creates the duel without a sheet, and then invites or plays each side.")
    if duel.host == A and not sheet:
        raise SheetError("A challenge needs the challenger’s sheet.")
    duel.mover = duel.host
    if sheet:
        ruleset.admit(sheet, terms=duel.terms)
        duel.set_seat(A, entrance.seat(sheet))
    _arrive(duel, duel.host, entrance)
    for seat, strength in computers_in(duel.terms).items():
        rival = stranger(ruleset.skills(duel.terms)[0], duel.seats[A].sheet.name, random.SystemRandom())
        duel.set_seat(seat, Seat(rival, computer=strength))
    return Issued(duel_id, access.give_role(duel, duel.host))


def _arrive(duel: StoredDuel, seat: str, entrance: Entrance) -> None:
    if entrance.sheet:
        check_size(entrance.sheet)
    duel.add_seed(seat, entrance.seed)
    add_post(duel, seat, entrance.say)
    if entrance.sheet and entrance.remember:
        mended = seat in duel.returned_seats and duel.seats[seat].sheet.name == entrance.sheet.name
        duel.transaction.player.remember(entrance.sheet, entrance.replaces or mended)
    if entrance.notices:
        receivers.subscribe(duel.transaction, receivers.holders_in(duel.connection, duel.id)[seat], entrance.notices)


def seat_meant(duel: StoredDuel, seat: str | None) -> str:
    """The one that is named, or else the one that the actor is invited to or may fill."""
    invited = sorted(role.removeprefix(INVITE) for role in duel.roles if role.startswith(INVITE))
    return seat or next(iter([*invited, *access.open_seats(duel), *duel.empty_seats]), other(A))


def has_answered(duel: StoredDuel, seat: str) -> bool:
    return seat in duel.roles and seat in duel.seats and duel.seats[seat].status != RETURNED and not duel.closed


def check_open(duel: StoredDuel, seat: str) -> None:
    if duel.closed:
        raise TooLate(f"This challenge was {duel.closed}.")
    if seat not in duel.empty_seats or (seat in duel.seats and seat not in duel.roles):
        raise TooLate("That seat has already been taken.")
    if seat not in access.open_seats(duel):
        raise NotYours("Only someone with the invitation can answer this challenge.")


@changes(load, access.invited)
def accept(duel: StoredDuel, seat: str | None, entrance: Entrance) -> str:
    """Returns the seat's token. A game master who accepts plays that side as an NPC. Sent twice, it acts once."""
    seat, sheet = seat_meant(duel, seat), entrance.sheet
    if duel.row.campaign_id:
        raise NotYours("In a campaign, a challenge is answered with the sheet on the roster.")
    if not (has_answered(duel, seat) and (not sheet or is_seated(duel, seat, sheet))):
        check_open(duel, seat)
        if not sheet:
            raise SheetError("An answer needs a sheet. If yours has just been returned, read why, and answer again.")
        take_seat(duel, seat, entrance.seat(sheet), entrance)
    duel.links.grant(seat)
    return duel.links.tokens_for([seat, *_troupe_roles(duel, seat)])[seat]


def _troupe_roles(duel: StoredDuel, seat: str) -> list[str]:
    return [each.role for each in access.troupe_members(duel) if each.seat == seat]


def is_seated(duel: StoredDuel, seat: str, sheet: Sheet) -> bool:
    return duel.ruleset.seated(sheet, duel.terms).as_dict() == duel.seats[seat].sheet.as_dict()


def take_seat(duel: StoredDuel, seat: str, entrant: Seat, entrance: Entrance) -> None:
    sheet, rival = entrant.sheet, duel.seats.get(other(seat))
    duel.mover = GM if duel.row.campaign_id and invitation(seat) not in duel.roles else seat
    duel.ruleset.admit(sheet, rival.sheet if rival else None, duel.terms)
    if rival and duel.ruleset.bars(rival.sheet, sheet):  # why is the other player's secret
        raise SheetError(
            f"{rival.sheet.name} cannot enter this duel with {sheet.name}. Ask their player whom it is meant for."
        )
    if earlier := carrying.earlier_holder(duel, seat):
        receivers.carry(duel.connection, earlier, receivers.Holder(seat, duel.id))
    _arrive(duel, seat, entrance)
    if GM in duel.roles and not duel.row.campaign_id:
        duel.add_move(Move(GM, "npc", (f"seat={seat}",)))
    duel.set_seat(seat, entrant._replace(status=OFFERED if needs_approval(duel, sheet) else SEATED))
    duel.links.take_back(invitation(seat))


def needs_approval(duel: StoredDuel, sheet: Sheet) -> bool:
    """When the actor brings it. A roster's sheets were approved there, with their homebrew."""
    unread = duel.terms["approve_sheets"] or (sheet.homebrew and not duel.row.campaign_id)
    return bool(unread) and duel.reviewer not in duel.roles


@changes(load, access.invited)
def decline(duel: StoredDuel, seat: str | None, say: str = "") -> None:
    if duel.closed != "declined":
        check_open(duel, seat := seat_meant(duel, seat))
        add_post(duel, seat, say)
        duel.close("declined")


@changes(load, access.seated)
def withdraw(duel: StoredDuel) -> None:
    if not duel.roles & {duel.host, GM}:
        raise NotYours("Only the one who issued a challenge can withdraw it.")
    if duel.referee:
        raise TooLate("The challenge has been accepted, so it can no longer be withdrawn. You may forfeit.")
    if not duel.closed:
        duel.close("withdrawn")


@changes(load, access.seated)
def review_sheet(duel: StoredDuel, seat: str, approve: bool, note: str = "") -> None:
    """Approves a sheet, or returns it with a note that only its player sees."""
    if duel.reviewer not in duel.roles:
        raise NotYours(
            "Only a game master can approve a sheet."
            if duel.reviewer == GM
            else "Only the challenger can allow homebrew."
        )
    status = SEATED if approve else RETURNED
    if seat not in duel.offered_seats:
        if seat in duel.seats and duel.seats[seat].status == status:
            return
        raise TooLate("That side has no sheet waiting for approval.")
    if approve and duel.reviewer == GM:
        duel.add_move(Move(GM, "approve", (f"seat={seat}",)))
    duel.set_seat(seat, duel.seats[seat]._replace(status=status, note="" if approve else prose(note)))


@changes(load, access.author)
def make_links(duel: StoredDuel) -> dict[str, str]:
    """For one who came by their seat without a link, as in a rematch that another offered."""
    return duel.links.tokens_for(access.links_due(duel))


@changes(load, access.game_master)
def reissue_link(duel: StoredDuel, seat: str) -> str:
    """Shuts out every old link and browser of a seat, or of its invitation, and gives a new token."""
    if duel.row.campaign_id:
        raise NotYours("In a campaign each player has one link for all their duels. Reissue it from the campaign.")
    role = seat if seat in duel.seats else invitation(seat)
    for each in (role, *_troupe_roles(duel, seat)):
        duel.links.shut_out(each)
    for each in (seat, *_troupe_roles(duel, seat)):
        receivers.forget(duel.connection, receivers.Holder(each, duel.id))
    duel.add_move(Move(GM, "reissue", (f"seat={seat}",)))
    return duel.links.tokens_for([role])[role]
