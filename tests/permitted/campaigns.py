"""A campaign, its characters, its duels and its tournaments."""

from io import BytesIO

from campaigning import ApiCampaign, entrant

from iaijutsu import sheet
from iaijutsu.brackets.plan import read_plan
from iaijutsu.rules import find
from iaijutsu.server.campaigns.duels import Arrangement
from iaijutsu.server.campaigns.founding import Description
from iaijutsu.server.campaigns.ledger import Line
from iaijutsu.server.duels.challenges import Entrance
from iaijutsu.sheets.roster import Entry

from . import ANYONE, FORM_SHEET, GMS, PLAYERS, row


def prepare(world):
    game = world.game = ApiCampaign(world.server, ["Ren", "Sora", "Taka"], rules="l5r4", stakes="practice")
    links = {
        kind: game("POST", "/links", "gm", role=role)["token"]
        for kind, role in (("invited", "sign-up"), ("co-gm", "co-gm"))
    }
    world.give(a=game.tokens["Ren"], b=game.tokens["Sora"], player=game.tokens["Taka"], gm=game.tokens["gm"], **links)
    world.give(other=ApiCampaign(world.server).tokens["gm"])
    ren, sora = game.ids["Ren"], game.ids["Sora"]
    running, planned = (game("POST", "/tournaments", "gm")["id"] for _ in range(2))
    match = game("POST", f"/api/tournaments/{running}/start", "gm", entrants=[ren, sora])["matches"][0]["duel"]
    mark = game("PUT", f"/characters/{ren}/sheet", "Ren", sheet=entrant("Ren", armor="light")["sheet"])["mark"]
    challenge = game("POST", "/duels", "Ren", a=ren, b=sora)["id"]
    world.place(campaign=game.id, ren=ren, sora=sora, taka=game.ids["Taka"], mark=mark)
    world.place(running=running, planned=planned, match=match, challenge=challenge)


