"""The words that a ruleset is told in: the shared ones, with whatever its own file says instead."""

import re
import threading
import tomllib
from collections.abc import Mapping
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

import jinja2
from cachetools import LRUCache, cached
from jinja2 import meta

from .. import rules
from ..engine.moves import DUELISTS, GM, other
from ..engine.view import View
from ..text import listed, plural, titled
from .glossary import Glossary
from .numbers import NUMBERS

MOST_REMEMBERED = 20_000

_SHARED = ("sword", "techniques", "settings", "reasons", "glossary")
_BUILDS_ON = "builds_on"
_PARTS_OF_A_FOCUS = ("Focuses", "the last focus")
_JINJA = jinja2.Environment(autoescape=False)
_JINJA.filters |= {"plural": plural, "titled": titled, "listed": listed, "signed": lambda n: f"{n:+}".replace("-", "−")}


@cache
def _file(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("voices", f"{name}.toml").read_text("utf-8"))


@cache
def _words(voice: str) -> dict[str, dict[str, str]]:
    words: dict[str, dict[str, str]] = {}
    for name in dict.fromkeys((*_SHARED, *_file(voice).get(_BUILDS_ON, ()), voice)):
        own = {section: said for section, said in _file(name).items() if section != _BUILDS_ON}
        words |= {section: words.get(section, {}) | said for section, said in own.items()}
    return words


def words_of(voice: str) -> Mapping[str, str]:
    """What this voice calls a duel, a duelist, a focus and so on. Every sentence may quote them, as `word`."""
    return _words(voice)["word"]


@cache
def reworded(voice: str, text: str) -> str:
    """For the rules' own labels, which are written for a sword duel. Never for a player's text."""
    own, sword = words_of(voice), words_of(_SHARED[0])

    def swap(found: re.Match[str]) -> str:
        word = found[0].lower()
        said = own[word] if sword.get(word) == word and own[word] else word
        return said.capitalize() if found[0].istitle() else said if said != word else found[0]

    return re.sub("[A-Za-z]+", swap, text)


@cache
def _template(voice: str, section: str, key: str) -> tuple[jinja2.Template, tuple[str, ...]]:
    """And the facts that it uses."""
    text = _words(voice)[section][key]
    template = _JINJA.from_string(text)
    template.globals = {"rule": NUMBERS, "word": words_of(voice)}  # Jinja's own would be copied for every sentence
    return template, tuple(meta.find_undeclared_variables(_JINJA.parse(text)))


def has_phrase(voice: str, section: str, key: str) -> bool:
    return bool(_words(voice).get(section, {}).get(key))


def _same_sentence(voice: str, section: str, key: str, facts: Mapping[str, Any] = {}) -> tuple[str, ...]:
    return voice, section, key, repr([facts.get(name, ...) for name in _template(voice, section, key)[1]])


@cached(LRUCache(MOST_REMEMBERED), _same_sentence, threading.Lock())
def phrase(voice: str, section: str, key: str, facts: Mapping[str, Any] = {}) -> str:
    """Every request tells its duel's story from the start, so what has been said is remembered."""
    return " ".join(_template(voice, section, key)[0].render(facts).split())


def duelist_name(seat: str, name: str | None, rival: str | None, voice: str = _SHARED[0]) -> str:
    role = words_of(voice)["challenger" if seat == DUELISTS[0] else "challenged"]
    return f"The {role}" if name is None else f"{name} ({role})" if name == rival else name


class Voice:
    def __init__(self, view: View) -> None:
        self.view = view
        self.ruleset = rules.find(view.rules, view.rules_version)
        self.word = words_of(self.ruleset.voice)
        self._about: dict[str | None, dict[str, Any]] = {}

    def name(self, seat: str | None) -> str:
        if seat and seat in DUELISTS:
            name, rival = (self.view.sides[each].get("name") for each in (seat, other(seat)))
            return duelist_name(seat, name, rival, self.ruleset.voice)
        return "The game master" if seat == GM else "The panel" if seat else ""

    def author(self, post: Mapping[str, Any]) -> str:
        lead = self.name(post["seat"])
        return f"{post['author']}, of {lead}’s troupe" if "author" in post else lead

    @property
    def names(self) -> dict[str, str]:
        return {seat: self.name(seat) for seat in DUELISTS}

    @cached_property
    def glossary(self) -> Glossary:
        terms = (term for term, meaning in _words(self.ruleset.voice)["meaning"].items() if meaning)
        return Glossary(terms, Voice(self.view).say, self.names.values())  # with `self.say` each would keep the other

    def has(self, section: str, key: str) -> bool:
        return has_phrase(self.ruleset.voice, section, key)

    def quotes(self, section: str, key: str, fact: str) -> bool:
        return fact in _template(self.ruleset.voice, section, key)[1]

    def part(self, name: str) -> str:
        """The name of a part of a pool or a TN."""
        return reworded(self.ruleset.voice, name) if name in _PARTS_OF_A_FOCUS else name

    def lesson(self, stage: str) -> str:
        return self.say("lesson", stage) if self.has("lesson", stage) else ""

    def say(self, section: str, key: str, /, seat: str | None = None, **facts: Any) -> str:
        """`who` and `foe` are the names of `seat` and of its opponent."""
        if seat not in self._about:
            view, duelist = self.view, seat in DUELISTS
            self._about[seat] = {
                "who": self.name(seat),
                "foe": self.name(other(seat)) if seat and duelist else "",
                "side": view.sides[seat] if seat and duelist else {},
                "stakes": view.stakes,
                "terms": view.terms,
            }
        return phrase(self.ruleset.voice, section, key, self._about[seat] | facts)
