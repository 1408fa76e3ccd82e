"""A duel outside any campaign."""

from serving import REN, ApiDuel

from iaijutsu import sheet
from iaijutsu.server.duels.challenges import Entrance
from iaijutsu.server.notices.receivers import Wishes
from iaijutsu.strategy.orders import Orders

from . import ANYONE, FORM_SHEET, SEATED, row


def prepare(world):
    server = world.server
    duel, over = ApiDuel(server, stakes="first-blood", game_master=True, clock="1d"), ApiDuel(server, game_master=True)
    waiting = ApiDuel(server, game_master=True, approve_sheets=True, accept=False)
    waiting.accept("a", REN)
    over.play("a forfeit; a open; b open")
    post = duel.send("POST", "/posts", "a", say="Mine.").json()["events"][-1]["id"]
    for each in (duel, over, waiting):
        world.give(**each.tokens)
    world.give(invited=waiting.invites["b"], other=ApiDuel(server).tokens["a"])
    world.place(duel=duel.id, over=over.id, waiting=waiting.id, post=post, seat="a", link=duel.tokens["b"])


def button(duel, do, **more):
    return f"POST /duels/{{{duel}}}", {"do": do, "sure": "yes", **more}


ASSESS = {"a1/assess": "assess", "prompt": "a1", "as": "a"}
# fmt: off
ROWS = [
    row("duels.challenges.accept", "invited gm", lambda p: (p.waiting, "b", Entrance(sheet(REN))), ("POST /api/duels/{waiting}/accept", {"sheet": REN}), button("waiting", "accept:b", **FORM_SHEET)),
    row("duels.challenges.decline", "invited gm", lambda p: (p.waiting, "b"), ("POST /api/duels/{waiting}/decline", {}), button("waiting", "decline:b")),
    row("duels.challenges.withdraw", "gm", lambda p: (p.waiting,), "POST /api/duels/{waiting}/withdraw", button("waiting", "withdraw")),
    row("duels.challenges.review_sheet", "gm", lambda p: (p.waiting, "a", True), ("POST /api/duels/{waiting}/seats/{seat}/review", {"approve": True}), button("waiting", "approve:a")),
    row("duels.challenges.make_links", SEATED, lambda p: (p.duel,), "POST /api/duels/{duel}/links", button("duel", "links")),
    row("duels.challenges.reissue_link", "gm", lambda p: (p.duel, "a"), "POST /api/duels/{duel}/seats/{seat}/reissue", button("duel", "reissue:a")),
    row("duels.rematches.rematch", SEATED, lambda p: (p.over,), "POST /api/duels/{over}/rematch", button("over", "rematch")),
    row("duels.moves.move", "a gm", lambda p: (p.duel, "a1", "assess", "", "a"), ("POST /api/duels/{duel}/moves", {"prompt": "a1", "move": "assess", "seat": "a"}), button("duel", "move:a1/assess", **ASSESS)),
    row("duels.posts.post", SEATED, lambda p: (p.duel, "Hello."), ("POST /api/duels/{duel}/posts", {"say": "Hello."}), button("duel", "post", say="Hello.")),
    row("duels.posts.own_post", "a", lambda p: (p.duel, p.post), "GET /duels/{duel}/posts/{post}"),
    row("duels.posts.edit", "a", lambda p: (p.duel, p.post, "New."), ("PUT /api/duels/{duel}/posts/{post}", {"say": "New."}), ("POST /duels/{duel}/posts/{post}", {"say": "New."})),
    row("duels.posts.erase", "a", lambda p: (p.duel, p.post), "DELETE /api/duels/{duel}/posts/{post}", ("POST /duels/{duel}/posts/{post}", {"do": "erase", "sure": "yes"})),
    row("duels.posts.erase_all", SEATED, lambda p: (p.duel,), "DELETE /api/duels/{duel}/posts"),
    row("duels.away.preview_orders", "a b", lambda p: (p.duel, Orders()), ("POST /api/duels/{duel}/orders/preview", {})),
    row("duels.away.give_orders", "a b", lambda p: (p.duel, Orders()), ("PUT /api/duels/{duel}/orders", {}), "DELETE /api/duels/{duel}/orders", button("duel", "orders:off")),
    row("duels.away.give_orders", "a gm", lambda p: (p.duel, None, "a"), button("duel", "orders:off", **{"as": "a"})),
    row("duels.away.ask_for_late_strike", "a b", lambda p: (p.duel, True), ("PUT /api/duels/{duel}/late-strike", {"late_strike": True}), button("duel", "late-strike:on")),
    row("duels.away.add_seed", "a b", lambda p: (p.duel, "heron"), ("PUT /api/duels/{duel}/seed", {"seed": "heron"}), ("POST /duels/{duel}/seed", {"seed": "heron"})),
    row("duels.away.add_seed", "a", lambda p: (p.duel, "heron", "a"), ("POST /duels/{duel}/seed", {"seed": "heron", "as": "a"})),
    row("duels.away.ask_for_pause", "a b", lambda p: (p.duel, True), ("PUT /api/duels/{duel}/pause", {"pause": True}), button("duel", "pause:on")),
    row("duels.away.ask_for_notices", SEATED, lambda p: (p.duel, Wishes()), ("PUT /api/duels/{duel}/notices", {}), button("duel", "notices")),
    # What these show depends on who asks, which the tests of secrets cover.
    row("duels.seen.see_duel", ANYONE, lambda p: (p.duel,), "GET /api/duels/{duel}", "GET /api/duels/{duel}/posts", "GET /api/duels/{duel}/dice", "GET /api/duels/{duel}/notices", "GET /api/duels/{duel}/events", "GET /duels/{duel}", "GET /duels/{waiting}", "GET /duels/{duel}/live"),
    row("duels.seen.see_duel", "a gm", lambda p: (p.duel, "a"), "GET /api/duels/{duel}?seat=a", "GET /api/duels/{duel}/dice?seat=a", "GET /api/duels/{duel}/events?seat=a", "GET /api/duels/{duel}/secrets?seat=a"),
    row("advised.own_view", "a b", lambda p: (p.duel,)),
    row("duels.seen.public_story", ANYONE, lambda p: (p.duel,), "GET /api/duels/{duel}/export", "GET /duels/{duel}/export"),
    row("duels.seen.record", ANYONE, lambda p: (p.duel,), "GET /api/duels/{duel}/record", "GET /duels/{duel}/record", "GET /duels/{over}/verify"),
    row("searches.advise", "a b", lambda p: (p.duel,), "GET /api/duels/{duel}/advice"),
    row("searches.review_duel", ANYONE, lambda p: (p.over,), "GET /duels/{over}/review", "GET /api/duels/{over}/review"),
]
