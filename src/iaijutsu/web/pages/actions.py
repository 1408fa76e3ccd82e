"""What each button on the duel's page does."""

from typing import NamedTuple

from ...engine.moves import DUELISTS, GM
from ...errors import IllegalMove
from ...narration.choices import asides, choices
from ...narration.offers import refusal_of
from ...narration.orders import orders_of_an_entrant
from ...narration.revealing import own_secrets, revealed_in_words
from ...narration.voice import Voice
from ...server import story_webhooks
from ...server.campaigns import duels as in_campaign
from ...server.duels import away, challenges, comments, moves, posts, rematches, revealing, troupes
from ...server.duels.seen import SeenDuel
from ...server.notices.receivers import Wishes
from ...sheets import Sheet
from ...strategy.orders import Orders
from ...text import whole_number
from ..forms.move import move_from
from ..forms.orders import offered_orders, orders_from
from ..forms.sheet import SheetForm
from ..visit import Visit
from .answering import unknown_button
from .notices import story_webhook_from


class Done(NamedTuple):
    duel_id: str
    took_prose: bool = False
    anchor: str = "now"
    seat: str = ""  # to stay in, for one who has several; otherwise whichever must move
    page: str = ""  # under the duel's address


def sheet_form(seen: SeenDuel) -> SheetForm:
    view = seen.view
    rivals = [side.get("name", "") for seat, side in view.sides.items() if seat not in seen.open_seats]
    return SheetForm(Voice(view).ruleset, view.terms, seen.characters, rivals[0] if rivals else "")


def act(visit: Visit, seen: SeenDuel) -> Done:
    actor, say, (action, _, what) = visit.actor, visit.said("say"), visit.said("do").partition(":")
    duel_id, seat = seen.id, seen.view.reader
    challenge = Voice(seen.view).word["challenge"]
    stay = Done(duel_id, seat=seat if len(seen.seats) > 1 else "")
    if visit.said("seed") and seen.wants_seed and action != "accept":
        away.add_seed(actor, duel_id, visit.said("seed"), seat)
    match action:
        case "accept" if what in DUELISTS:
            _accept(visit, seen, what)
            return Done(duel_id, took_prose=True)
        case "decline" if what in DUELISTS:
            visit.confirm(f"Decline this {challenge}? It cannot be taken up afterwards.", "Decline")
            challenges.decline(actor, duel_id, what, say)
            return Done(duel_id, took_prose=True)
        case "move" | "aside":
            _move(visit, seen, what, in_turn=action == "move")
            return Done(duel_id, took_prose=True)
        case "post":
            posts.post(actor, duel_id, say, visit.said("key"), seat)
            return stay._replace(took_prose=True)
        case "member-post":
            troupes.post_as_member(actor, duel_id, say, visit.said("key"), what)
            return Done(duel_id, took_prose=True)
        case "member-focus":
            after, _, name = what.partition(":")
            troupes.focus_as_member(actor, duel_id, whole_number(after) or 0, say, name)
            return Done(duel_id, took_prose=True)
        case "comment":
            name, text = visit.said("comment:name"), visit.said("comment")
            comments.comment(actor, duel_id, name, text, visit.said("key"), seat)
            return stay._replace(anchor="comments")
        case "remove-comment":
            visit.confirm("Remove this comment? It cannot be brought back.", "Remove it")
            comments.remove_comment(actor, duel_id, what)
            return stay._replace(anchor="comments")
        case "reveal":
            if secret := own_secrets(seen.view).get(visit.said("secret")):
                told = revealed_in_words(seen.view, secret)
                visit.confirm(f"Everyone will read this, and it cannot be taken back: “{told}”", "Reveal it")
            revealing.reveal(actor, duel_id, visit.said("secret"), seat)
        case "orders":
            if orders := orders_from(visit.form) if what == "on" else None:
                visit.confirm_orders(away.preview_orders(actor, duel_id, orders, seat), "Leave these orders")
            away.give_orders(actor, duel_id, orders, seat)
        case "notices" if seen.troupe and not seen.own_seats:
            troupes.ask_for_notices(actor, duel_id, visit.notice_wishes or Wishes())
        case "notices":
            away.ask_for_notices(actor, duel_id, visit.notice_wishes or Wishes(), seat)
        case "story":
            story_webhooks.set_for_duel(actor, duel_id, story_webhook_from(visit, what))
            return stay._replace(anchor="story-webhook")
        case "pause":
            away.ask_for_pause(actor, duel_id, what == "on", seat)
        case "late-strike":
            away.ask_for_late_strike(actor, duel_id, what == "on", seat)
            return stay._replace(anchor="more")
        case "withdraw":
            visit.confirm(f"Withdraw this {challenge}? Its link will stop working.", "Withdraw it")
            challenges.withdraw(actor, duel_id)
        case "review" if seen.computers:  # which has agreed already
            if not seen.view.opened:
                moves.move(actor, duel_id, None, "open", "", seat)
            return Done(duel_id, page="/review", anchor="main")
        case "rematch":
            return Done(rematches.rematch(actor, duel_id, seat).id)
        case "approve" | "return" if what in DUELISTS:
            challenges.review_sheet(actor, duel_id, what, action == "approve", visit.said(f"note.{what}"))
            return Done(duel_id)
        case "links":
            challenges.make_links(actor, duel_id)
            return stay._replace(anchor="links")
        case "reissue" if what in DUELISTS:
            shut_out = "Their old link and their browser will be shut out."
            visit.confirm(f"Issue a new link for that side? {shut_out}", "Reissue it")
            challenges.reissue_link(actor, duel_id, what)
            return Done(duel_id, anchor="links")
        case _:
            raise unknown_button()
    return stay


def _move(visit: Visit, seen: SeenDuel, chosen: str, in_turn: bool) -> None:
    view, prompt = seen.view, visit.said("prompt" if in_turn else "ruling") or None
    current = not in_turn or (view.prompt and view.prompt.id == prompt)
    move = move_from(visit.form, chosen)
    for choice in choices(view) if in_turn else asides(view):
        if current and choice.key == chosen.rpartition("/")[2]:
            if why := refusal_of(choice, move):
                raise IllegalMove(why)
            if choice.warning:
                visit.confirm(choice.warning, choice.label)
    moves.move(visit.actor, seen.id, prompt, move, visit.said("say"), view.reader)


def _accept(visit: Visit, seen: SeenDuel, seat: str) -> None:
    entrance = challenges.Entrance(None, False, visit.said("say"), visit.said("seed"), bool(visit.said("late-strike")))
    if seen.view.reader not in (seen.host, GM):  # a host who takes a seat has no such boxes for it
        entrance = entrance._replace(orders=offered_orders(visit.form), notices=visit.notice_wishes)
    if seen.setting:
        if entrance.orders:
            _confirm_orders(visit, seen, entrance.orders, in_campaign.sheet_to_answer_with(visit.actor, seen.id))
        return in_campaign.answer(visit.actor, seen.id, entrance)
    sheet, own = sheet_form(seen).read(visit.form) if seat in seen.open_seats else (None, False)
    if sheet and entrance.orders:
        _confirm_orders(visit, seen, entrance.orders, sheet)
    challenges.accept(visit.actor, seen.id, seat, entrance._replace(sheet=sheet, remember=own, replaces=visit.sure))
    return None


def _confirm_orders(visit: Visit, seen: SeenDuel, orders: Orders, sheet: Sheet) -> None:
    said = orders_of_an_entrant(orders, Voice(seen.view).ruleset, seen.view.stakes, seen.view.terms, sheet)
    visit.confirm_orders(said, "Accept with these orders")
