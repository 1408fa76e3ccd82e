"""What standing orders will do, in plain sentences for their player to read before saving them."""

import re
from collections.abc import Iterator

from ..catalogue.vocabulary import slug
from ..engine.moves import A
from ..engine.ruleset import Ruleset
from ..engine.stakes import DEATH
from ..engine.telling import challenge_view
from ..engine.terms import NOBODY, Terms
from ..engine.view import View
from ..rules.phases.maneuvers import RAISES
from ..rules.seated import duelist_in
from ..sheets import Sheet
from ..strategy.orders import Orders, why_called_back
from ..strategy.orders.choosing import MOST_FOCUSES, applying, gives_up
from ..strategy.orders.scope import Offers, offers, scope, without_use
from ..text import listed, plural, titled
from .voice import Voice

MANEUVERS = {
    "feint": "a feint",
    "knockdown": "a knockdown",
    "disarm": "a disarm",
    "extra-attack": "an extra attack",
    "grapple": "a grapple",
}
_TOPICS = {
    "focus_until": "focusing up to a TN",
    "boost_from": "boosts",
    "assess_raises": "raises to assess",
    "deny": "raises that hide you",
    "ask": "what to learn",
    "concede_if": "conceding",
    "first": "who goes first",
    "strike_raises": "raises for damage",
    "shot": "a called shot",
    "spare": "the lowest damage dice",
    "attack_raises": "raises on attacks",
    "forfeit_when": "giving up when wounded",
    "full_attack": "Full Attack",
    "call_back": "calling you back",
}


def orders_in_words(orders: Orders, view: View) -> list[str]:
    """`view` is their player's. What may cost a life comes first, and the rest in the order of play."""
    words = _Words(orders, view)
    parts = words.risk, words.assessing, words.standing, words.focusing, words.calling_back
    later = words.striking, words.fighting, words.spending, words.the_rest
    return [each for part in (*parts, *later) for each in part()]


def orders_of_an_entrant(orders: Orders, ruleset: Ruleset, stakes: str, terms: Terms, sheet: Sheet) -> list[str]:
    """For someone who has yet to take their seat."""
    return orders_in_words(orders, challenge_view(ruleset, stakes, terms, {A: sheet}, A, (), "challenge", ()))


def orders_just_now(orders: Orders, view: View) -> str:
    """One line for the player whose orders are in force."""
    return {
        None: "Your standing orders are in force.",
        "strike": "Your orders have called you back.",
        "flourish": f"Your orders have called you back: a flourish takes {RAISES['flourish']} raises, and you cannot "
        "make that many on this blow.",
        "defense": "Your orders have called you back: they only defend, and just now you can only attack.",
    }[why_called_back(orders, view)]


def void_use(voice: Voice, offered: Offers, use: str) -> str:
    """What spending Void so means in this duel."""
    deciding = "void" in offered.get("strike", ()) or "wrestle" in offered
    blows = [f"at {the(voice, 'strike')}"] * deciding + ["on each attack"] * ("attack" in offered)
    buys = f"to {_do(voice, 'focus')} once your free turns run out"
    return {
        "assessment": f"at {the(voice, 'assessment')}",
        "focus": buys if "focus" in offered else f"at {the(voice, 'focus')}",
        "strike": listed(blows, "and"),
        "damage": "for more damage",
        "wounds": "to take fewer wounds",
        "guard": "to be harder to hit in a skirmish",
    }[use]


def substitutes(view: View) -> list[str]:
    """The skills that the reader may roll in place of another."""
    clauses = duelist_in(view, view.reader).own.get("substitute", ())
    return list(dict.fromkeys(slug(clause.what) for clause in clauses))


def the(voice: Voice, stage: str) -> str:
    return "the " + re.sub("^(The|An?) ", "", voice.say("stage", stage))


def _do(voice: Voice, key: str) -> str:
    """As its button says it."""
    label = voice.say("label", key)
    return label[:1].lower() + label[1:]


