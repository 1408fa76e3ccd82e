"""What happened, and who may know it."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from .moves import GM, PUBLIC


class Audience(NamedTuple):
    """The game master hears everything, and so does everyone once the duel is open."""

    reader: str
    sealed: bool = False  # play depends on it, so even an open duel keeps it back until the end
    private: bool = False  # opening the duel never shows it

    def admits(self, reader: str, opened: bool, over: bool) -> bool:
        shown = opened and not self.private and (over or not self.sealed)
        return reader == GM or self.reader in (PUBLIC, reader) or shown


EVERYONE = Audience(PUBLIC)
NEITHER = Audience(GM)  # it mixes both sheets' secrets
UNSEEN = Audience(GM, sealed=True)


@cache
def only(seat: str) -> Audience:
    return Audience(seat)


@cache
def sealed(seat: str) -> Audience:
    return Audience(seat, sealed=True)


@cache
def private(seat: str) -> Audience:
    return Audience(seat, private=True)


class Event(NamedTuple):
    audience: Audience
    kind: str
    facts: Mapping[str, Any]  # plain data with no None in it, so that TOML can hold it


class Log(list[Event]):
    heard = True

    def tell(self, audience: Audience, kind: str, /, **facts: Any) -> None:
        self.append(Event(audience, kind, {name: fact for name, fact in facts.items() if fact is not None}))


class Silence(Log):
    """For trying moves out."""

    heard = False

    def tell(self, audience: Audience, kind: str, /, **facts: Any) -> None:
        pass


SILENCE = Silence()
