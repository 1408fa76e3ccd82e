"""A step that needs dice. It says which, and takes the answer from whoever rolled them."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from ..dice import Bonus, Pool, Roll, TenDice, check_total, die_text, parse_faces
from ..dice.faces import TOTAL_LIMIT, possible_totals
from .events import EVERYONE, NEITHER, UNSEEN, Log, only
from .moves import DUELISTS
from .numbers import Use
from .options import Answer, Field, Option, Preset
from .state import Ask, Outcome, State
from .using import count_uses, pay_for_reroll

# Faces are checked against the pool when they are read, so any roll's can be taken with this.
_FACES = Field("faces", "text", required=True, bare=True)
_TOTAL = Field("total", "count", TOTAL_LIMIT, -TOTAL_LIMIT, required=True, bare=True)
# What is sent is read loosely, since the dice can say better why it is impossible.
_ANY_FACES, _ANY_TOTAL = Option("dice", (Preset("dice"),), (_FACES,)), Option("total", (Preset("total"),), (_TOTAL,))


class TnPart(NamedTuple):
    name: str
    amount: int
    # It comes from the other sheet. Say so even when it is 0, or its absence would give the sheet away.
    hidden: bool = False
    use: Use | None = None


class Reroll(NamedTuple):
    """A technique's. Its owner's own roll is made again if it fails, and a foe's if it succeeds."""

    use: Use
    keep: str  # `better` or `second`
    bonus: Bonus
    under: int  # what counts as failing, for a roll with no TN; 0 for a total under the usual


@lru_cache(maxsize=4096)
def _pool(ten_dice: TenDice, parts: tuple[Bonus, ...], each_die: bool, explodes_on: int | None, ones: bool) -> Pool:
    dice = Bonus.sum(parts)
    return ten_dice.pool(Bonus(min(dice.rolled, 10), min(dice.rolled, 10)) if each_die else dice, explodes_on, ones)


