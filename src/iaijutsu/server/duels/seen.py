"""All that one actor may be shown of a stored duel: a `View`, and their own part in it."""

from dataclasses import dataclass
from typing import Any

from ...engine.moves import GM, PUBLIC, SEATS
from ...engine.proof import agreed, fingerprint
from ...engine.record import write_record
from ...engine.stakes import FIRST_BLOOD
from ...engine.view import View
from ...sheets import Sheet
from ...strategy.orders import Orders
from ..notices import receivers
from ..notices.receivers import Holder
from ..use_case import anyone, reads
from . import access, carrying, clocks, rematches, troupes
from .seat import SEATED
from .setting import Setting, setting_of
from .stored import StoredDuel, load


@dataclass(frozen=True)
class SeenDuel:
    id: str
    revision: int
    view: View
    actor: str  # who is really there: the view's reader, or a game master who moves for them
    seats: list[str]  # those that the actor may look from
    own_seats: list[str]
    bylines: set[tuple[str, str]]
    troupe: list[troupes.TroupeSeat]  # the actor's own
    troupe_roles: dict[str, str]  # the name of each member, by the role of their link
    started: bool
    links: dict[str, str]
    links_missing: bool
    host: str
    open_seats: list[str]  # that the actor may fill
    offered_seats: list[str]
    reviewer: str
    returned: dict[str, str]  # for the reviewer: each sheet that they returned, and why
    returned_note: str | None
    late_strike: bool | None  # None where it cannot arise
    next_ruling: str  # lets a game master's double click act once
    rematch: str | None
    is_rematch: bool
    characters: list[Sheet]
    orders: Orders | None
    notices: dict[str, str]
    story_webhook: dict[str, str] | None  # None for one who may not choose it
    clock: dict[str, Any] | None
    proof: dict[str, Any]
    wants_seed: bool
    computers: list[str]
    has_earlier_posts: bool
    setting: Setting | None


@reads(load, access.watcher)
def see_duel(duel: StoredDuel, seat: str | None = None, posts: int | None = 0, or_own: bool = False) -> SeenDuel:
    """With that many of the latest posts, or all for None. With `or_own`, another's `seat` gives the actor's own."""
    seats = access.seats_to_look_from(duel) if duel.referee else []
    reader, by = access.position(duel, None if or_own and seat not in seats else seat)
    own, links, open_seats = duel.seats.get(reader), duel.links.kept(), access.open_seats(duel)
    sealed_at = duel.referee.seals_prose_at if duel.referee else ()
    prose, has_earlier_posts = (duel.thread.whole(), False) if posts is None else duel.thread.latest(posts, sealed_at)
    view, setting = duel.view(reader, prose), setting_of(duel)
    if setting and setting.sealed:
        view.asides = tuple(each for each in view.asides if each.verb != "open")
    notices, story_webhook = _addresses(duel, reader, open_seats)
    return SeenDuel(
        id=duel.id,
        revision=duel.revision,
        view=view,
        actor=by,
        seats=seats,
        own_seats=[seat for seat in SEATS if seat in duel.roles],
        bylines=access.bylines(duel),
        troupe=troupes.own_troupe_seats(duel),
        troupe_roles={each.role: each.name for each in access.troupe_members(duel)},
        started=bool(duel.referee),
        links=links,
        links_missing=bool(access.links_due(duel) - links.keys()),
        host=duel.host,
        open_seats=open_seats,
        offered_seats=duel.offered_seats,
        reviewer=duel.reviewer,
        returned={seat: duel.seats[seat].note for seat in duel.returned_seats if reader == duel.reviewer},
        returned_note=own.note if own and reader in duel.empty_seats else None,
        late_strike=own.late_strike if own and duel.row.stakes == FIRST_BLOOD else None,
        orders=own.orders if own else None,
        notices=notices if by == reader else {},
        story_webhook=story_webhook if access.presides(duel) else None,
        clock=clocks.state_of(duel),
        proof=_commitments(duel),
        wants_seed=by == reader and duel.wants_seed(reader),
        next_ruling=duel.referee.prompt_id(GM) if duel.referee and reader == GM else "",
        rematch=rematches.open_rematch(duel) if view.result else None,
        is_rematch=bool(duel.row.rematch_of),
        characters=_characters(duel, open_seats) if open_seats and not duel.row.campaign_id else [],
        computers=list(duel.computers),
        has_earlier_posts=has_earlier_posts,
        setting=setting,
    )


@reads(load, anyone)
def public_story(duel: StoredDuel) -> View:
    return duel.view(PUBLIC, duel.thread.whole())


@reads(load, access.watcher)
def record(duel: StoredDuel, seat: str | None = None) -> str:
    """As far as the actor may know it."""
    actor, referee = duel.transaction.actor, duel.started()
    reader = access.position(duel, seat if seat in access.seats_to_look_from(duel) else None).seat
    address, proof = actor.site + actor.server.paths.duel(duel.id), duel.proof.revealed(referee, reader)
    return write_record(referee, duel.thread.whole(), reader, address=address, proof=proof)


def _addresses(duel: StoredDuel, reader: str, open_seats: list[str]) -> tuple[dict[str, str], dict[str, str]]:
    """Where the reader's notices go, and where the story does."""
    if not (open_seats or receivers.any_for(duel.connection, duel.id)):
        return {}, {}
    return _notices(duel, reader, open_seats), receivers.of(duel.connection, Holder(PUBLIC, duel.id))


def _notices(duel: StoredDuel, reader: str, open_seats: list[str]) -> dict[str, str]:
    """For one who is invited, the addresses that they would bring."""
    if reader == PUBLIC and not open_seats:
        return troupes.own_notices(duel)
    brought = reader == PUBLIC and not duel.row.campaign_id
    seat = open_seats[0] if reader == PUBLIC else reader
    holder = carrying.earlier_holder(duel, seat) if brought else receivers.holders_in(duel.connection, duel.id)[seat]
    return receivers.of(duel.connection, holder) if holder else {}


def _commitments(duel: StoredDuel) -> dict[str, Any]:
    """What everyone may know of the proof."""
    sheets = {name: seat.sheet for name, seat in duel.seats.items() if seat.status == SEATED}
    published = duel.proof.published(agreed(duel.ruleset, duel.row.stakes, duel.terms), sheets)
    over = duel.referee and duel.referee.state.over
    seal = {"seal": duel.proof.revealed(duel.started(), GM)["checks"][-1]} if over else {}
    return published | {"fingerprint": fingerprint(published)} | seal


def _characters(duel: StoredDuel, open_seats: list[str]) -> list[Sheet]:
    """The player's own, with the likeliest first: a returned sheet, or the one from before a rematch."""
    likeliest = (
        duel.seats[seat].sheet if seat in duel.seats else rematches.earlier_sheet(duel, seat) for seat in open_seats
    )
    sheets: dict[str, Sheet] = {}
    for sheet in (*filter(None, likeliest), *duel.transaction.player.characters()):
        sheets.setdefault(sheet.name, sheet)
    return list(sheets.values())
