"""One stored duel, for the length of one transaction."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from .. import rules
from ..duel import play_on
from ..engine.moves import DUELISTS, GM, PUBLIC, ROLL_VERBS, A, Move
from ..engine.proof import Proof, agreed, fingerprint
from ..engine.record import write_record
from ..engine.referee import Post, Referee, challenge_view
from ..engine.terms import NOBODY
from ..engine.view import View
from ..errors import IaijutsuError
from ..narration.story import state_of_play, title
from ..sheets import Sheet
from ..sheets.reader import read_sheet
from ..strategy.orders import Orders, ordered_move, read_orders
from ..text import one_line
from . import turns
from .database import Database
from .errors import NotFound, TooLate
from .schema import duels, moves, posts, seats
from .tokens import new_id

POST_LIMIT = 5_000
SEED_LIMIT = 200
SEATED, OFFERED, RETURNED = "seated", "offered", "returned"


class Seat(NamedTuple):
    sheet: Sheet
    status: str = SEATED
    note: str = ""
    late_strike: bool = False
    orders: Orders | None = None
    wants_pause: bool = False


class Table:
    def __init__(self, connection: Connection, duel_id: str) -> None:
        def rows(table: Any, *order: Any) -> Any:
            return connection.execute(select(table).where(table.c.duel_id == duel_id).order_by(*order))

        found = duel_id.isalnum() and connection.execute(select(duels).where(duels.c.id == duel_id)).first()
        if not found:
            raise NotFound("There is no such duel. Check that the whole link was copied.")
        self.connection, self.id, self.row = connection, duel_id, found
        self.ruleset = rules.find(found.rules, found.rules_version)
        self.terms = self.ruleset.read_terms(found.terms)
        self.closed: str | None = found.closed
        self.proof = Proof(**found.proof)
        self.mover: str | None = None  # who is at the table just now, and so needs no notice
        self._stage: str = found.stage
        self.revision: int = found.revision
        self.seats = {
            row.seat: Seat(
                read_sheet(row.sheet),
                row.status,
                row.note,
                row.late_strike,
                None if row.orders is None else read_orders(row.orders),
                row.wants_pause,
            )
            for row in rows(seats, "seat")
        }
        self.posts = [
            Post(row.seat, row.text, row.at, row.with_move, row.edited, row.id) for row in rows(posts, "number")
        ]
        self.moves: list[tuple[Move, str | None]] = [
            (Move.parse(row.text), row.prompt) for row in rows(moves, "number")
        ]
        self.referee = self._referee()

    def _referee(self) -> Referee | None:
        if self.closed or [seat.status for seat in self.seats.values()] != [SEATED, SEATED]:
            return None
        referee = Referee(
            self.ruleset, self.row.stakes, self.terms, {seat: self.seats[seat].sheet for seat in DUELISTS}
        )
        for move, _ in self.moves:
            referee.play(move)
        return referee

    @property
    def host(self) -> str:
        """Who issued the challenge."""
        return GM if self.terms["game_master"] else A

    @property
    def has_computer(self) -> bool:
        return self.terms["computer"] != NOBODY

    @property
    def people(self) -> tuple[str, ...]:
        return (A,) if self.has_computer else DUELISTS

    @property
    def paused(self) -> bool:
        return all(seat in self.seats and self.seats[seat].wants_pause for seat in self.people)

    @property
    def empty_seats(self) -> list[str]:
        return [] if self.closed else [s for s in DUELISTS if s not in self.seats or self.seats[s].status == RETURNED]

    @property
    def offered_seats(self) -> list[str]:
        return [] if self.closed else [name for name, seat in self.seats.items() if seat.status == OFFERED]

    def returned_note(self, seat: str) -> str | None:
        return self.seats[seat].note if seat in self.seats and seat in self.empty_seats else None

    def started(self) -> Referee:
        if not self.referee:
            raise TooLate(f"This challenge was {self.closed}." if self.closed else "This duel has not started yet.")
        return self.referee

    def view(self, reader: str) -> View:
        if self.referee:
            return self.referee.view(reader, self.posts)
        stage = self.closed or ("approval" if self.offered_seats else "challenge")
        waiting = self.empty_seats + [GM] * bool(self.offered_seats)
        sheets = {name: seat.sheet for name, seat in self.seats.items()}
        return challenge_view(self.ruleset, self.row.stakes, self.terms, sheets, reader, self.posts, stage, waiting)

    def record(self, reader: str, address: str) -> str:
        referee = self.started()
        return write_record(referee, self.posts, reader, address=address, proof=self.proof.revealed(referee, reader))

    def commitments(self) -> dict[str, Any]:
        """What everyone may know of the proof."""
        sheets = {name: seat.sheet for name, seat in self.seats.items() if seat.status == SEATED}
        published = self.proof.published(agreed(self.ruleset, self.row.stakes, self.terms), sheets)
        published["fingerprint"] = fingerprint(published)
        if self.referee and self.referee.state.over:
            published["seal"] = self.proof.revealed(self.referee, GM)["checks"][-1]
        return published

    def wants_seed(self, seat: str) -> bool:
        rolled = any(move.verb in ROLL_VERBS for move, _ in self.moves)
        return seat in DUELISTS and not (rolled or self.closed or self.proof.seeds.get(seat))

    def add_seed(self, seat: str, seed: str) -> None:
        """A seat's first seed stands, and one that comes after the first roll is too late to count."""
        if seed and one_line(seed, "A seed", IaijutsuError, SEED_LIMIT) and self.wants_seed(seat):
            self.proof = self.proof._replace(seeds={**self.proof.seeds, seat: seed})
            self.connection.execute(update(duels).where(duels.c.id == self.id).values(proof=self.proof._asdict()))

    def set_seat(self, name: str, seat: Seat) -> None:
        self.connection.execute(delete(seats).where(seats.c.duel_id == self.id, seats.c.seat == name))
        values = seat._asdict() | {"sheet": seat.sheet.as_dict(), "orders": seat.orders and seat.orders.model_dump()}
        self.connection.execute(insert(seats).values(duel_id=self.id, seat=name, **values))
        self.seats[name] = seat
        if not self.referee and (referee := self._referee()):
            self.referee = referee
            self.play_on()

    def add_move(self, move: Move, prompt: str | None = None) -> None:
        """Before the start, only a game master's notes come here, and they are legal at any time."""
        if self.referee:
            self.referee.play(move)
        self._store([(move, prompt)])
        self.play_on()

    def play_on(self) -> None:
        """Dice, forced moves and standing orders, until a person is needed."""
        while referee := self.referee:
            late = [name for name, seat in self.seats.items() if seat.late_strike]
            play_on(referee, self.proof.roll, late, [name for name in DUELISTS if self._is_away(name)])
            self._store([(move, None) for move in referee.moves[len(self.moves) :]])
            if not any(self._obey(referee, seat) for seat in referee.waiting):
                return

    def _is_away(self, seat: str) -> bool:
        orders, state = self.seats[seat].orders, self.started().state
        return bool(orders and not (orders.call_back and state.struck))

    def _obey(self, referee: Referee, name: str) -> bool:
        seat = self.seats.get(name)
        move = seat and seat.orders and not referee.roll_due() and ordered_move(seat.orders, referee.view(name))
        if not (seat and seat.orders and move):
            return False
        # It is stored just as a move by hand is, so that nothing shows which it was.
        made, prompt, at = Move.parse(f"{name} {move}"), referee.prompt_id(name), len(self.moves)
        referee.play(made)
        self._store([(made, prompt)])
        line, rest = seat.orders.speak(move)
        if line and len(self.posts) < POST_LIMIT:
            self.set_seat(name, seat._replace(orders=rest))
            self.add_post(Post(name, line, at, with_move=True, id=new_id()))
        return True

    def _store(self, made: list[tuple[Move, str | None]]) -> None:
        numbered = enumerate(made, len(self.moves) + 1)
        if rows := [
            {"duel_id": self.id, "number": n, "text": str(move), "prompt": prompt} for n, (move, prompt) in numbered
        ]:
            self.connection.execute(insert(moves), rows)
        self.moves += made

    def add_post(self, post: Post) -> None:
        if len(self.posts) >= POST_LIMIT:
            raise IaijutsuError(
                f"This duel has reached the limit of {POST_LIMIT:,} posts. Moves without prose still work."
            )
        self.posts.append(post)
        self.connection.execute(
            insert(posts).values(duel_id=self.id, number=len(self.posts), created=time.time(), **vars(post))
        )

    def rewrite_post(self, post: Post, text: str) -> None:
        self.posts[self.posts.index(post)] = replace(post, text=text, edited=True)
        where = posts.c.duel_id == self.id, posts.c.id == post.id
        self.connection.execute(update(posts).where(*where).values(text=text, edited=True))

    def announce(self) -> None:
        """After a change that the public can see: write the summary, which also tells the watchers."""
        view = self.view(PUBLIC)
        self.revision += 1
        summary = {
            "stage": view.stage,
            "waiting": ",".join(view.waiting),
            "title": title(view),
            "summary": state_of_play(view),
        }
        changes = update(duels).values(closed=self.closed, updated=time.time(), revision=self.revision, **summary)
        self.connection.execute(changes.where(duels.c.id == self.id))
        turns.keep_up(self, view, ended=not view.waiting and view.stage != self._stage)
        self._stage = view.stage


@contextmanager
def looking_at(database: Database, duel_id: str) -> Iterator[Table]:
    with database.reading() as connection:
        yield Table(connection, duel_id)


@contextmanager
def sitting_at(database: Database, duel_id: str) -> Iterator[Table]:
    """To change a duel. Any error undoes the whole of it."""
    with database.writing() as connection:
        yield Table(connection, duel_id)