@dataclass(frozen=True, slots=True)
class Rolling(Ask):
    seat: str
    purpose: str
    parts: tuple[Bonus, ...]
    tn_parts: tuple[TnPart, ...] | None = None
    explodes_on: int | None = 10
    reroll_ones: bool = False
    spare: bool = False  # the roller picks the dice to keep
    each_die: bool = False  # every die is an outcome of its own, so a total will not do
    unseen: bool = False  # nobody is told of it, so the referee always rolls it
    quiet: bool = False  # telling whether it succeeded would give its TN away
    contested: bool = False  # its total is compared with that of the next roll
    reroll_under: int = 0
    earlier: int | None = None  # the total that this reroll tries to better
    rerolls: tuple[Reroll, ...] = ()
    forgiven: TnPart | None = None  # the raises, if missing only them leaves a plain success
    plain: bool = False  # they have been forgiven
    uses: tuple[Use, ...] = ()  # the techniques in it whose uses are counted

    @property
    def tn(self) -> int | None:
        return None if self.tn_parts is None else sum([part.amount for part in self.tn_parts])

    def _modifiers(self, state: State) -> tuple[tuple[str, Bonus], ...]:
        if not (waiting := state.side(self.seat).modifiers if self.seat in DUELISTS else ()):
            return ()
        # Using up one for the next roll would show that an unseen roll was made. Action Dice have no total to help.
        takes = (self.purpose,) if self.unseen or self.each_die else (self.purpose, "")
        return tuple(each for each in waiting if each[0] in takes)

    def all_parts(self, state: State) -> tuple[Bonus, ...]:
        modifiers = self._modifiers(state)
        return self.parts + tuple(bonus for _, bonus in modifiers) if modifiers else self.parts

    def pool(self, state: State) -> Pool:
        ten_dice = state.setup.plan.edition.ten_dice
        return _pool(ten_dice, self.all_parts(state), self.each_die, self.explodes_on, self.reroll_ones)

    def waiting(self, state: State) -> tuple[str, ...]:
        return (self.seat,)

    def options(self, state: State, seat: str) -> tuple[Option, ...]:
        pool = self.pool(state)
        facts = {"purpose": self.purpose, **self._own_facts(state)}
        example = Roll.best(pool, ((5,),) * pool.rolled)
        faces = _FACES._replace(most=pool.rolled, usual=example.faces)
        dice = Option("dice", (Preset("dice", facts),), (faces,))
        if self.each_die:
            return dice, Option("total", barred="Each of these dice counts by itself, so give the faces.")
        least, most = possible_totals(pool)
        total = _TOTAL._replace(least=least, most=most, usual=example.total)
        return dice, Option("total", (Preset("total", facts),), (total,))

    def options_for(self, state: State, seat: str, verb: str) -> tuple[Option, ...]:
        if verb == "total" and not self.each_die:
            return (_ANY_TOTAL,)
        return (_ANY_FACES,) if verb == "dice" else self.options(state, seat)

    def answer(self, state: State, seat: str, answer: Answer, log: Log) -> State:
        pool = self.pool(state)
        if answer.verb == "total":
            check_total(pool, answer.count("total"))
            return self.land(state, answer.count("total"), None, log)
        roll = parse_faces(pool, answer.word("faces"))
        if self.spare:
            log.tell(EVERYONE, "sparing", seat=seat)
            return state.then(Keeping(self.settled(state), roll)).change(seat, modifiers=self._unused(state))
        return self.land(state, roll.total, roll, log)

    def settled(self, state: State) -> "Rolling":
        return replace(self, parts=self.all_parts(state))

    def _unused(self, state: State) -> tuple[tuple[str, Bonus], ...]:
        used = self._modifiers(state)
        return tuple(each for each in state.side(self.seat).modifiers if each not in used)

    def land(self, state: State, total: int, roll: Roll | None, log: Log) -> State:
        best, tn = total if self.earlier is None else max(total, self.earlier), self.tn
        if self.forgiven and tn is not None and tn + self.forgiven.amount <= best < tn:
            parts = (*(self.tn_parts or ()), self.forgiven)
            return replace(self, tn_parts=parts, forgiven=None, plain=True).land(state, total, roll, log)
        if log.heard:
            self.tell(state, total, roll, log)
        before = state
        if self._modifiers(state):
            state = state.change(self.seat, modifiers=self._unused(state))
        if self.uses:
            state = count_uses(state, self.uses)
        if self.seat in DUELISTS and not self.plain and (again := self._again(before, state, total, log)):
            return again
        if roll and self.each_die:
            return state.but(outcomes=state.outcomes + tuple(Outcome(sum(die)) for die in roll.dice))
        return state.but(outcomes=(*state.outcomes, Outcome(best, None if tn is None else best - tn, self.plain)))

    def turning_points(self, state: State, tn_too: bool = True) -> set[int]:
        """The totals at which `land` starts to do something else."""
        points = {self.reroll_under} if self.reroll_under else set()
        if (tn := self.tn) is None:
            return points | {each.under or self.pool(state).typical for each in self.rerolls}
        if tn_too or self.rerolls:
            points |= {tn, tn + self.forgiven.amount} if self.forgiven else {tn}
        return points

    def _again(self, before: State, state: State, total: int, log: Log) -> State | None:
        """No roll is made a third time."""
        side = state.side(self.seat)
        is_under = total < self.reroll_under and (self.reroll_under or state.setup.plan.edition.luck_goes_under_0)
        if not (self.rerolls or is_under or "unlucky" in side.marks):
            return None
        tn = self.tn

        def again(state: State, keep: str = "better", *bonus: Bonus) -> State:
            told = UNSEEN if self.unseen else EVERYONE
            log.tell(told, "rerolls", seat=self.seat, second=keep == "second" or None)
            parts, earlier = self.all_parts(before) + bonus, total if keep == "better" else None
            return state.then(replace(self, parts=parts, reroll_under=0, rerolls=(), uses=(), earlier=earlier))

        if "unlucky" in side.marks and not (self.unseen or self.each_die or self.earlier is not None):
            return again(state.unmark(self.seat, "unlucky"), "second")
        if is_under and side.rerolls:
            return again(state.change(self.seat, rerolls=side.rerolls - 1))
        for each in self.rerolls:
            failed = total < ((each.under or self.pool(before).typical) if tn is None else tn)
            if failed == (each.use[0] == self.seat) and (paid := pay_for_reroll(state, *each.use, log)):
                return again(paid, each.keep, *filter(None, [each.bonus]))
        return None

    def tell(self, state: State, total: int, roll: Roll | None, log: Log) -> None:
        tn, hidden = self.tn, [part for part in self.tn_parts or () if part.hidden]
        everyone, owner, neither = (UNSEEN,) * 3 if self.unseen else (EVERYONE, only(self.seat), NEITHER)
        success = None if tn is None or self.quiet else total >= tn
        log.tell(
            everyone,
            "roll",
            seat=self.seat,
            purpose=self.purpose,
            total=total,
            success=success,
            has_tn=tn is not None,
            unseen=self.unseen or None,
        )
        faces = {"dice": [die_text(die) for die in roll.dice], "kept": list(roll.kept)} if roll else {}
        log.tell(owner, "roll-detail", **self._own_facts(state), **faces)
        if hidden:
            parts = [{"name": part.name, "amount": part.amount} for part in self.tn_parts or () if part.amount]
            log.tell(UNSEEN if self.quiet else neither, "roll-detail", tn=tn, tn_parts=parts)

    def _own_facts(self, state: State) -> dict[str, Any]:
        pool = self.pool(state)
        facts: dict[str, Any] = {
            "pool": str(pool),
            "parts": [{"name": part.name, "bonus": str(part)} for part in self.all_parts(state) if part],
            "explodes_on": pool.explodes_on or 0,
            "reroll_ones": pool.reroll_ones,
        }
        if self.tn_parts is not None:
            known = [part for part in self.tn_parts if not part.hidden]
            facts["tn" if len(known) == len(self.tn_parts) else "tn_known"] = sum(part.amount for part in known)
            facts["tn_parts"] = [{"name": part.name, "amount": part.amount} for part in known if part.amount]
        return facts


@dataclass(frozen=True, slots=True)
class Keeping(Ask):
    """The roller has seen the dice, and picks the ones that count."""

    rolling: Rolling
    roll: Roll

    @property
    def lowest(self) -> str:
        return ",".join(map(die_text, sorted(self.roll.dice, key=sum)[: self.roll.pool.kept]))

    def waiting(self, state: State) -> tuple[str, ...]:
        return (self.rolling.seat,)

    def options(self, state: State, seat: str) -> tuple[Option, ...]:
        count, faces = self.roll.pool.kept, tuple(map(die_text, self.roll.dice))
        kept = Field("kept", "text", most=count, choices=faces, usual=self.lowest, required=True, bare=True)
        return (Option("keep", (Preset("keep", {"count": count, "pool": str(self.roll.pool)}),), (kept,)),)

    def answer(self, state: State, seat: str, answer: Answer, log: Log) -> State:
        roll = self.roll.keeping(answer.word("kept"))
        # A modifier given since the dice fell is for the next roll, not this one.
        later = state.side(seat).modifiers
        return self.rolling.land(state.change(seat, modifiers=()), roll.total, roll, log).change(seat, modifiers=later)
