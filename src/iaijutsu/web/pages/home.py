"""The home page, my characters, and following a link."""

from fastapi import APIRouter, Response

from ... import rules
from ...errors import IaijutsuError
from ...hall import access, notices
from ...hall.errors import NotFound
from ...hall.players import Player
from ...hall.table import Table
from ...narration.sheet import sheet_in_words
from ..forms.sheet import SheetForm
from ..refusals import status_of
from ..visit import Visiting

router = APIRouter()


@router.api_route("/", methods=["GET", "HEAD"])
def home(visit: Visiting) -> Response:
    with visit.database.reading() as connection:
        player = Player(connection, visit.token)
        duels, sheets = player.duels(), player.characters()
    characters = [(sheet.name, sheet_in_words(sheet.as_dict())) for sheet in sheets]
    return visit.page("home.html", duels=duels, characters=characters, rulesets=rules.RULESETS.values())


@router.api_route("/join/{token}", methods=["GET", "HEAD"])
def follow_link(visit: Visiting, token: str) -> Response:
    """The browser keeps the role and goes on to the public address, so the token never rests in the address bar."""
    with visit.database.writing() as connection:
        duel_id, role = access.follow(connection, token)
        if visit.request.method == "GET":
            access.admit(Table(connection, duel_id), Player(connection, visit.token), role)
    return visit.redirect(f"/duels/{duel_id}")


@router.api_route("/confirm/{token}", methods=["GET", "POST"])
def confirm_address(visit: Visiting, token: str) -> Response:
    if visit.request.method == "GET":
        return visit.page("confirm_mail.html")
    with visit.database.writing() as connection:
        return visit.redirect(f"/duels/{notices.confirm(connection, token)}")


@router.api_route("/character", methods=["GET", "POST"])
def character(visit: Visiting, name: str) -> Response:
    ruleset = rules.find("l5r4")  # its form has a box for the most things
    sheet_form = SheetForm(ruleset, ruleset.read_terms({}))
    if visit.request.method == "GET":
        with visit.database.reading() as connection:
            found = [sheet for sheet in Player(connection, visit.token).characters() if sheet.name == name]
        if not found:
            raise NotFound("This browser remembers no character of that name.")
        return visit.page("character.html", name=name, sheet_form=sheet_form, form=sheet_form.filled(found[0]))
    try:
        with visit.database.writing() as connection:
            player = Player(connection, visit.token)
            player.forget(name)
            if visit.said("do") != "forget":
                player.remember(sheet_form.read(visit.form)[0])
    except IaijutsuError as problem:
        return visit.page("character.html", status_of(problem), name=name, sheet_form=sheet_form, error=str(problem))
    return visit.redirect("/#characters")
