"""One reader's copy of a sealed duel. It lacks a sheet, so it can be shown but not refereed."""

import json
from typing import NamedTuple

from ..errors import RecordError
from .moves import PUBLIC
from .view import Told, View, build_view

# What a hand-edited event can make go wrong. With no referee there is nothing to check one against.
DAMAGE = (KeyError, IndexError, TypeError, ValueError, AttributeError)


class Partial(NamedTuple):
    reader: str
    events: list[Told]

    def view(self, public: bool = False) -> View:
        events = [event for event in self.events if not (public and event.get("secret"))]
        try:
            view = build_view(PUBLIC if public else self.reader, events)
            json.dumps(view.as_dict(), allow_nan=False)
        except DAMAGE:
            raise RecordError("The events of this partial copy are damaged. Download it again.") from None
        if not (view.rules and view.stage):
            raise RecordError("This partial copy is cut short: events are missing. Download it again.")
        view.partial = True
        return view
