"""Ready-made duelists, for those who have no character at hand."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from .reader import read_sheet
from .sheet import Sheet


class ReadyMade(NamedTuple):
    sheet: Sheet
    about: str
    skill: str  # the skill that they are made for


@cache
def _all() -> dict[str, ReadyMade]:
    entries = tomllib.loads(files(__package__).joinpath("ready.toml").read_text("utf-8"))
    return {
        key: ReadyMade(read_sheet(entry["sheet"]), entry["about"], entry["skill"]) for key, entry in entries.items()
    }


def ready_made(skill: str) -> dict[str, ReadyMade]:
    """Those made for a skill. Any that is nobody's own is an art."""
    suited = {key: duelist for key, duelist in _all().items() if duelist.skill == skill}
    return suited or ready_made("artisan")
