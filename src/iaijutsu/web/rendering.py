"""The templates, and what all of them can use."""

import threading
from typing import Any

import jinja2
from cachetools import LRUCache, cached
from fastapi import Response
from fastapi.responses import HTMLResponse
from jinja2.runtime import Context, Macro
from markupsafe import Markup

from ..narration.campaign_rolls import call_line, outcome_in_words, sentence, standing_of_call
from ..narration.dice_table import own_dice
from ..narration.entries import homebrew_in_words
from ..narration.glossary import parts_in_words
from ..narration.notices import moment
from ..narration.prose import render_prose
from ..narration.skill_rolls import costs_in_words, flat_of
from ..rules import RULESETS
from ..server.tokens import new_id
from ..sheets.strength import STRENGTHS
from ..text import percent, plural, printable, titled
from . import assets
from .forms import homebrew
from .forms.orders import OrderBoxes
from .paths import path_of


@cached(LRUCache(1_000_000, len), lock=threading.Lock())
def _order_boxes(boxes: OrderBoxes) -> Markup:
    """Every duelist's page has them, and mostly untouched."""
    return Markup(_PAGES.get_template("orders.html").render(boxes=boxes))


class _Context(Context):
    def get_exported(self) -> dict[str, Any]:
        """An import is done. Its macros refer to this, so keeping them here would keep the page in memory too."""
        exported = super().get_exported()
        self.vars = {name: each for name, each in self.vars.items() if not isinstance(each, Macro)}
        return exported


_PAGES = jinja2.Environment(
    loader=jinja2.PackageLoader("iaijutsu.web"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_PAGES.context_class = _Context
_PAGES.filters |= {
    "prose": jinja2.pass_context(lambda page, text: page.get("rendered", {}).get(text) or render_prose(text)),
    "titled": titled,
    "percent": percent,
    "plural": plural,
    "zip": zip,
    "path": path_of,
    "sentence": sentence,
}
_PAGES.globals |= {
    "prefix": "",  # of a form's boxes, where a page has the form twice
    "new_id": new_id,
    "parts_in_words": parts_in_words,
    "call_line": call_line,
    "standing_of_call": standing_of_call,
    "outcome_in_words": outcome_in_words,
    "costs_in_words": costs_in_words,
    "flat_of": flat_of,
    "moment": moment,
    "order_boxes": _order_boxes,
    "own_dice": own_dice,
    "homebrew_box": homebrew.shown,
    "homebrew_in_words": homebrew_in_words,
    "assets": assets.ADDRESS,
    "computers": STRENGTHS,
    "computer_choices": [(name, f"The computer, as {name}") for name in STRENGTHS],
    "rulesets": RULESETS.values(),
    "ruleset_choices": [(name, ruleset.title) for name, ruleset in RULESETS.items()],
    "titled_choices": lambda words, blank="": [("", blank)] * bool(blank) + [(word, titled(word)) for word in words],
}


def render(template: str, status: int = 200, **context: Any) -> Response:
    return HTMLResponse(printable(_PAGES.get_template(template).render(context)), status)
