"""The computer's seat."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ..engine.moves import B
from ..engine.view import View
from ..strategy.policies import computer_move
from . import play
from .database import Database
from .errors import TooLate
from .table import Table, looking_at, sitting_at

Think = Callable[[Callable[[View], str], View], str]


@contextmanager
def caught_up(database: Database, duel_id: str, think: Think) -> Iterator[Table]:
    """To look at a duel once the computer has made any move that it owes.

    It thinks outside any transaction, and whenever the duel is looked at, so a crash cannot leave it owing.
    """
    while True:
        with looking_at(database, duel_id) as table:
            referee = table.referee if table.has_computer else None
            if not (referee and (B in referee.waiting or "open" in referee.aside_verbs(B))):
                yield table
                return
            view = table.view(B)
        # It has nothing to hide afterwards, so its player can always have a review.
        prompt, move = (view.prompt.id, think(computer_move, view)) if view.prompt else (None, "open")
        with suppress(TooLate), sitting_at(database, duel_id) as table:
            play.move(table, B, B, prompt, move)
