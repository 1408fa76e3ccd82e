"""A duelist's own secrets, comments on a duel, and a troupe's member, whom "player" plays."""

from serving import REN, ApiDuel

from iaijutsu.server.notices.receivers import Wishes

from . import ANYONE, row
from .duels import button


def prepare(world):
    duel = ApiDuel(world.server, "shiken", a=REN | {"troupe": [{"name": "Kin"}]}, game_master=True, comments=True)
    duel.play("a stand first=a; b stand")
    links = duel.send("POST", "/links", "a").json()
    world.give(**duel.tokens, player=next(token for role, token in links.items() if role.startswith("troupe")))
    world.place(troupe=duel.id, remark=duel.send("POST", "/comments", name="A crow", say="Caw.").json()["id"])


# fmt: off
ROWS = [
    row("duels.revealing.reveal", "a b", lambda p: (p.duel, "trait-void"), ("POST /api/duels/{duel}/reveal", {"secret": "trait-void"}), button("duel", "reveal", secret="trait-void")),
    row("duels.revealing.reveal", "a", lambda p: (p.duel, "trait-void", "a"), ("POST /api/duels/{duel}/reveal?seat=a", {"secret": "trait-void"}), button("duel", "reveal", secret="trait-void", **{"as": "a"})),
    row("duels.seen.see_duel", ANYONE, None, "GET /api/duels/{duel}/secrets"),
    row("duels.troupes.post_as_member", "player", lambda p: (p.troupe, "Hello."), ("POST /api/duels/{troupe}/troupe/posts", {"say": "Hello."}), button("troupe", "member-post:Kin", say="Hello.")),
    row("duels.troupes.focus_as_member", "player", lambda p: (p.troupe, 0), ("POST /api/duels/{troupe}/troupe/focus", {"after": 0}), button("troupe", "member-focus:0:Kin")),
    row("duels.troupes.ask_for_notices", "player", lambda p: (p.troupe, Wishes()), ("PUT /api/duels/{troupe}/troupe/notices", {})),
    row("duels.challenges.make_links", "a b gm player", lambda p: (p.troupe,)),
    row("duels.comments.comment", ANYONE, lambda p: (p.troupe, "A crow", "Caw."), ("POST /api/duels/{troupe}/comments", {"name": "A crow", "say": "Caw."}), button("troupe", "comment", comment="Caw.", **{"comment:name": "A crow"})),
    row("duels.comments.comment", "", lambda p: (p.duel, "A crow", "Caw."), ("POST /api/duels/{duel}/comments", {"name": "A crow", "say": "Caw."})),
    row("duels.comments.read_comments", ANYONE, lambda p: (p.troupe, 10), "GET /api/duels/{troupe}/comments"),
    row("duels.comments.remove_comment", "gm", lambda p: (p.troupe, p.remark), "DELETE /api/duels/{troupe}/comments/{remark}", button("troupe", "remove-comment:{remark}")),
]
