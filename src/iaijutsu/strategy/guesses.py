"""What the other sheet might be, judged from one seat's `View` and nothing else.

Sheets are drawn around a range of strengths, made to fit what the seat has learned, and then put through the duel so
far. One that could not have made those moves is dropped, and the rest are weighed by how likely each total was.
"""

import random
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from .. import rules
from ..dice.odds import Odds
from ..engine.duelist import WOUND_LEVELS, WOUND_PENALTIES
from ..engine.events import SILENCE
from ..engine.moves import DUELISTS, other
from ..engine.rolls import Rolling
from ..engine.ruleset import asking, settle, turn_options, waiting
from ..engine.state import Outcome, State
from ..engine.view import View
from ..errors import IaijutsuError
from ..sheets import RINGS, TRAITS, Sheet
from ..sheets.reader import TOP_RANK, read_sheet
from .branches import pop
from .playout import land, play, roll_once

LEVELS = (3, 4, 2, 3, 5, 4, 3, 6, 2, 4, 5, 3, 7, 4, 3, 9)  # typical ranks, about as often as players have them
_UNLISTED = 0.002  # keeps a total possible when a bonus that we did not think of may be behind it


class Guess(NamedTuple):
    weight: float
    state: State


def guesses(view: View, count: int) -> list[Guess]:
    """The weights add up to 1. There are none if no sheet that was tried fits."""
    seat, foe = view.reader, view.sides[other(view.reader)]
    ruleset = rules.find(view.rules, view.rules_version)
    mine, found = read_sheet(view.sides[seat]["sheet"]), list[Guess]()
    for number, theirs in enumerate([read_sheet(foe["sheet"])] if "sheet" in foe else _sheets(view, 3 * count)):
        try:
            state = ruleset.start({seat: mine, other(seat): theirs}, view.stakes, view.terms, SILENCE)
            found.append(_retraced(view, state, random.Random(number)))
        except (IaijutsuError, _DoesNotFit):
            continue
        if len(found) == count:
            break
    total = sum(guess.weight for guess in found)
    return [Guess(guess.weight / total, guess.state) for guess in found]


def likeliest(found: list[Guess], count: int) -> list[Guess]:
    best = sorted(found, key=lambda guess: -guess.weight)[:count]
    return [Guess(guess.weight / sum(each.weight for each in best), guess.state) for guess in best]