class _Words:
    def __init__(self, given: Orders, view: View) -> None:
        self.given, self.orders, self.view, self.voice = given, applying(given, view), view, Voice(view)
        rules = self.voice.ruleset, view.stakes, view.terms
        self.scope, self.offers, self.duelist = scope(*rules), offers(*rules), duelist_in(view, view.reader)
        self.wounds, self.me = "endure" in self.offers, view.sides[view.reader]

    def _fact(self, name: str) -> str:
        return self.voice.say("fact", name).removeprefix("Their ") if self.voice.has("fact", name) else titled(name)

    def risk(self) -> Iterator[str]:
        orders, level = self.orders, self.me.get("wound_level") or self.duelist.wound_level(self.duelist.sheet.wounds)
        if gives_up(orders, level):
            yield f"You are {titled(level)} already, so you forfeit at once."
        elif orders.forfeit_when != "never":
            yield (
                f"You forfeit as soon as you are {titled(orders.forfeit_when)} or worse, unless the duel is decided. "
                "A single blow can still kill."
            )
        elif self.wounds and not self.stops_for_good:
            danger = "You may be killed" if self.view.stakes == DEATH else "Even at these stakes, a blow can kill"
            yield f"You never give up, however badly you are hurt. {danger}."

    def calling_back(self) -> Iterator[str]:
        if not self.orders.call_back:
            return
        first = " If they strike first, they may win before you are asked." * bool(self.voice.word["calling"])
        later = "" if self.view.terms["clock"] == NOBODY else " If your time then runs out, "
        late = "you forfeit." if self.view.terms["on_timeout"] == "forfeit" else "these orders play to the end."
        yield (
            f"Only after all that do your orders stop: your own roll at {the(self.voice, 'strike')}, and every later "
            f"move, waits for you.{first}{later and later + late}"
        )

    def assessing(self) -> Iterator[str]:
        orders = self.orders
        if "element" in self.scope:
            named = orders.element in self.scope["element"]
            barred = f" This duel does not allow {titled(orders.element)}." * (not named and orders.element != "best")
            yield f"You call on {titled(orders.element) if named else 'your best element'}.{barred}"
        if "pray" in self.offers:
            yield "You pray if your Awareness gives it a fair chance."
        if "ask" not in self.scope:
            return
        hiding = min(orders.deny, orders.assess_raises)
        asked = [self._fact(each) for each in orders.questions if each in self.scope["ask"]]
        raises = f"up to {plural(orders.assess_raises, 'raise')}" if orders.assess_raises else "no raises"
        how = f"{raises}, {hiding} of them to hide you" if hiding else raises
        yield (
            f"You make {the(self.voice, 'assessment')} with {how}"
            + f", and ask for their {', then '.join(asked)}" * bool(asked)
            + "."
        )
        if "assess_raises" in self.scope and len(asked) > (earned := 1 + orders.assess_raises - hiding):
            yield f"That earns at most {plural(earned, 'fact')}, so you will not learn their {listed(asked[earned:])}."
        if orders.deny > hiding:
            yield f"Only your raises can hide you, and you asked for {plural(orders.deny, 'such raise')}."
        if unknown := [self._fact(each) for each in orders.questions if each not in self.scope["ask"]]:
            yield f"This duel never tells their {listed(unknown)}."

    def standing(self) -> Iterator[str]:
        orders = self.orders
        feared = [
            f"{self._fact(fact)} is {rank} or more"
            for fact, rank in orders.concede_if.items()
            if fact in self.scope["concede_if"]
        ]
        if feared:
            otherwise = "If you do not learn it, or they refuse, you go on."
            yield f"You concede if you learn that their {listed(feared)}. {otherwise}"
        if "advance" in self.offers:
            yield "You return an advance, and accept a bond." if orders.accept else "You decline an advance or a bond."
        elif "accept" in self.scope:
            yield (
                "If they concede, you accept."
                if orders.accept
                else "If they concede, you refuse, which is dishonorable."
            )
        if "trait" in self.scope:
            trait = "their weakest Trait, as far as you know it" if orders.trait == "weakest" else titled(orders.trait)
            yield f"You make them focus with {trait}."
        if "first" in self.scope:
            yield f"If it is yours to say, {'you' if orders.first == 'me' else 'they'} go first."

    def focusing(self) -> Iterator[str]:
        if "focus_until" not in self.scope:
            return
        orders, focus, rolled = self.orders, _do(self.voice, "focus"), "boost_from" in self.scope
        if orders.focus_until is None:
            until = "while that costs no Void" + " and leaves a TN that you are likely to meet" * (not rolled)
        else:
            until = f"while the TN is below {orders.focus_until} and " + (
                "you can pay for it" if "focus" in orders.void_on else "it costs no Void"
            )
            until += f", at most {MOST_FOCUSES} times" * (orders.focus_until > 2 * MOST_FOCUSES)
        owed = " You always make the gestures that the rules ask for." * ("advance" in self.offers)
        yield f"You {focus} {until}. Then you {_do(self.voice, 'call')}.{owed} {self.voice.word['calling']}".strip()
        if orders.boost_from is not None:
            yield f"From TN {orders.boost_from} on, you boost each focus when you can pay for it."

    def striking(self) -> Iterator[str]:
        orders, flourish = self.orders, RAISES["flourish"]
        if orders.flourish and self.wounds:
            yield (
                f"Every blow of yours is a flourish, which does no damage and takes {flourish} raises. When you cannot "
                "make that many, the move waits for you."
                + " You cannot win a duel to the death that way."
                * (self.view.stakes == DEATH)
            )
        elif orders.flourish:
            yield f"You add a flourish when you can make the {flourish} raises that it takes."
        if "strike" not in self.offers or self.stops_for_good:
            return
        raises = [f"{plural(orders.shot, 'raise')} for a called shot"] * bool(orders.shot)
        if orders.strike_raises and not orders.flourish:
            raises.append(f"{plural(orders.strike_raises, 'raise')} for {'damage' if self.wounds else 'merit'}")
        if raises:
            wished = listed(raises, "and then up to")
            yield f"At {the(self.voice, 'strike')} you make up to {wished}, as the rules allow."
        elif not orders.flourish and self.scope.keys() & {"shot", "strike_raises"}:
            yield f"At {the(self.voice, 'strike')} you make no raises."
        if "yield" in self.offers and self.wounds:
            yield "If you lose first blood, you yield."
        if "claim" in self.offers:
            yield "You claim the win if you saw yourself win, and otherwise call it a tie."

    @property
    def stops_for_good(self) -> bool:
        """Nothing from the Strike on is ever done by these orders."""
        terms = self.view.terms
        return self.orders.call_back and (terms["clock"] == NOBODY or terms["on_timeout"] == "forfeit")

    def fighting(self) -> Iterator[str]:
        orders = self.orders
        if self.stops_for_good:
            return
        if "attack" in self.offers and orders.only_defends:
            stance = "use Full Defense whenever you can" if orders.stance == "full-defense" else "only defend"
            yield f"In a skirmish you {stance}, and never attack."
        elif "attack" in self.offers:
            attack = "make a Full Attack" if orders.full_attack else "attack"
            turns = f"center yourself and {attack} by turns" if orders.stance != "attack" else f"{attack} each turn"
            raises = f", with up to {plural(orders.attack_raises, 'raise')} for damage"
            yield f"In a skirmish you {turns}{raises * bool(orders.attack_raises and not orders.flourish)}."
            if orders.maneuver in self.scope.get("maneuver", ()) and not orders.flourish:
                yield f"Whenever you can, you try {MANEUVERS[orders.maneuver]}."
        if orders.spare and not orders.flourish:
            yield "You keep the lowest dice of any damage that you roll."

    def spending(self) -> Iterator[str]:
        orders = self.orders
        never_buys = "focus_until" in self.scope and orders.focus_until is None and orders.boost_from is None
        wished = [each for each in orders.void_on if not (each == "focus" and never_buys)]
        uses = [void_use(self.voice, self.offers, each) for each in self.scope["void_on"] if each in wished]
        kept = f" You always keep {plural(orders.keep_void, 'Void Point')}." * bool(orders.keep_void)
        yield (
            f"While you have Void Points, you spend them {listed(uses, 'and')}."
            if uses
            else "You spend no Void on rolls."
        ) + kept
        own = {slug(name): name for name in self.me.get("optional", ())}
        named = [name for name in orders.techniques if slug(name) != "all"]
        if used := [own[slug(name)] for name in named if slug(name) in own]:
            yield f"You use {listed(used, 'and')} whenever you can, whatever the cost."
        if len(named) < len(orders.techniques):
            yield "You use each optional technique that costs only Void or its uses, whenever you can."
        elif own and not used:
            yield "You use no optional technique."
        if missing := [name for name in named if slug(name) not in own]:
            yield f"Your sheet has no optional technique called {listed(missing)}."
        yield from self._skill()

    def _skill(self) -> Iterator[str]:
        others, own = substitutes(self.view), slug(self.voice.ruleset.skills(self.view.terms)[0])
        if not (skill := self.orders.skill):
            yield from ["Where you have a choice of skill, you roll the one you last chose, or your best."] * bool(
                others
            )
        elif slug(skill) in (own, *others):
            yield f"Where you have a choice of skill, you roll {titled(skill)}."
        else:
            yield f"Your sheet does not let you roll {titled(skill)} in place of {titled(own)}."

    def the_rest(self) -> Iterator[str]:
        if self.me.get("rerolls") or any(clause.what == "rerolls" for clause in self.duelist.own.get("set", ())):
            yield "You use a reroll when you miss a TN, but not to assess."
        if spoken := sum(len(lines) for moment, lines in self.orders.lines.items() if moment in self.scope["lines"]):
            yield f"You have {plural(spoken, 'line')} to speak along the way, for everyone to read."
        if self.view.terms["dice"] == "typed":
            yield "The referee rolls your dice while your orders move for you."
        if idle := [_TOPICS.get(name, f"the {name}") for name in without_use(self.given, self.scope)]:
            yield f"This duel has no use for what you said about {listed(idle, 'and')}."
