"""One reader's copy of a sealed duel. It lacks a sheet, so it can be shown but not refereed."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ..errors import RecordError
from .moves import PUBLIC
from .view import Told, View, build_view

# What a hand-edited event can make go wrong. With no referee there is nothing to check one against.
DAMAGE = (KeyError, IndexError, TypeError, ValueError, AttributeError)


@contextmanager
def reading_events(partial: bool = True) -> Iterator[None]:
    try:
        yield
    except DAMAGE:
        if not partial:
            raise
        raise RecordError("The events of this partial copy are damaged. Download it again.") from None


class Partial(NamedTuple):
    reader: str
    events: list[Told]

    def view(self, public: bool = False) -> View:
        events = [event for event in self.events if not (public and event.get("secret"))]
        with reading_events():
            view = build_view(PUBLIC if public else self.reader, events)
            json.dumps(view.as_dict(), allow_nan=False)
        if not (view.rules and view.stage):
            raise RecordError("This partial copy is cut short: events are missing. Download it again.")
        view.partial = True
        return view