def _sheets(view: View, count: int) -> Iterator[Sheet]:
    rng, foe = random.Random(0), view.sides[other(view.reader)]
    skills = rules.find(view.rules, view.rules_version).skills(view.terms)
    learned = dict(view.sides[view.reader]["learned"])
    if "trait" in learned:
        learned[RINGS[foe["element"]][-1]] = learned["trait"]
    for number in range(count):
        level = LEVELS[number % len(LEVELS)]
        ranks = {name: min(max(level + rng.choice((-1, 0, 0, 1)), 2), TOP_RANK) for name in (*TRAITS, *skills)}
        ranks[skills[0]] = learned.get("skill", min(ranks[skills[0]] + 1, TOP_RANK))
        ranks |= {trait: learned[trait] for trait in TRAITS if trait in learned}
        ranks["void"] = max(ranks["void"], learned.get("void-points", 0))
        table = {
            "name": foe["name"],
            "traits": {trait: ranks[trait] for trait in TRAITS},
            "skills": {skill: ranks[skill] for skill in skills},
            "emphases": {skills[0]: learned.get("emphases", [])},
            "armor": rng.choice(("none", "none", "light")),
            "insight_rank": learned.get("insight-rank") and min(learned["insight-rank"], TOP_RANK),
            "void_points": learned.get("void-points"),
            "wounds": _wounds(view, learned, min(ranks["stamina"], ranks["willpower"])),
            "affinity": foe.get("element"),
            "troupe": [{"name": name} for name in foe.get("troupe", ())],
            # Late in the search, allow for an ability that explains a long run of focuses.
            "abilities": [{"extra_focuses": 10}] * (number >= 2 * count // 3),
        }
        yield read_sheet(table)


def _wounds(view: View, learned: Mapping[str, Any], earth: int) -> int:
    level = sum(penalty < learned.get("wound-penalty", 0) for penalty in WOUND_PENALTIES)
    level = WOUND_LEVELS.index(learned["wound-level"]) if "wound-level" in learned else level
    return level and rules.find(view.rules, view.rules_version).edition.wound_levels[level - 1] * earth + 1


class _DoesNotFit(Exception):
    pass


def _retraced(view: View, state: State, rng: random.Random) -> Guess:
    """The duel so far, as it would stand with this sheet in it."""
    choices, rolls, weight = list(view.choices), [roll for roll in view.rolls if roll["seat"] in DUELISTS], 1.0
    tns = [event["tn"] for event in view.events if event["kind"] == "focused"]
    while step := asking(state):
        if choices and choices[0].startswith("gm "):
            state = play(state, "gm", choices.pop(0).removeprefix("gm "))
        elif isinstance(step, Rolling) and step.unseen:
            state = roll_once(state, rng)
        elif state.stage == "skirmish" == view.stage and isinstance(step, Rolling) and step.each_die:
            break
        elif isinstance(step, Rolling) and rolls:
            state, chance = _rolled(state, step, rolls.pop(0), view.reader)
            weight *= chance
        elif choices and not isinstance(step, Rolling):
            seat, _, move = choices.pop(0).partition(" ")
            state = _chosen(state, seat, move, view.reader)
        else:
            break
        if (
            state.stage == "focus"
            and (made := state.a.focuses + state.b.focuses)
            and not state.round
            and made <= len(tns)
        ):
            # An ability may change what a focus adds, and the TN is public.
            state = state._replace(tn=tns[made - 1], last_focus=tns[made - 1] - (tns[made - 2] if made > 1 else 5))
    if state.stage != view.stage:
        raise _DoesNotFit
    if state.stage == "skirmish" and (choices or rolls):
        state = _bloodied(state, view, rolls)
    for seat in DUELISTS:
        state = state.change(
            seat, **{key: view.sides[seat][key] for key in ("void_points", "wounds") if key in view.sides[seat]}
        )
    return Guess(weight, state)


def _bloodied(state: State, view: View, rolls: list[dict[str, Any]]) -> State:
    """Action Dice are secret, so such a skirmish is taken from the top of a round, with the wounds dealt so far."""
    foe = other(view.reader)
    dealt = sum(roll["total"] for roll in rolls if roll["purpose"] == "damage" and roll["seat"] == view.reader)
    wounds = min(state.side(foe).wounds + dealt, state.duelist(foe).most_wounds)
    return state.change(foe, wounds=wounds)._replace(round=view.round or 1)


def _chosen(state: State, seat: str, move: str, reader: str) -> State:
    if seat not in waiting(state):
        raise _DoesNotFit
    if seat != reader:  # only the public part is known, so take the cheapest way to have done it
        option = next(
            (option for option in turn_options(state, seat) if option.verb == move.split()[0] and option.ways), None
        )
        if option and option.verb == "focus":
            move = option.write(option.ways[0])
    return play(state, seat, move)


def _rolled(state: State, step: Rolling, roll: Mapping[str, Any], reader: str) -> tuple[State, float]:
    if (step.seat, step.purpose) != (roll["seat"], roll["purpose"]):
        raise _DoesNotFit
    total, chance = roll["total"], 1.0
    if step.seat != reader:
        pool = step.pool(state)
        helped = pool._replace(rolled=min(pool.rolled + 1, 10), kept=min(pool.kept + 1, 10))
        chance = 0.8 * Odds(pool).exactly(total) + 0.2 * Odds(helped).exactly(total) + _UNLISTED
    if step.tn is None or roll.get("success", total >= step.tn) == (total >= step.tn):
        return land(state, total), chance
    # Secret raises or abilities made it go the other way. It is what happened that counts.
    outcome = Outcome(total, 0 if roll["success"] else -1)
    return settle(pop(state)._replace(outcomes=(*state.outcomes, outcome)), SILENCE), chance / 5
