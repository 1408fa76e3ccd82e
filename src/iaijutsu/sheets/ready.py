"""Ready-made duelists, for those who have no character at hand."""

import random
import tomllib
from dataclasses import replace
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
    if suited:
        return suited
    return {
        key: artist._replace(
            sheet=replace(artist.sheet, skills={skill: artist.sheet.skill("artisan"), **artist.sheet.skills})
        )
        for key, artist in ready_made("artisan").items()
    }


def stranger(skill: str, rival: str, rng: random.Random) -> Sheet:
    """A ready-made duelist with some ranks changed, so that the computer too has a sheet to find out."""
    sheet = rng.choice([each.sheet for each in ready_made(skill).values() if each.sheet.name != rival])
    traits = {trait: max(rank + rng.choice((-1, 0, 0, 1)), 2) for trait, rank in sheet.traits.items()}
    skills = {**sheet.skills, skill: sheet.skill(skill) + rng.choice((-1, 0, 1))}
    return replace(sheet, traits=traits, skills=skills, void_points=traits["void"])
