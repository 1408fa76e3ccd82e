"""One stored duel, for the length of one transaction: loading it, changing it and saving it."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import Any

from sqlalchemy import Text, bindparam, cast, delete, insert, select, update

from ... import rules
from ...duel import Dice
from ...engine.moves import DUELISTS, GM, PUBLIC, ROLL_VERBS, A, B, Move
from ...engine.posts import Post
from ...engine.proof import KEYHOLDERS, Proof
from ...engine.referee import Referee
from ...engine.ruleset import Ruleset
from ...engine.state import Result
from ...engine.telling import challenge_view
from ...engine.view import View
from ...errors import IaijutsuError
from ...narration.story import state_of_play, title
from ...strategy.orders import read_orders, unattended
from ...text import one_line
from ..errors import NotFound, TooLate
from ..events import DuelChanged
from ..kept_sheets import stored_sheet
from ..links import PRESIDING, Links
from ..storage.schema import duels, members, moves, seats
from ..tokens import new_id, new_token
from ..transaction import Transaction
from . import replays
from .seat import OFFERED, RETURNED, SEATED, Seat, invitation
from .thread import Full, Thread

SEED_LIMIT = 200

Unattended = Callable[[Referee, Dice, unattended.Standing], list[unattended.Made]]

_ID = bindparam("id", type_=Text)
_DUEL = select(duels).filter_by(id=_ID)
_SEAT = seats.c.seat, cast(seats.c.sheet, Text), *seats.c[Seat._fields[1:]]
_SEATS = select(*_SEAT).filter_by(duel_id=_ID).order_by(seats.c.seat)
_MOVES = select(moves.c.text, moves.c.prompt).filter_by(duel_id=_ID).order_by(moves.c.number)
_UPDATE = update(duels).filter_by(id=bindparam("duel"))


def load(transaction: Transaction, duel_id: str) -> "StoredDuel":
    return transaction.once(StoredDuel, duel_id)


def create(
    transaction: Transaction, duel_id: str, ruleset: Ruleset, stakes: object, terms: object, **more: Any
) -> "StoredDuel":
    """With nobody seated yet."""
    now = time.time()
    row = {
        "id": duel_id,
        "rules": ruleset.name,
        "rules_version": ruleset.version,
        "stakes": ruleset.read_stakes(stakes),
    }
    row |= {"terms": ruleset.changed_terms(ruleset.read_terms(terms)), "proof": new_proof()._asdict()}
    row |= {"seats_swapped": False, "created": now, "updated": now, "revision": 0}
    row |= dict.fromkeys(("stage", "waiting", "title", "summary"), "")
    transaction.connection.execute(insert(duels), row | more)
    duel = load(transaction, duel_id)
    duel.changed()
    return duel


def new_proof() -> Proof:
    keys, salts = ({holder: new_token() for holder in holders} for holders in (KEYHOLDERS, DUELISTS))
    return Proof(keys, salts, {})


def summary_of(public: View) -> dict[str, str]:
    """What lists show of a duel."""
    waiting = ",".join(public.waiting)
    return {"stage": public.stage, "waiting": waiting, "title": title(public), "summary": state_of_play(public)}


def _seat(sheet: str, *rest: Any) -> Seat:
    seat = Seat(stored_sheet(sheet), *rest)
    return seat._replace(orders=None if seat.orders is None else read_orders(seat.orders))


class StoredDuel:
    def __init__(self, transaction: Transaction, duel_id: str) -> None:
        self.transaction, self.connection, self.id = transaction, transaction.connection, duel_id
        row = duel_id.isalnum() and self.connection.execute(_DUEL, {"id": duel_id}).first()
        if not row:
            raise NotFound("There is no such duel. Check that the whole link was copied.")
        self.row, self.ruleset = row, rules.find(row.rules, row.rules_version)
        self.links, self.thread = Links(transaction, "duel_id", duel_id), Thread(self.connection, duel_id)
        self.terms, self.proof = self.ruleset.read_terms(row.terms), Proof(**row.proof)
        self.closed: str | None = row.closed
        self.stage: str = row.stage
        self.revision: int = row.revision
        self.mover: str | None = None  # who is at the duel just now, and so needs no notice
        found = self.connection.execute(_SEATS, {"id": duel_id})
        self.seats = {name: _seat(*stored) for name, *stored in found}
        made = self.connection.execute(_MOVES, {"id": duel_id})
        self.moves: list[tuple[Move, str | None]] = [(replays.stored_move(text), prompt) for text, prompt in made]
        self.referee = self._referee()
        self._saved_seats, self._saved_moves, self._saved_result = dict(self.seats), len(self.moves), self.result
        self._public_change, self._seat_changed, self._told_moves = False, False, self._seen_moves

    def _referee(self) -> Referee | None:
        if self.closed or [seat.status for seat in self.seats.values()] != [SEATED, SEATED]:
            return None
        sheets, made = {seat: self.seats[seat].sheet for seat in DUELISTS}, [move for move, _ in self.moves]
        return replays.resume(self.id, self.ruleset, self.row.stakes, self.terms, sheets, made)

    @cached_property
    def roles(self) -> set[str]:
        """The actor's seats and invitations. In a campaign they follow from their roles there."""
        if not self.row.campaign_id:
            return self.links.held()
        if not (held := Links(self.transaction, "campaign_id", self.row.campaign_id).held()):
            return set()
        query = select(members.c.id).where(members.c.id.in_(self.members.values()), members.c.role.in_(held))
        own = set(self.connection.scalars(query))
        mine = {seat if seat in self.seats else invitation(seat) for seat, each in self.members.items() if each in own}
        return mine | ({GM} if held & PRESIDING else set())

    @property
    def host(self) -> str:
        """Who issued the challenge. In a campaign a duelist does, though a game master presides."""
        return GM if self.terms["game_master"] and not self.row.campaign_id else A

    @property
    def reviewer(self) -> str:
        """Who approves or returns a sheet that is offered."""
        return GM if self.terms["game_master"] else A

    @property
    def members(self) -> dict[str, str]:
        """In a campaign, whose each seat is."""
        return {A: self.row.member_a, B: self.row.member_b}

    @property
    def computers(self) -> dict[str, str]:
        return {name: seat.computer for name, seat in self.seats.items() if seat.computer}

    @property
    def people(self) -> list[str]:
        return [seat for seat in DUELISTS if seat not in self.computers]

    @property
    def paused(self) -> bool:
        return bool(self.people) and all(seat in self.seats and self.seats[seat].wants_pause for seat in self.people)

    @property
    def empty_seats(self) -> list[str]:
        return [] if self.closed else [s for s in DUELISTS if s not in self.seats or self.seats[s].status == RETURNED]

    @property
    def offered_seats(self) -> list[str]:
        return [] if self.closed else [name for name, seat in self.seats.items() if seat.status == OFFERED]

    @property
    def returned_seats(self) -> list[str]:
        return [seat for seat in self.empty_seats if seat in self.seats]

    @property
    def result(self) -> Result | None:
        """None until it is over."""
        return self.referee.state.result if self.referee and self.referee.state.over else None

    def started(self) -> Referee:
        if not self.referee:
            raise TooLate(f"This challenge was {self.closed}." if self.closed else "This duel has not started yet.")
        return self.referee

    def view(self, reader: str, posts: Sequence[Post] = ()) -> View:
        if self.referee:
            return self.referee.view(reader, posts)
        stage = self.closed or ("approval" if self.offered_seats else "challenge")
        waiting = self.empty_seats + [self.reviewer] * bool(self.offered_seats)
        sheets = {name: seat.sheet for name, seat in self.seats.items()}
        return challenge_view(self.ruleset, self.row.stakes, self.terms, sheets, reader, posts, stage, waiting)

    def wants_seed(self, seat: str) -> bool:
        rolled = any(move.verb in ROLL_VERBS for move, _ in self.moves)
        return seat in DUELISTS and not (rolled or self.closed or self.proof.seeds.get(seat))

    def add_seed(self, seat: str, seed: str) -> None:
        """A seat's first seed stands, and one that comes after the first roll is too late to count."""
        if seed and one_line(seed, "A seed", IaijutsuError, SEED_LIMIT) and self.wants_seed(seat):
            self.proof = self.proof._replace(seeds={**self.proof.seeds, seat: seed})
            self.connection.execute(_UPDATE, {"duel": self.id, "proof": self.proof._asdict()})

    def set_seat(self, name: str, seat: Seat) -> None:
        """The duel starts once both are seated. New orders are obeyed at once."""
        old = self.seats.get(name)
        if not old or seat.sheet is not old.sheet:
            seat = seat._replace(sheet=self.ruleset.seated(seat.sheet, self.terms))
        self.seats[name] = seat
        self._seat_changed |= not old or (old.status, old.wants_pause) != (seat.status, seat.wants_pause)
        self.changed(in_public=self._seat_changed)
        self.referee = self.referee or self._referee()
        self._play_on()

    def add_move(self, move: Move, prompt: str | None = None) -> None:
        """Before the start, only a game master's notes come here, and they are legal at any time."""
        if self.referee:
            self.referee.play(move)
        self.moves.append((move, prompt))
        self.changed()
        self._play_on()

    def _play_on(self) -> None:
        late = [name for name, seat in self.seats.items() if seat.late_strike]
        self._play_unattended(partial(unattended.play_on, late_strikers=late, computers=list(self.computers)))

    def play_for_the_absent(self, play: Unattended) -> None:
        self._play_unattended(play)
        self._play_on()

    def _play_unattended(self, play: Unattended) -> None:
        if not self.referee:
            return
        orders, prompts = {name: seat.orders for name, seat in self.seats.items() if seat.orders}, {}
        for at, prompt, line in play(self.referee, self.proof.roll, orders):
            prompts[at] = prompt
            if line:
                with suppress(Full):
                    self.thread.add(Post(self.referee.moves[at].seat, line, at, with_move=True, id=new_id()))
        for name, left in orders.items():
            if left is not self.seats[name].orders:
                self.seats[name] = self.seats[name]._replace(orders=left)
        if new := list(enumerate(self.referee.moves))[len(self.moves) :]:
            self.moves += [(move, prompts.get(at)) for at, move in new]
            self.changed()

    def close(self, how: str) -> None:
        self.closed, self.referee = how, None
        self.changed()

    def changed(self, in_public: bool = True) -> None:
        """Watchers are told only of what the public can see, or the count of changes would betray the rest."""
        self._public_change |= in_public
        self.transaction.will_save(self)

    def save(self) -> None:
        this: dict[str, Any] = {"duel_id": self.id}
        new = list(enumerate(self.moves, 1))[self._saved_moves :]
        for name, seat in self.seats.items():
            if seat is not self._saved_seats.get(name):
                self.connection.execute(delete(seats).filter_by(**this, seat=name))
                self.connection.execute(insert(seats), this | {"seat": name} | seat.stored())
        if rows := [this | {"number": n, "text": str(move), "prompt": prompt} for n, (move, prompt) in new]:
            self.connection.execute(insert(moves), rows)
        self._saved_seats, self._saved_moves = dict(self.seats), len(self.moves)
        if self._public_change:
            self._publish([move for _, (move, _) in new])

    @property
    def _seen_moves(self) -> int:
        return len(self.referee.moves) - self.referee.rolls_made(None) if self.referee else 0

    def _publish(self, new_moves: list[Move]) -> None:
        public = self.referee.glance() if self.referee else self.view(PUBLIC)
        # It counts moves and not requests, or it would show that standing orders made several in one.
        self.revision += max(self._seen_moves - self._told_moves + self._seat_changed, 1)
        self._seat_changed, self._told_moves = False, self._seen_moves
        row = {"closed": self.closed, "updated": time.time(), "revision": self.revision} | summary_of(public)
        self.connection.execute(_UPDATE, {"duel": self.id} | row)
        self.transaction.publish(DuelChanged(self.id, self.revision, public, new_moves, self.stage, self._saved_result))
        self.stage, self._saved_result, self._public_change = public.stage, self.result, False
        if self.referee:
            replays.remember(self.id, self.referee)
