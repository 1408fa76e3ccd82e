"""A state that one seat cannot tell from the real one, made from that seat's `View` and a guess at the other sheet.

The duel so far is played again with the guess in it. What was hidden is made up, a guess that could not have made the
same moves is dropped, and the rest are weighed by how likely they make each total.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from ..dice import Bonus, Pool, parse_bonus, throw
from ..dice.odds import Odds
from ..engine.duelist import WOUND_LEVELS, WOUND_PENALTIES
from ..engine.events import SILENCE, Audience, Silence
from ..engine.menu import Menu, answered
from ..engine.moves import DUELISTS, GM, ROLL_VERBS, Move, other
from ..engine.options import Answer, Option
from ..engine.rolls import Rolling, TnPart
from ..engine.ruleset import apply, settle, turn_options, waiting
from ..engine.state import Ask, Auto, State
from ..engine.view import View
from ..errors import IaijutsuError, IllegalMove
from ..sheets import TRAITS
from ..sheets.sheet import MENTAL, RINGS
from .phases.focus import START_TN
from .phases.game_master import MODIFIER
from .phases.struggle import CONTROL, Settled

# Dice that secret Void, raises or techniques may have added to a roll, and how often they do.
SECRET_HELP = ((0, 0, 0.62), (1, 1, 0.28), (3, 2, 0.1))
UNLISTED = 0.001  # keeps a total possible when something that we did not think of is behind it
# How likely it is that secrets made a roll go the other way: by whether it was the reader's, and whether it succeeded.
_AGAINST_THE_GUESS = {(True, True): 0.03, (True, False): 0.06, (False, True): 0.1, (False, False): 0.5}
_GLIMPSES = ("saw", "saw-nothing", "contested")  # what a seat is told of rolls that nobody sees
_UNEXPLAINED = 0.02
_DOING_NOTHING = "wait"

Die = Callable[[], int]  # gives a face, for what must be made up
Roll = Mapping[str, Any]


class Guess(NamedTuple):
    weight: float
    state: State
    sure: bool = False  # the sheet is known, and nothing that matters had to be made up
    blind: bool = False  # it rests on a roll that nobody saw, and another try might have come out otherwise


class Told(NamedTuple):
    """What a seat has learned of the other sheet."""

    ranks: dict[str, int]  # of Traits and skills, and `insight rank`, `void points` and `wound level`
    emphases: list[str] | None
    element: str | None
    focuses: tuple[str, int]  # the Trait that gives them theirs, beside Void Points, and how many they have made


def told(view: View, skill: str) -> Told:
    learned, foe = dict(view.sides[view.reader]["learned"]), view.sides[other(view.reader)]
    names = {"skill": skill, "insight-rank": "insight rank", "void-points": "void points"} | {t: t for t in TRAITS}
    element = foe.get("element") or learned.get("element")
    names |= {"school-rank": "insight rank"} | ({"trait": MENTAL[element]} if element else {})
    ranks = {names[fact]: rank for fact, rank in learned.items() if fact in names}
    ranks |= dict.fromkeys(RINGS[element], learned["ring"]) if element and "ring" in learned else {}
    if "wound-level" in learned:
        ranks["wound level"] = min(WOUND_LEVELS.index(learned["wound-level"]), len(WOUND_PENALTIES) - 1)
    elif "wound-penalty" in learned:
        ranks["wound level"] = sum(each < learned["wound-penalty"] for each in WOUND_PENALTIES[:-1])
    focuses = foe.get("trait") or MENTAL[element or "void"], 0 if foe.get("troupe") else foe.get("focuses", 0)
    return Told(ranks, learned.get("emphases"), element, focuses)


def likelihood(pool: Pool, total: int) -> float:
    helped = ((min(pool.rolled + r, 10), min(pool.kept + k, 10), share) for r, k, share in SECRET_HELP)
    return UNLISTED + sum(share * Odds(Pool(r, k, *pool[2:])).exactly(total) for r, k, share in helped)


class _DoesNotFit(Exception):
    pass


class _Glimpses(Silence):
    def __init__(self, seat: str) -> None:
        self.seat, self.told = seat, list[dict[str, Any]]()

    def tell(self, audience: Audience, kind: str, /, **facts: Any) -> None:
        if kind in _GLIMPSES and audience.reader == self.seat:
            self.told.append({"kind": kind} | {name: fact for name, fact in facts.items() if fact is not None})


class Trail:
    """All that one seat has seen of a duel. A `loose` one lets a guess make a move more or fewer than was seen."""

    def __init__(self, view: View, loose: bool = False) -> None:
        self.view, self.seat, self.foe, self.loose = view, view.reader, other(view.reader), loose
        self.choices, self.rolls = list(map(Move.parse, view.choices)), _standing_rolls(view)
        self._tns = [event["tn"] for event in view.events if event["kind"] == "focused"]
        own = (event for event in view.events if event["kind"] in _GLIMPSES and event["seat"] == self.seat)
        self._glimpses = [{name: fact for name, fact in event.items() if name != "secret"} for event in own]
        self._decider = next((event["seat"] for event in view.events if event["kind"] == "decider"), "")
        self._quicker = _quicker_by_round(view)
        self._verbs = {option.verb for option in view.prompt.options} if view.prompt else set()

    def guess(self, start: State, die: Die, met: dict[int, Rolling] | None = None) -> Guess | None:
        """None if it does not fit. `met` is given the other's rolls as far as it got, by their place in `rolls`."""
        with suppress(IaijutsuError, _DoesNotFit):
            return self._retraced(start, die, {} if met is None else met)
        return None

    def _retraced(self, state: State, die: Die, met: dict[int, Rolling]) -> Guess:
        log, chosen, rolled, weight, sure, blind = _Glimpses(self.seat), 0, 0, 1.0, self.view.opened, False
        controls = [event["won"] for event in self.view.events if event["kind"] == "controls"] if self.loose else []
        while state.agenda:
            step, move = state.agenda[0], self.choices[chosen] if chosen < len(self.choices) else None
            if controls and isinstance(step, Settled) and step.struggle.over == CONTROL:
                state = step.as_it_went(state.pop(), controls.pop(0), log)  # the guess's wounds might turn it
            elif isinstance(step, Auto):
                next_up = move.seat if move else next(iter(self.view.waiting), "")
                next_up = self._quicker.get(state.round + 1, next_up) if step.counts_rounds else next_up
                state = step.steered(state, next_up) if next_up in DUELISTS else state
                step = state.agenda[0]
                assert isinstance(step, Auto)
                state = step.run(state.pop(), log)
            elif move and move.seat == GM and not isinstance(step, Rolling):
                state, chosen = apply(state, move, SILENCE), chosen + 1
            elif isinstance(step, Rolling) and step.unseen:
                dice = throw(step.pool(state), die)
                state, sure, blind = step.land(state.pop(), dice.total, dice, log), False, blind or not step.contested
            elif isinstance(step, Rolling) and rolled < len(self.rolls):
                at = self._roll_for(step, rolled)
                met |= {at: step} if step.seat == self.foe else {}
                state, chance = self._rolled(state, step, self.rolls[at], die, log)
                weight, rolled, sure = (
                    weight * chance * _UNEXPLAINED ** (at - rolled),
                    at + 1,
                    sure and not step.each_die,
                )
            elif move and not isinstance(step, Rolling):
                try:
                    answer = self._answer(state, step, move)
                except (_DoesNotFit, IllegalMove):
                    if not self.loose:
                        raise
                    passed, weight = _passed(state, step), weight * _UNEXPLAINED
                    state, chosen = passed or state, chosen + (not passed)
                else:
                    state, chosen = step.answer(state.pop(), move.seat, answer, log), chosen + 1
            else:
                break
            state = self._at_the_public_tn(state)
        if chosen < len(self.choices) or not (faced := next(self._facing(self._as_known(state), 2), None)):
            raise _DoesNotFit
        sure &= not state.duelist(self.foe).chosen and (state.stage != "skirmish" or not state.setup.plan.edition.rules)
        return Guess(weight * (1 if log.told == self._glimpses else _UNEXPLAINED), faced, sure, blind)

    def _roll_for(self, step: Rolling, first: int) -> int:
        """A technique that the guess lacks may have made a roll or two more."""
        for at, roll in enumerate(self.rolls[first : None if self.loose else first + 3], first):
            if (roll["seat"], roll["purpose"]) == (step.seat, step.purpose):
                return at
        raise _DoesNotFit

    def _rolled(self, state: State, step: Rolling, roll: Roll, die: Die, log: Silence) -> tuple[State, float]:
        total, pool, own = roll["total"], step.pool(state), step.seat == self.seat
        chance = 1.0 if own or self.view.opened else likelihood(pool, total)
        if step.each_die:
            faces = [int(face) for face in roll.get("dice", ())] or [die() for _ in range(pool.rolled)]
            dice = throw(pool, iter(faces).__next__)
            return step.land(state.pop(), total, dice, log), chance
        if step.tn is not None and (success := roll.get("success", total >= step.tn)) != (total >= step.tn):
            step = replace(step, tn_parts=(TnPart("as it went", total + (not success)),), forgiven=None)
            chance *= _AGAINST_THE_GUESS[own, success]
        if step.reroll_under or step.rerolls:
            step = replace(step, reroll_under=0, rerolls=())
        return step.land(state.pop().unmark(step.seat, "unlucky"), total, None, log), chance

    def _answer(self, state: State, step: Ask, move: Move) -> Answer:
        offered = step.options_for(state, move.seat, move.verb) if move.seat in step.waiting(state) else ()
        option = next((each for each in offered if each.verb == move.verb and not each.barred), None)
        if not option:
            raise _DoesNotFit
        if move.seat == self.seat:
            # The guess may have no technique to shake off. Sparing shows in the total, which is known.
            known = {field.name for field in option.fields} - {"spare"}
            bare = any(field.bare for field in option.fields)
            return option.read(tuple(word for word in move.words if bare or word.partition("=")[0] in known))
        if step.harm(state):
            return Menu(state, move.seat, [option]).least_hurt()
        element = move.verb == "element" and told(self.view, "").element  # it may have been chosen in secret
        return _cheapest(option, (element,) if element else move.words)

    def _at_the_public_tn(self, state: State) -> State:
        """An ability may change what a focus adds."""
        made = state.a.focuses + state.b.focuses
        if state.stage != "focus" or state.round or not 0 < made <= len(self._tns) or state.tn == self._tns[made - 1]:
            return state
        before, tn = (START_TN.number(self.view.terms), *self._tns)[made - 1 : made + 1]
        return state.but(tn=tn, last_focus=tn - before)

    def _as_known(self, state: State) -> State:
        for seat, side in self.view.sides.items():
            if "void_points" in side:
                known = {name: side.get(name, 0) for name in ("void_points", "wounds", "rerolls")}
                state = state.change(seat, **known, modifiers=_waiting_modifiers(self.view, seat))
        return state

    def _facing(self, state: State, held_back: int) -> Iterator[State]:
        """With the reader at their prompt. Declarations that met a concession have not been told yet."""
        step, verbs = state.agenda[0] if state.agenda else None, self._verbs
        if not isinstance(step, Ask) or (state.stage, state.decider) != (self.view.stage, self._decider):
            return
        offered = {option.verb for option in turn_options(state, self.seat) if option.presets}
        # Which stances are open may differ, if the guess lacks a technique that was used on the reader.
        if not verbs or offered == verbs or (offered & verbs and state.round):
            yield state
        elif isinstance(step, Rolling):
            yield from [state] * ("keep" in verbs or not verbs.isdisjoint(ROLL_VERBS))
        elif held_back:
            for answers in _every_way(state):
                yield from self._facing(settle(answered(state, answers), SILENCE), held_back - 1)


