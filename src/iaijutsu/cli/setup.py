"""Asks for whatever a new duel at the terminal still lacks."""

import random

from ..duel import Duel
from ..engine.moves import DUELISTS, A
from ..engine.ruleset import Ruleset
from ..engine.terms import COMPUTERS, NOBODY, Terms
from ..errors import IaijutsuError
from ..narration.terms import OUR_RULES, stakes_in_words
from ..sheets import Sheet
from ..sheets.ready import ready_made, stranger
from .common import sheet_for
from .terminal import Terminal


def new_duel(terminal: Terminal, ruleset: Ruleset, stakes: str | None, terms: Terms, *given: str | None) -> Duel:
    skill = ruleset.skills(terms)[0]
    ready = list(ready_made(skill).values())

    def ask(seat: str) -> Sheet:
        answers, path = [f"{each.sheet.name}: {each.about}" for each in ready] + ["A sheet from a file"], ""
        question = "Who challenges?" if seat == A else "Who is challenged?"
        while (picked := terminal.pick(question, answers, len(ready) if path else DUELISTS.index(seat))) == len(ready):
            try:
                return sheet_for(ruleset, terms, path := terminal.text("The sheet's file:", path))
            except IaijutsuError as problem:
                terminal.tell(str(problem), "red")
        return ready[picked].sheet

    stakes = stakes and ruleset.read_stakes(stakes)
    a, b = (sheet_for(ruleset, terms, source) if source else None for source in given)
    terminal.tell(f"{ruleset.title}. {ruleset.about}" + f"\n{OUR_RULES}" * ruleset.completed_by_us)
    if not b and terms["computer"] == NOBODY and not terms["game_master"]:
        picked = terminal.pick("Who plays?", ["Two people at this terminal", *COMPUTERS.values()])
        terms = {**terms, "computer": [NOBODY, *COMPUTERS][picked]}
    a = a or ask(A)
    b = b or (ask(DUELISTS[1]) if terms["computer"] == NOBODY else stranger(skill, a.name, random.Random()))
    if not stakes:
        said = [": ".join(stakes_in_words(ruleset, each)) for each in ruleset.stakes]
        stakes = ruleset.stakes[terminal.pick("The stakes?", said)]
    return Duel(a, b, ruleset.name, stakes, terms)