API, PAGE = "/api/campaigns/{campaign}", "/campaigns/{campaign}"
REN = "/characters/{ren}"
YUKI, PLAN = Entry(sheet({"name": "Yuki"}), "", ""), read_plan({"name": "Mine"})
LINE = {"what": "glory", "amount": 9, "why": "Mine"}
NAMED = {"name": "Mine", "stakes": "practice"}
# fmt: off
ROWS = [
    row("campaigns.founding.change_terms", GMS, lambda p: (p.campaign, Description("Mine", find("l5r4"), "death", {})), (f"PATCH {API}", NAMED), (f"POST {PAGE}/terms", NAMED)),
    row("campaigns.days.new_day", GMS, lambda p: (p.campaign, 1), (f"POST {API}/days", {}), (f"POST {PAGE}", {"do": "new-day", "day": 1})),
    row("campaigns.links.see_links", PLAYERS, lambda p: (p.campaign,), f"GET {API}/links", f"GET {PAGE}/links"),
    row("campaigns.links.make_links", PLAYERS, lambda p: (p.campaign,), (f"POST {PAGE}/links", {"do": "make"})),
    row("campaigns.links.make_links", GMS, lambda p: (p.campaign, "co-gm"), (f"POST {API}/links", {"role": "co-gm"})),
    row("campaigns.links.make_links", "gm", lambda p: (p.campaign, "gm"), (f"POST {API}/links", {"role": "gm"})),
    row("campaigns.links.reissue_link", GMS, lambda p: (p.campaign, "sign-up"), (f"POST {API}/links/reissue", {"role": "sign-up"}), (f"POST {PAGE}/links", {"role": "sign-up", "sure": "yes"})),
    row("campaigns.links.reissue_link", "gm", lambda p: (p.campaign, "co-gm"), (f"POST {API}/links/reissue", {"role": "co-gm"}), (f"POST {PAGE}/links", {"role": "co-gm", "sure": "yes"})),
    row("campaign_files.exporting.export", GMS, lambda p: (p.campaign, BytesIO()), f"GET {API}/export", f"GET {PAGE}/export"),
    row("campaigns.roster.remarks_on", GMS, lambda p: (p.campaign, [YUKI])),
    row("campaigns.roster.add_roster", GMS, lambda p: (p.campaign, [YUKI]), (f"POST {API}/roster", {"roster": "Name,Void\nYuki,3"}), (f"POST {PAGE}/roster", {"roster": "Name,Void\nYuki,3"})),
    row("campaigns.roster.clear_notes", GMS, lambda p: (p.campaign,), f"DELETE {API}/roster/notes", (f"POST {PAGE}", {"do": "clear-notes"})),
    row("campaigns.roster.add_character", f"invited {PLAYERS}", lambda p: (p.campaign, YUKI), (f"POST {API}/characters", entrant("Yuki")), (f"POST {PAGE}/characters/new", FORM_SHEET)),
    row("campaigns.roster.change_sheet", f"a {GMS}", lambda p: (p.campaign, p.ren, YUKI.sheet), (f"PUT {API}{REN}/sheet", {"sheet": {"name": "Ren"}}), (f"POST {PAGE}{REN}/sheet", FORM_SHEET)),
    row("campaigns.roster.review_sheet", GMS, lambda p: (p.campaign, p.ren, p.mark, True), (f"POST {API}{REN}/review", {"mark": "{mark}", "approve": True}), (f"POST {PAGE}{REN}", {"do": "approve", "mark": "{mark}"})),
    row("campaigns.roster.would_change_link", GMS, lambda p: (p.campaign, p.ren, "pine")),
    row("campaigns.roster.hand_over", GMS, lambda p: (p.campaign, p.ren, "pine", ""), (f"PATCH {API}{REN}", {"player": "pine"}), (f"POST {PAGE}{REN}", {"do": "hand-over", "player": "pine", "sure": "yes"})),
    row("campaigns.roster.retire", GMS, lambda p: (p.campaign, p.ren, True), (f"PATCH {API}{REN}", {"retired": True}), (f"POST {PAGE}{REN}", {"do": "retire", "sure": "yes"})),
    row("campaigns.ledger.amend", GMS, lambda p: (p.campaign, p.ren, Line(**LINE)), (f"POST {API}{REN}/ledger", LINE), (f"POST {PAGE}{REN}", {"do": "amend", **LINE})),
    row("campaigns.duels.arrange", f"a {GMS}", lambda p: (p.campaign, "new", Arrangement([p.ren, p.sora])), (f"POST {API}/duels", {"a": "{ren}", "b": "{sora}"}), (f"POST {PAGE}/duel", {"a": "{ren}", "b": "{sora}", "stakes": "practice"})),
    row("campaigns.duels.answer", f"b {GMS}", lambda p: (p.challenge, Entrance()), ("POST /api/duels/{challenge}/accept", {}), ("POST /duels/{challenge}", {"do": "accept:b"})),
    row("campaigns.duels.sheet_to_answer_with", f"b {GMS}", lambda p: (p.challenge,)),
    row("duels.challenges.accept", "", lambda p: (p.challenge, "b", Entrance(YUKI.sheet)), ("POST /api/duels/{challenge}/accept", {"sheet": {"name": "Yuki"}})),
    row("duels.moves.move", f"a {GMS}", lambda p: (p.match, "a1", "assess", "", "a"), ("POST /api/duels/{match}/moves", {"prompt": "a1", "move": "assess", "seat": "a"})),
    row("duels.seen.see_duel", f"a {GMS}", lambda p: (p.match, "a"), "GET /api/duels/{match}?seat=a"),
    row("campaigns.seen.see_campaign", ANYONE, lambda p: (p.campaign,), f"GET {API}", f"GET {API}/events", f"GET {PAGE}", f"GET {PAGE}/live"),
    row("campaigns.seen.see_as_game_master", GMS, lambda p: (p.campaign,), f"GET {PAGE}/terms", f"GET {PAGE}/roster", f"GET {PAGE}/tournament"),
    row("campaigns.seen.see_to_arrange", PLAYERS, lambda p: (p.campaign,), f"GET {PAGE}/duel"),
    row("campaigns.seen.see_to_offer", f"invited {PLAYERS}", lambda p: (p.campaign,), f"GET {PAGE}/characters/new"),
    row("campaigns.seen.usual_duel", ANYONE, lambda p: (p.campaign,), f"GET {API}/terms"),
    row("campaigns.seen.list_duels", ANYONE, lambda p: (p.campaign,), f"GET {API}/duels"),
    row("campaigns.seen.see_character", ANYONE, lambda p: (p.campaign, p.ren), f"GET {API}{REN}", f"GET {API}{REN}/dice", f"GET {PAGE}{REN}"),
    row("campaigns.seen.see_ledger", f"a {GMS}", lambda p: (p.campaign, p.ren), f"GET {API}{REN}/ledger"),
    row("campaigns.seen.see_sheet_to_edit", f"a {GMS}", lambda p: (p.campaign, p.ren), f"GET {PAGE}{REN}/sheet"),
    row("tournaments.directing.hold", GMS, lambda p: (p.campaign, "new", PLAN), (f"POST {API}/tournaments", {}), (f"POST {PAGE}/tournament", NAMED)),
    row("tournaments.directing.replan", GMS, lambda p: (p.planned, PLAN), ("PUT /api/tournaments/{planned}", {}), ("POST /tournaments/{planned}/terms", NAMED)),
    row("tournaments.directing.call_off", GMS, lambda p: (p.planned,), "DELETE /api/tournaments/{planned}", ("POST /tournaments/{planned}", {"do": "call-off", "sure": "yes"})),
    row("tournaments.directing.start", GMS, lambda p: (p.planned,), "POST /api/tournaments/{planned}/start", ("POST /tournaments/{planned}", {"do": "start", "entrant": ["{ren}", "{sora}"]})),
    row("tournaments.directing.withdraw", f"a {GMS}", lambda p: (p.running, p.ren), ("POST /api/tournaments/{running}/withdraw", {"name": "Ren"}), ("POST /tournaments/{running}", {"do": "withdraw:{ren}", "sure": "yes"})),
    row("tournaments.directing.go_on_without", GMS, lambda p: (p.running, p.ren, p.match, True), ("POST /api/tournaments/{running}/absence", {"name": "Ren", "duel": "{match}"}), ("POST /tournaments/{running}/desk", {"do": "forfeit:{ren}:{match}", "sure": "yes"})),
    row("tournaments.seen.see_tournament", ANYONE, lambda p: (p.running,), "GET /api/tournaments/{running}", "GET /api/tournaments/{running}/matches", "GET /api/tournaments/{running}/export", "GET /tournaments/{running}", "GET /tournaments/{running}/export"),
    row("tournaments.seen.see_to_replan", GMS, lambda p: (p.planned,), "GET /tournaments/{planned}/terms"),
    row("tournaments.seen.delays", GMS, lambda p: (p.running,), "GET /tournaments/{running}/desk"),
    row("tournaments.seen.contenders", GMS, lambda p: (p.running,)),
    row("searches.title_chances", GMS, lambda p: (p.running,), "GET /api/tournaments/{running}/chances", "GET /api/tournaments/{running}/estimate", "GET /tournaments/{running}/chances"),
]