def _passed(state: State, step: Ask) -> State | None:
    """After whoever is asked does nothing, if they may."""
    seat = step.waiting(state)[0]
    idle = next((each for each in step.options(state, seat) if each.verb == _DOING_NOTHING and each.presets), None)
    return step.answer(state.pop(), seat, idle.read(()), SILENCE) if idle else None


def _every_way(state: State) -> list[dict[str, Answer]]:
    found: list[dict[str, Answer]] = [{}]
    for seat in waiting(state):
        presets = [
            option.read_move(option.write(preset)) for option in turn_options(state, seat) for preset in option.presets
        ]
        found = [each | {seat: answer} for each in found for answer in presets]
    return found


def _cheapest(option: Option, public: tuple[str, ...]) -> Answer:
    """The usual way to have made a move of which only these words were heard."""
    bare = public and any(field.bare for field in option.fields)
    for preset in option.presets:
        words = tuple(option.write(preset).split()[1:])
        with suppress(IllegalMove):
            return option.read((*(word for word in words if not (bare or word in option.in_public(words))), *public))
    return option.read(public)


def _quicker_by_round(view: View) -> dict[int, str]:
    """Where the rules tell everyone, which they do only when it changes."""
    found, number = dict[int, str](), 0
    for event in view.events:
        if event["kind"] == "round":
            number = event["round"]
            found |= {number: found[number - 1]} if number - 1 in found else {}
        elif event["kind"] == "quicker":
            found[number] = event["seat"]
    return found


def _standing_rolls(view: View) -> list[Roll]:
    """Of a roll that was made again, only the one that counted."""
    rolls, keeps = list[Roll](), ""
    for event in view.events:
        if event["kind"] == "rerolls":
            keeps = "second" if event.get("second") else "better"
        elif event["kind"] == "roll" and not (roll := view.rolls[event["roll"]]).get("unseen"):
            first = rolls.pop() if keeps else None
            rolls.append(first if first and keeps == "better" and first["total"] > roll["total"] else roll)
            keeps = ""
    return rolls[:-1] if keeps else rolls


def _waiting_modifiers(view: View, seat: str) -> tuple[tuple[str, Bonus], ...]:
    pending: list[tuple[str, Bonus]] = []
    for event in (event for event in view.events if event.get("seat") == seat):
        if event["kind"] == "modifier":
            pending.append((event.get("on", ""), parse_bonus(event["bonus"])))
        elif event["kind"] == "roll" and MODIFIER in (part["name"] for part in view.rolls[event["roll"]]["parts"]):
            pending = [each for each in pending if each[0] not in ("", view.rolls[event["roll"]]["purpose"])]
    return tuple(pending)
