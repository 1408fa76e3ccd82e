"""A fighter's turn. One move gives the stance and the action, and a further action is a further move."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...catalogue.vocabulary import slug
from ...engine.events import EVERYONE, Log
from ...engine.foresight import Tried
from ...engine.moves import other
from ...engine.numbers import setting, stance, suffers
from ...engine.options import Answer, Field, Limit, Option, OptionDraft, Preset
from ...engine.remembering import remembered
from ...engine.stakes import PRACTICE
from ...engine.state import ATTACKS_AGAIN, OFF_HAND, Ask, Auto, State
from ...engine.using import cure, end_move, fire
from ..phases.blow import SPENDABLE
from ..phases.rounds import BeginTurn
from ..phases.skill import SkillRoll, offer_reroll_under
from ..phases.skirmish import MOST_EXTRA_ATTACKS, SINCE_THE_LAST_TURN
from ..phases.struggle import Struggle
from ..phases.techniques import declare, declared, offer_kata, offer_techniques, take_kata
from ..phases.void import offer_void, pay_for_roll
from .attack import BLOW, attack_cost, centered, offer_void_for_the_round, spend_void_for_the_round, why_no_attack
from .grapple import seize, seizing_form, struggle_for_control
from .stances import CENTER_BONUS, CENTER_ON_DAMAGE, barred_stances

ACTIONS = 2  # simple ones in a turn; a complex one takes both
FULL_DEFENSE = SkillRoll("defense", "defense", "reflexes", substitutes=False)
ACTED, CENTERING = "acted", "centering"  # marks
_STRUCK_OFF_HAND = "struck-off-hand"
_LASTING = ("running", "armed", "used", "shaken_off")  # what the start of a turn changes
_READ_LATER = ("kata", "once")  # a search finds more positions equal if the other fields of a move are not kept
_PUT_RIGHT = {"rise": "prone", "pick-up": "disarmed"}


@dataclass(frozen=True, slots=True)
class Turn(Auto):
    seat: str
    may_delay: bool = False

    def run(self, state: State, log: Log) -> State:
        seat, before = self.seat, tuple(getattr(state.side(self.seat), name) for name in _LASTING)
        state = BeginTurn(seat).run(state, log)
        if state.result:
            return state
        extra = min(max(setting(state, seat, "extra-attacks"), 0), MOST_EXTRA_ATTACKS)
        state = state.change(seat, attacks=0, free_attacks=extra).mark(seat, ACTED).then(_EndTurn(seat))
        if suffers(state, seat, "stunned"):
            log.tell(EVERYONE, "cannot-act", seat=seat)
            return state
        if suffers(state, seat, "grappled"):
            return state.then(struggle_for_control(seat))
        return state.then(_Act(seat, opens=True, before=before if self.may_delay else ()))


@dataclass(frozen=True, slots=True)
class _EndTurn(Auto):
    seat: str

    def run(self, state: State, log: Log) -> State:
        if state.result:
            return state.finish()
        marks = *SINCE_THE_LAST_TURN, "extra-attack", _STRUCK_OFF_HAND, CENTER_BONUS
        # Void spent on a guard holds through the foe's turn, whoever is the quicker.
        return state.unmark(self.seat, *marks).change(self.seat, free_attacks=0).change(other(self.seat), braced=0)


@dataclass(frozen=True, slots=True)
class _Act(Ask):
    seat: str
    opens: bool = False  # it is the first of the turn, so it chooses the stance
    free: bool = False  # an attack that takes no action
    after_mending: bool = False  # they have only got up or picked up a weapon, so may still choose to defend
    before: tuple[object, ...] = ()  # for one who may delay: what was lasting before this turn began

    def waiting(self, state: State) -> tuple[str, ...]:
        return (self.seat,)

    def too_wide(self, state: State) -> bool:
        return True

    def promising(self, state: State, seat: str) -> Tried:
        return BLOW.promising(state, seat)

    def options_for(self, state: State, seat: str, verb: str) -> tuple[Option, ...]:
        return (self._attack(state),) if verb == "attack" else self.options(state, seat)

    def options(self, state: State, seat: str) -> tuple[Option, ...]:
        return self._options(state, seat, state.first)

    @remembered(*SPENDABLE, "actions")
    def _options(self, state: State, seat: str, first: str) -> tuple[Option, ...]:
        state = state.but(first=first)
        wait = self._option("wait", state, OptionDraft(), Preset("wait"), cost=0)
        if self.free:
            return self._attack(state), wait
        if suffers(state, seat, "entangled") and self.opens:
            return Option.plain("break-free"), wait
        attack = self._attack(state)
        mending = [
            self._option(verb, state, OptionDraft(), Preset(verb), cost=1)
            for verb, status in _PUT_RIGHT.items()
            if suffers(state, seat, status) and state.side(seat).actions
        ]
        if self.opens:
            offered = [*mending, attack, *self._stances(state)]
        else:
            offered = [attack, *mending, *([self._defend(state)] if self.after_mending else []), wait]
        if not any(option.presets for option in offered):
            offered.append(wait)
        return tuple(sorted(offered, key=lambda option: not option.presets))

    def _defend(self, state: State) -> Option:
        if why := barred_stances(state, self.seat).get("defense"):
            return Option("defend", barred=why)
        return self._option("defend", _in(state, self.seat, "defense"), OptionDraft(), Preset("defend"), cost=0)

    def _stances(self, state: State) -> Iterator[Option]:
        seat = self.seat
        barred, whole_turn = barred_stances(state, seat), state.side(seat).actions == ACTIONS
        if not whole_turn:
            barred |= dict.fromkeys(("full-defense", "center"), "You have spent part of this turn already.")
        yield self._defend(state)
        if "full-defense" in barred:
            yield Option("full-defense", barred=barred["full-defense"])
        else:
            guarding, form = _in(state, seat, "full-defense"), OptionDraft()
            offer_void(form, guarding, seat, FULL_DEFENSE.planned(guarding, seat))
            offer_reroll_under(form, guarding, seat, FULL_DEFENSE.typical, words="reroll-this")
            FULL_DEFENSE.offer(form, guarding, seat)
            yield self._holding("full-defense", guarding, form)
        if "center" in barred:
            yield Option("center", barred=barred["center"])
        else:
            yield self._holding("center", _in(state, seat, "center"), OptionDraft())
        if whole_turn and not (why_no_attack(state, seat) or "attack" in barred):
            seizing = _in(state, seat, "attack")
            form = seizing_form(seizing, seat)
            offer_void_for_the_round(form, seizing, seat)
            yield form.option("grapple", Preset("grapple"))
        if self.before:
            yield Option.plain("delay")

    def _holding(self, verb: str, state: State, form: OptionDraft) -> Option:
        """A stance that takes the whole turn, unless a technique leaves an action."""
        spare = setting(state, self.seat, "stance-actions", known=True)
        if spare and _may_attack(state.change(self.seat, actions=spare), self.seat):
            form.fields.append(Field("once", "flag", words="no-attack"))
        return self._option(verb, state, form, Preset(verb), cost=max(ACTIONS - spare, 0))

    def _option(self, verb: str, state: State, form: OptionDraft, preset: Preset, cost: int) -> Option:
        rolls = [FULL_DEFENSE.planned(state, self.seat)] if verb == "full-defense" else []
        spare = state.side(self.seat).actions - cost
        offer_void_for_the_round(form, state, self.seat)
        offer_techniques(form, state, self.seat, rolls, "guard", actions=spare > 0, contested=True)
        _offer_actions(form, state, self.seat, spare, attack=None)
        return form.option(verb, preset)

    def _attack(self, state: State) -> Option:
        seat, side = self.seat, state.side(self.seat)
        barred = barred_stances(state, seat) if self.opens else {}
        if why := why_no_attack(state, seat) or barred.get("attack"):
            return Option("attack", barred=why)
        names = {False: "attack"} | ({} if "full-attack" in barred else {True: "full-attack"})
        stances = {full: _in(state, seat, name) for full, name in names.items()} if self.opens else {False: state}
        stances = {full: each for full, each in stances.items() if self.free or _may_attack(each, seat)}
        if not stances:
            return Option("attack", barred="An attack takes more of this turn than you have left.")
        form = BLOW.form(state, seat, stances, actions=not self.free)
        form.fields.insert(0, Field("full", "flag", public=True, shown=False))
        for full in {False, True} - stances.keys():
            why = barred.get("full-attack") or "Your stance is chosen at the start of your turn."
            form.limits.append(Limit({}, -1, why, {"full": full}))
        if CENTER_BONUS in side.marks and state.setup.stakes != PRACTICE:
            form.fields.append(Field("center-damage", "flag"))
        costs = {full: 0 if self.free else attack_cost(each, seat) for full, each in stances.items()}
        twice = not self.free and any(side.actions - cost >= cost for cost in costs.values())
        if twice or (self.opens and "extra-attacks" in state.duelist(seat).own):
            form.fields.append(Field("once", "flag", aim="story"))
        offer_void_for_the_round(form, state, seat)
        if not self.free:
            _offer_actions(form, state, seat, side.actions - max(costs.values()), attack=max(costs.values()))
        presets = (
            Preset(
                "attack-again" if not self.opens else "full-attack-dice" if full else "attack",
                self._facts(each, costs[full]) | {"no_full": barred.get("full-attack", "")},
                {"full": full},
            )
            for full, each in stances.items()
        )
        return form.option("attack", *presets)

    def _facts(self, state: State, cost: int) -> dict[str, object]:
        side = state.side(self.seat)
        skill = BLOW.roll.skill_of(state, self.seat)
        marks = {"off_hand": OFF_HAND in side.marks, "centered": CENTER_BONUS in side.marks}
        return {"skill": skill, "twice": cost == 1 and side.actions > 1, **marks}

    def answer(self, state: State, seat: str, answer: Answer, log: Log) -> State:
        verb, side = answer.verb, state.side(seat)
        if verb == "delay" and self.before:
            log.tell(EVERYONE, "delays", seat=seat)
            _, theirs, *rest = state.agenda  # the first is the end of this turn
            lasting = dict(zip(_LASTING, self.before, strict=True))
            state = state.unmark(seat, ACTED).change(seat, free_attacks=0, **lasting)
            return state.but(agenda=(theirs, Turn(seat), *rest))
        if self.opens or verb == "defend":
            state = _in(state, seat, _stance_of(answer, barred_stances(state, seat)))
        done = Answer(verb, tuple(each for each in answer.values if each[0] in _READ_LATER))
        state = state.then(_Onward(seat, done, self.free))
        state = spend_void_for_the_round(declare(state, seat, answer, log), seat, answer, log)
        if verb == "attack":
            return self._attacks(state, answer, log)
        if verb in _PUT_RIGHT:
            return cure(state, seat, _PUT_RIGHT[verb], log).change(seat, actions=max(state.side(seat).actions - 1, 0))
        if self.free:  # they pass up an attack that took no action
            return state
        # What is left after a stance or a grab is only what a technique gives.
        spare = setting(state, seat, "stance-actions", known=True) if verb in ("center", "full-defense") else 0
        state = state.change(seat, actions=max(spare - (side.actions - state.side(seat).actions), 0), free_attacks=0)
        if verb == "grapple":
            return seize(state, seat, answer, log)
        if verb == "break-free":
            return state.then(Struggle(seat, "freedom", _freed))
        if verb != "wait":
            log.tell(EVERYONE, "stance", seat=seat, stance=stance(state, seat))
        if verb == "center":
            return state.mark(seat, CENTERING, *[CENTER_BONUS] * setting(state, seat, "center-at-once"))
        return full_defense(state, seat, answer, log) if verb == "full-defense" else state

    def _attacks(self, state: State, answer: Answer, log: Log) -> State:
        seat, foe = self.seat, other(self.seat)
        cost = 0 if self.free else attack_cost(state, seat)
        one_only = answer.count("once") or any(held.cost.action for _, held, _ in declared(state, seat, answer))
        left = 0 if one_only or _changes_kata(state, seat, answer) else max(state.side(seat).actions - cost, 0)
        state = state.change(seat, actions=left, attacks=state.side(seat).attacks + 1)
        if answer.count("once"):
            state = state.change(seat, free_attacks=0)
        if left or state.side(seat).attacks > 1:
            state = state.mark(seat, ATTACKS_AGAIN)
        if answer.count("center-damage"):
            state = state.unmark(seat, CENTER_BONUS).mark(seat, CENTER_ON_DAMAGE)
        state = state.then(_Deliver(seat, answer))
        if self.free or ACTED in state.side(foe).marks or why_no_attack(state, foe) or not state.side(foe).actions:
            return state
        state = fire(state, foe, "foe-attack", log)
        if not state.side(foe).free_attacks:
            return state
        log.tell(EVERYONE, "forestalls", seat=foe)
        return state.change(foe, free_attacks=0, attacks=0).then(_Act(foe, free=True))


def _in(state: State, seat: str, name: str) -> State:
    return state.change(seat, stance=name, guard=0)


def _stance_of(answer: Answer, barred: dict[str, str]) -> str:
    named = {"defend": "defense", "full-defense": "full-defense", "center": "center"}
    plain = "defense" if "attack" in barred else "attack"
    return "full-attack" if answer.count("full") else named.get(answer.verb, plain)


def _may_attack(state: State, seat: str) -> bool:
    defending = stance(state, seat) in ("defense", "full-defense")
    if why_no_attack(state, seat) or (defending and not setting(state, seat, "attacks-from-defense", known=True)):
        return False
    return attack_cost(state, seat) <= state.side(seat).actions


def _changes_kata(state: State, seat: str, answer: Answer) -> bool:
    return answer.word("kata") not in ("", slug(state.side(seat).kata))


def _offer_actions(form: OptionDraft, state: State, seat: str, spare: int, attack: int | None) -> None:
    """Hold what takes an action to the `spare` ones. An attack can be made the complex action that a technique asks."""
    weights = {}
    for each in form.fields:
        if each.technique and each.technique.cost.action and each.technique.trigger != "foe-attack":
            weights[each.name] = 1 if each.technique.cost.action == "simple" else ACTIONS - (attack or -1)
    too_long = [name for name, weight in weights.items() if weight > spare]
    form.fields[:] = [each for each in form.fields if each.name not in too_long]
    why = "There are not enough actions in this turn for all of that."
    form.limits.append(Limit(weights, max(spare, 0), why))
    if spare > 0:
        offer_kata(form, state, seat, "new-kata")
        others = (slug(name) for name in state.duelist(seat).kata if name != state.side(seat).kata)
        form.limits += [Limit(weights, spare - 1, why, {"kata": kata}) for kata in others]


def full_defense(state: State, seat: str, answer: Answer, log: Log) -> State:
    state, void = pay_for_roll(state, seat, answer, FULL_DEFENSE.about(state, seat, answer), log)
    rolling = FULL_DEFENSE.rolling(state, seat, answer, [*centered(state, seat), void])
    return state.unmark(seat, CENTER_BONUS).then(rolling, _Guarded(seat))


@dataclass(frozen=True, slots=True)
class _Guarded(Auto):
    seat: str

    def run(self, state: State, log: Log) -> State:
        state, (outcome,) = state.take()
        return state.change(self.seat, guard=max(-(-outcome.total // 2), 0))


def _freed(state: State, seat: str, won: bool, log: Log) -> State:
    if not won:
        log.tell(EVERYONE, "still-caught", seat=seat)
    return cure(state, seat, "entangled", log) if won else state


@dataclass(frozen=True, slots=True)
class _Deliver(Auto):
    """The foe may have struck first, and left them in no state to."""

    seat: str
    answer: Answer

    def run(self, state: State, log: Log) -> State:
        if state.result or why_no_attack(state, self.seat):
            return state
        return BLOW.deliver(state, self.seat, self.answer, log).unmark(self.seat, CENTER_BONUS)


@dataclass(frozen=True, slots=True)
class _Onward(Auto):
    """Asks for a further action only where everyone knows of it, or its player chose to show it."""

    seat: str
    done: Answer
    free: bool

    def run(self, state: State, log: Log) -> State:
        if state.result:
            return state.finish()
        seat, verb = self.seat, self.done.verb
        state = take_kata(state, seat, self.done, log).unmark(seat, CENTER_ON_DAMAGE, OFF_HAND, ATTACKS_AGAIN)
        side, once = state.side(seat), self.done.count("once")
        if verb == "wait" or ACTED not in side.marks:
            return state
        if verb in _PUT_RIGHT and side.actions:
            return end_move(state, seat).then(_Act(seat, after_mending=not side.attacks))
        if why_no_attack(state, seat):
            return state
        if verb == "attack" and side.free_attacks:
            return end_move(state, seat).change(seat, free_attacks=side.free_attacks - 1).then(_Act(seat, free=True))
        if not once and _may_attack(state, seat):
            return end_move(state, seat).then(_Act(seat))
        if (
            verb == "attack"
            and side.attacks > 1
            and _STRUCK_OFF_HAND not in side.marks
            and setting(state, seat, "off-hand-attack", known=True)
        ):
            return end_move(state, seat).mark(seat, OFF_HAND, _STRUCK_OFF_HAND).then(_Act(seat, free=True))
        return state
