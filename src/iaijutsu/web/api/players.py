"""A program as a player, with the lists and the characters that a browser has."""

from dataclasses import replace
from typing import Any

from pydantic import BaseModel, Field

from ...server import home
from ...server.listings import Listing
from ...server.tokens import new_token
from ...sheets.files import given_sheet
from . import bodies
from .common import Calling, WithPassphrase, api_router
from .paging import Paged, Paging, Window

router = api_router("/api")


class DuelLine(BaseModel):
    id: str
    title: str
    rules: str = Field(description="The ruleset's title.")
    summary: str
    my_move: bool
    started: bool
    finished: bool
    presiding: bool


class Duels(Paged):
    duels: list[DuelLine]


class PlaceBody(BaseModel):
    kind: str = Field(description="duel, campaign, tournament, or sign-up for a campaign's sign-up link.")
    id: str


class CampaignLine(PlaceBody):
    name: str
    presiding: bool


class Campaigns(Paged):
    campaigns: list[CampaignLine]


class Characters(Paged):
    characters: list[dict[str, Any]]


class SavedCharacter(bodies.Request):
    sheet: bodies.SheetBody
    in_place_of: str = Field("", description="The name that it is saved under, to change a saved character.")


class LinkBody(bodies.Request):
    token: str


class Newcomer(bodies.Request):
    token: str | None = Field(None, description="Of a link to follow at once. With one, no passphrase is needed.")


def page_of_duels(window: Window, found: list[Listing]) -> Duels:
    shown, more = window.of(found)
    return Duels(duels=[DuelLine(**each._asdict()) for each in shown], next=more)


@router.post("/players")
def become_a_player(actor: WithPassphrase, body: Newcomer | None = None) -> bodies.Token:
    """Its token holds every seat and role that it creates, accepts or follows a link to, as a browser's cookie does."""
    actor = replace(actor, player_token=new_token(), enrols=True)
    if body and body.token is not None:
        home.follow_link(actor, body.token)
    home.enrol(actor)
    return bodies.Token(token=actor.player_token)


@router.post("/me/links")
def follow_a_link(actor: Calling, body: LinkBody) -> PlaceBody:
    return PlaceBody(**home.follow_link(actor, body.token)._asdict())


@router.get("/me/duels")
def my_duels(actor: Calling, window: Paging) -> Duels:
    """Those that wait for this player come first."""
    return page_of_duels(window, home.my_duels(actor, window.reach))


@router.get("/me/campaigns")
def my_campaigns(actor: Calling, window: Paging) -> Campaigns:
    shown, more = window.of(home.my_campaigns(actor, window.reach))
    lines = [CampaignLine(name=each.name, presiding=each.presiding, **each.place._asdict()) for each in shown]
    return Campaigns(campaigns=lines, next=more)


@router.get("/me/characters")
def my_characters(actor: Calling, window: Paging) -> Characters:
    shown, more = window.of(home.my_characters(actor, window.reach))
    return Characters(characters=[sheet.as_dict() for sheet in shown], next=more)


@router.post("/me/characters", status_code=204)
def save_a_character(actor: Calling, body: SavedCharacter) -> None:
    """A different sheet under a name that is taken is refused with 409, unless it is sent `in_place_of` that name."""
    home.save_character(actor, given_sheet(body.sheet), body.in_place_of)


@router.delete("/me/characters", status_code=204)
def forget_a_character(actor: Calling, name: str) -> None:
    home.save_character(actor, None, name)
