"""Issuing a challenge, or opening a duel as its game master."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from ... import rules
from ...engine.ruleset import Ruleset
from ...engine.terms import CLOCK_TERMS
from ...errors import IaijutsuError
from ...hall import access, challenges, notices
from ...hall.players import Player
from ...hall.table import Seat
from ...hall.tokens import new_id
from ...narration.terms import OUR_RULES, stakes_in_words
from ...sheets.ready import ready_made
from ..forms.orders import offered_orders, orders_form
from ..forms.sheet import SheetForm, form_after
from ..forms.terms import terms_from
from ..refusals import status_of
from ..visit import Visit, Visiting

router = APIRouter()


@router.api_route("/challenge", methods=["GET", "POST"])
def challenge(
    visit: Visiting, name: Annotated[str, Query(alias="rules")] = rules.DEFAULT, gm: bool = False
) -> Response:
    ruleset = rules.find(name)
    if visit.request.method == "GET":
        return _form(visit, ruleset, gm)
    try:
        return visit.redirect(f"/duels/{_issue(visit, ruleset, gm)}", sent=True)
    except IaijutsuError as problem:
        visit.form = form_after(problem, visit.form)
        return _form(visit, ruleset, gm, status_of(problem), str(problem))


@router.post("/practise")
def practise(visit: Visiting) -> Response:
    """A duel against the computer in one tap, with the player's latest character if it suits."""
    ruleset, duel_id = (
        rules.find(visit.said("rules") or rules.DEFAULT),
        new_id(visit.token, str(visit.form.multi_items())),
    )
    skill = ruleset.skills(ruleset.read_terms({}))[0]
    with visit.database.writing() as connection:
        if not challenges.exists(connection, duel_id):
            player = Player(connection, visit.token)
            own = (sheet for sheet in player.characters() if sheet.skill(skill) and not (sheet.wounds or sheet.troupe))
            sheet = next(own, next(iter(ready_made(skill).values())).sheet)
            terms = {"computer": visit.said("computer") or "adept"}
            table = challenges.issue(connection, ruleset, "practice", terms, Seat(sheet), duel_id=duel_id)
            access.grant(table, player.enrol(), table.host)
    return visit.redirect(f"/duels/{duel_id}")


def _form(visit: Visit, ruleset: Ruleset, gm: bool, status: int = 200, error: str = "") -> Response:
    with visit.database.reading() as connection:
        characters = Player(connection, visit.token).characters()
    return visit.page(
        "challenge.html",
        status,
        error=error,
        gm=gm,
        asks=ruleset.asks,
        clock_terms=CLOCK_TERMS,
        orders_form=orders_form(None, visit.form),
        ruleset=ruleset,
        rulesets=rules.RULESETS.values(),
        our_rules=OUR_RULES,
        stakes={stakes: stakes_in_words(ruleset, stakes) for stakes in ruleset.stakes},
        terms=[
            term
            for term in ruleset.terms
            if term.name not in ("game_master", "computer" * gm) and (gm or not term.needs_game_master)
        ],
        sheet_form=SheetForm(ruleset, ruleset.read_terms({}), characters, with_terms=True),
    )


def _issue(visit: Visit, ruleset: Ruleset, gm: bool) -> str:
    duel_id = new_id(visit.token, ruleset.name, str(visit.form.multi_items()))  # a double click makes one duel
    terms = terms_from(visit.form, ruleset) | {"game_master": gm}
    with visit.database.writing() as connection:
        if challenges.exists(connection, duel_id):
            return duel_id
        player, challenger = Player(connection, visit.token), None
        if not gm:
            sheet, own = SheetForm(ruleset, ruleset.read_terms(terms), player.characters(), with_terms=True).read(
                visit.form
            )
            challenger = Seat(sheet, late_strike=bool(visit.said("late-strike")), orders=offered_orders(visit.form))
            if own:
                player.remember(sheet)
        table = challenges.issue(
            connection, ruleset, visit.said("stakes"), terms, challenger, visit.said("say"), duel_id
        )
        access.grant(table, player.enrol(), table.host)
        notices.subscribe(table, table.host, visit.notice_wishes, visit.settings, visit.site)
    return duel_id
