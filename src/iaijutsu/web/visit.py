"""One request from a browser: whose it is, what its form said, and how to answer."""

import re
from typing import Annotated, Any, get_args
from urllib.parse import urlsplit

import jinja2
from fastapi import Depends, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.datastructures import ImmutableMultiDict

from ..engine.terms import COMPUTERS
from ..hall.database import Database
from ..hall.notices import Wishes
from ..hall.settings import Settings
from ..hall.tokens import is_token, new_id, new_token
from ..narration.prose import render_prose
from ..rules import RULESETS
from ..strategy.orders import RankedFact
from ..text import percent, printable, titled
from .thinker import Thinker

COOKIE = "iaijutsu"
SENT_COOKIE = "iaijutsu-sent"  # tells the page's script which draft is safely stored
_LONGEST_COOKIE = 400 * 24 * 3600  # browsers keep none for longer; each visit renews it

Form = ImmutableMultiDict[str, str]

_PAGES = jinja2.Environment(
    loader=jinja2.PackageLoader("iaijutsu.web"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_PAGES.filters |= {"prose": render_prose, "titled": titled, "percent": percent}
_PAGES.globals |= {
    "new_id": new_id,
    "ranked_facts": get_args(RankedFact),
    "computers": list(COMPUTERS),
    "ruleset_choices": [(name, ruleset.title) for name, ruleset in RULESETS.items()],
    "titled_choices": lambda words, blank="": [("", blank)] * bool(blank) + [(word, titled(word)) for word in words],
}


def render(template: str, status: int = 200, **context: Any) -> Response:
    return HTMLResponse(printable(_PAGES.get_template(template).render(context)), status)


def site_of(request: Request) -> str:
    return str(request.app.state.settings.url or request.base_url).rstrip("/")


class Visit:
    def __init__(self, request: Request, form: Form) -> None:
        self.request, self.form = request, form
        self.database: Database = request.app.state.database
        self.thinker: Thinker = request.app.state.thinker
        self.settings: Settings = request.app.state.settings
        self.site = site_of(request)
        cookie = request.cookies.get(COOKIE, "")
        self.token = cookie if is_token(cookie) else new_token()

    def said(self, name: str) -> str:
        return self.form.get(name, "")

    @property
    def notice_wishes(self) -> Wishes:
        return Wishes(*map(self.said, Wishes._fields))

    def page(self, template: str, status: int = 200, **context: Any) -> Response:
        context = {"form": self.form, "site": self.site, "sends_mail": bool(self.settings.smtp)} | context
        return self._known(render(template, status, **context))

    def redirect(self, path: str, sent: bool = False) -> Response:
        """`sent` says that what the form held is stored, so that its draft can go."""
        response = self._known(RedirectResponse(path, 303))
        if sent and re.fullmatch("[a-z0-9-]{1,80}", self.said("draft")):
            response.set_cookie(SENT_COOKIE, self.said("draft"), max_age=300, samesite="lax")
        return response

    def _known(self, response: Response) -> Response:
        secure = self.request.url.scheme == "https"
        response.set_cookie(COOKIE, self.token, max_age=_LONGEST_COOKIE, httponly=True, samesite="lax", secure=secure)
        return response


async def _visit(request: Request) -> Visit:
    if request.method != "POST":
        return Visit(request, ImmutableMultiDict())
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    if site not in ("same-origin", "none") and (site or (origin and urlsplit(origin).netloc != request.url.netloc)):
        raise HTTPException(403, "That form was sent from another site, so nothing was done.")
    async with request.form(max_files=0, max_fields=3000) as form:
        return Visit(request, ImmutableMultiDict([(name, str(value)) for name, value in form.multi_items()]))


Visiting = Annotated[Visit, Depends(_visit)]
