"""A duelist, from a view that may see their sheet."""

import json
from functools import lru_cache

from ..engine.duelist import Duelist
from ..engine.view import View
from ..sheets.reader import read_stored_sheet
from . import find


def duelist_in(view: View, seat: str) -> Duelist:
    return _duelist(view.rules, view.rules_version, json.dumps([view.sides[seat]["sheet"], view.terms]))


@lru_cache(maxsize=32)
def _duelist(rules: str, version: int, seated: str) -> Duelist:
    """One page needs the same one several times, and so does each decision of a search."""
    sheet, terms = json.loads(seated)
    return find(rules, version).duelist(read_stored_sheet(sheet), terms)
