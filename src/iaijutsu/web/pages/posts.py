"""Editing a post."""

from fastapi import APIRouter, Response

from ...errors import IaijutsuError
from ...hall import access, play
from ...hall.players import Player
from ...hall.table import looking_at, sitting_at
from ..refusals import status_of
from ..visit import Visiting

router = APIRouter()


@router.get("/duels/{duel_id}/posts/{post_id}")
def show(visit: Visiting, duel_id: str, post_id: str) -> Response:
    with looking_at(visit.database, duel_id) as table:
        post = play.own_post(table, access.held(table, Player(table.connection, visit.token)), post_id)
    return visit.page("edit.html", duel_id=duel_id, post_id=post_id, form={"say": post.text})


@router.post("/duels/{duel_id}/posts/{post_id}")
def save(visit: Visiting, duel_id: str, post_id: str) -> Response:
    try:
        with sitting_at(visit.database, duel_id) as table:
            play.edit(table, access.held(table, Player(table.connection, visit.token)), post_id, visit.said("say"))
    except IaijutsuError as problem:
        return visit.page("edit.html", status_of(problem), duel_id=duel_id, post_id=post_id, error=str(problem))
    return visit.redirect(f"/duels/{duel_id}#post-{post_id}", sent=True)
