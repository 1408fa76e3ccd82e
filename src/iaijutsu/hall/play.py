"""During a duel: moves and prose."""

from dataclasses import replace

from ..engine.moves import DUELISTS, GM, PUBLIC, Move
from ..engine.referee import OPENING, Post
from ..errors import IaijutsuError, IllegalMove
from ..rules.phases.game_master import NOTES
from ..text import prose
from .errors import NotFound, NotYours, TooLate
from .table import Table
from .tokens import new_id

MOVED_ON = "The duel has moved on since you last looked, so that move was not made."


def move(table: Table, by: str, seat: str, prompt: str | None, text: str, say: str = "") -> None:
    """`by` sends a move for `seat`: their own, unless they are the game master. Sent twice, it acts once."""
    referee, words = table.started(), prose(say)
    made = Move.parse(f"{seat} {text}")
    if by != GM and (seat != by or made.by_gm):
        raise NotYours("Only a game master can move for someone else.")
    if seat == GM and made.verb in NOTES:
        raise IllegalMove(f"“{made.verb}” is written by the table when that is done, and is not sent as a move.")
    made = replace(made, by_gm=seat != by)
    out_of_turn = made.verb in referee.aside_verbs(seat)
    if _repeats(table, made, prompt, out_of_turn):
        post(table, by, words, prompt or made.verb)
        return
    if not out_of_turn and seat in referee.waiting and prompt != referee.prompt_id(seat):
        raise TooLate(MOVED_ON) if prompt else IllegalMove("Send the id of the prompt that this move answers.")
    at = len(table.moves)
    try:
        table.add_move(made, prompt)
    except IllegalMove as problem:
        if not out_of_turn and seat not in referee.waiting:
            raise TooLate(str(problem)) from None
        raise
    if words:
        table.add_post(
            Post(by, words, at, with_move=True, id=_post_id(table, by, words, prompt or made.verb, fresh=True))
        )
    table.announce()


def _repeats(table: Table, made: Move, prompt: str | None, out_of_turn: bool) -> bool:
    own = [(each, answered) for each, answered in table.moves if each.seat == made.seat]
    if prompt:
        earlier = next((each for each, answered in own if answered == prompt), None)
        if earlier and not earlier.says_the_same(made):
            raise TooLate(f"You had already made that choice: “{' '.join((earlier.verb, *earlier.words))}” stands.")
        return bool(earlier)
    # With no prompt, only a move that can be made just once (a forfeit) can be known for a repeat.
    return bool(own) and not out_of_turn and own[-1] == (made, None) and not made.words


def _post_id(table: Table, seat: str, text: str, key: str, fresh: bool = False) -> str:
    same = new_id(table.id, seat, key, text) if key else new_id()
    return new_id() if fresh and any(each.id == same for each in table.posts) else same


def post(table: Table, seat: str, text: str, key: str = "") -> None:
    """Prose without a move. The same text with the same key is posted once."""
    if not (text := prose(text)):
        return
    post_id = _post_id(table, seat, text, key)
    if all(each.id != post_id for each in table.posts):
        table.add_post(Post(seat, text, len(table.moves) if table.referee else OPENING, id=post_id))
        table.announce()


def post_alone(table: Table, seat: str, text: str, key: str) -> None:
    if not prose(text):
        raise IaijutsuError("There is nothing to post yet. Write your lines first.")
    post(table, seat, text, key)


def own_post(table: Table, roles: set[str], post_id: str) -> Post:
    found = next((each for each in table.posts if each.id == post_id and each.seat in roles), None)
    if not found:
        raise NotFound("You have no such post in this duel. Only its author can edit a post.")
    return found


def edit(table: Table, roles: set[str], post_id: str, text: str) -> None:
    found, text = own_post(table, roles, post_id), prose(text)
    if not text:
        raise IaijutsuError("A post cannot be empty.")
    if text != found.text:
        table.rewrite_post(found, text)
        if any(event.get("id") == post_id for event in table.view(PUBLIC).events):
            table.announce()


def ask_for_late_strike(table: Table, seat: str, wanted: bool) -> None:
    if seat not in DUELISTS or seat not in table.seats:
        raise NotYours("Only a duelist can ask for the late strike.")
    table.set_seat(seat, table.seats[seat]._replace(late_strike=wanted))
