"""`/odds`, `/roll` and `/call`. The roller is shown their dice, and the server posts what the public may know."""

from functools import partial

from .. import rules
from ..dice.dialects import tn_of
from ..duel import odds
from ..errors import DiceError
from ..narration.campaign_rolls import call_line, roll_line, standing_of_call
from ..narration.discord_text import escape
from ..narration.skill_rolls import detail_in_words
from ..server import roller
from ..server.campaigns.seen import see_campaign, see_to_arrange
from ..server.discord.rolls import roll_in_channel
from ..server.discord.ties import campaign_here
from ..server.rolls import calls, log, rolling
from ..skills import Declared
from ..skills.free import gives_dice
from ..skills.logged import SeenCall, SeenRoll
from ..text import percent
from . import forms, permissions
from .asking import Asked, route
from .campaign import named, tied
from .challenge import what_to_mend
from .declaring import declaring
from .forms import Action, Draft, PagedForm
from .screens import Screen, bold

NO_PURPOSE = "A roll"


def show_odds(asked: Asked) -> Screen:
    options, name = asked.options, asked.options.get("rules", rules.DEFAULT)
    found, tn = odds(options["dice"], name), tn_of(options["dice"], options.get("tn"))
    said = [f"{bold(found.pool.in_words())}: the mean is {found.mean:.2f}. All figures are exact."]
    if "against" in options:
        rival = odds(options["against"], name)
        win, tie, lose = (percent(part, 1) for part in found.against(rival))
        said.append(escape(f"Against {rival.pool}: wins {win}, ties {tie}, loses {lose}."))
    tns = [tn] if tn is not None else [] if "against" in options else found.tns()
    return Screen([*said, *["\n".join(f"TN {each}: {percent(found.chance(each), 1)}" for each in tns)] * bool(tns)])


def roll(asked: Asked) -> Screen:
    """Dice that are written out are rolled at once. A roll from a sheet first asks what is declared."""
    options, tie = asked.options, campaign_here(asked.actor)
    what, label, tn = options["roll"], options.get("purpose", NO_PURPOSE), options.get("tn")
    campaign = see_campaign(asked.actor, tie.campaign_id) if tie else None
    if not campaign or not (campaign.presides or any(each.active for each in campaign.mine)):
        if not gives_dice(what) or options.get("secret"):
            raise DiceError(
                "Without a character in a campaign here, give dice, as in 7k4+5. They are rolled in public."
            )
        name = campaign.ruleset.name if campaign else rules.DEFAULT
        wanted = roller.Wanted(options.get("character", asked.here.name), label, what, name, tn)
        unposted = what_to_mend(asked) if permissions.to_post(asked.here) & set(asked.missing) else []
        return Screen(["\n".join(roll_in_channel(asked.actor, wanted, asked.id)), *unposted])
    character = named(campaign.active, options["character"]).id if "character" in options else None
    draft = {"campaign": campaign.id, "key": asked.id, "roll": what, "label": label, "tn": tn, "character": character}
    draft |= {"form": "roll", "secret": bool(options.get("secret"))}
    return _roll(asked, draft, Declared()) if gives_dice(what) else forms.show(asked, draft)


def _wanted(draft: Draft, declared: Declared) -> rolling.WantedRoll:
    return rolling.WantedRoll(
        draft["roll"], draft["label"], draft["tn"], declared, draft["character"], secret=draft["secret"]
    )


def _roll(asked: Asked, draft: Draft, declared: Declared) -> Screen:
    made = rolling.roll(asked.actor, draft["campaign"], _wanted(draft, declared), draft["key"])
    return Screen([_own(each) for each in made])


def _own(made: SeenRoll) -> str:
    return escape("\n".join([roll_line(made), *detail_in_words(made.result)]))


def _outlook(prospect: rolling.Prospect) -> str:
    assert prospect.offer
    offer, against = prospect.offer, "" if prospect.tn is None else f" against TN {prospect.tn}"
    return escape(
        f"{offer.name}: {offer.pool}{against}, before what you declare. You have {prospect.void_points} Void."
    )


@forms.form("roll")
def _roll_form(asked: Asked, draft: Draft) -> PagedForm:
    prospect = rolling.prospect(asked.actor, draft["campaign"], _wanted(draft, Declared()))
    assert prospect.offer
    questions, declared, run_out = declaring(prospect.offer, draft, may_raise=prospect.tn is not None)
    return PagedForm(
        [bold(draft["label"]), _outlook(prospect), *run_out],
        questions,
        {"roll": Action("Roll", lambda: _roll(asked, draft, declared), "main")},
    )


def call(asked: Asked) -> Screen:
    return forms.show(asked, {"form": "call", "campaign": tied(asked), "key": asked.id, "given": dict(asked.options)})


@forms.form("call")
def _call_form(asked: Asked, draft: Draft) -> PagedForm:
    campaign, given = see_to_arrange(asked.actor, draft["campaign"]), draft["given"]
    contested = bool(given.get("contested"))
    usual = {each.id: each.mine if contested else not each.computer for each in campaign.active}
    questions = [forms.flag(each.id, each.name, usual[each.id], topic="who rolls") for each in campaign.active]
    chosen = tuple(name for name, on in forms.values_of(questions, draft).items() if on)

    def make() -> Screen:
        if not chosen:
            return forms.show(asked, draft, "Tick at least one character.")
        wanted = calls.WantedCall(
            given["roll"], given["purpose"], chosen, given.get("tn"), bool(given.get("secret_tn")), contested
        )
        return _open_call(asked, campaign.id, calls.call_for_roll(asked.actor, campaign.id, wanted, draft["key"]).id)

    said = f"{bold(given['purpose'])}\nWho is to roll {escape(given['roll'])}?"
    return PagedForm([said], questions, {"call": Action("Call for it", make, "main")})


@route("call")
def _open_call(asked: Asked, campaign_id: str, call_id: str = "") -> Screen:
    return forms.show(asked, {"form": "answer-call", "campaign": campaign_id, "call": call_id or asked.picked[0]})


def _call_in_words(seen: SeenCall) -> list[str]:
    own = [
        _own(each.result) if each.result else "Your roll is sealed."
        for each in seen.asked
        if each.mine and each.answered
    ]
    return [escape(call_line(seen)), *own, escape(standing_of_call(seen))]


def _for_others(asked: Asked, draft: Draft, seen: SeenCall) -> dict[str, Action]:
    """A game master's way to the first few who have not rolled. One row of buttons has room for no more."""
    return {
        f"for-{each.character}": Action(
            f"For {each.name}", partial(forms.show, asked, draft | {"character": each.character})
        )
        for each in seen.waiting[:3]
    }


@forms.form("answer-call")
def _answer_form(asked: Asked, draft: Draft) -> PagedForm:
    """It stays with the character that it was opened for, so a second click does not roll for their next one."""
    where = asked.actor, draft["campaign"], draft["call"]
    seen, actions = log.see_call(*where), {}

    def afresh() -> Screen:
        return _open_call(asked, draft["campaign"], seen.id)

    def close() -> Screen:
        calls.close_call(*where)
        return afresh()

    if seen.may_close and not seen.closed:
        actions["close"] = Action("Close it without the rest", close)
    presides = not seen.closed and see_campaign(asked.actor, draft["campaign"]).presides
    owed = [each for each in seen.waiting if each.mine]
    character = draft.setdefault("character", owed[0].character if owed else None)
    if not (due := next((each for each in (seen.waiting if presides else owed) if each.character == character), None)):
        actions |= _for_others(asked, draft, seen) if presides else {}
        return PagedForm(_call_in_words(seen), [], actions | {"roll": Action("Look again", afresh)})
    prospect = calls.call_prospect(*where, character)
    assert prospect.offer
    questions, declared, run_out = declaring(
        prospect.offer, draft, seen.tn is not None or seen.secret_tn or seen.contested
    )

    def answer() -> Screen:
        calls.answer_call(*where, calls.Reply(character, declared))
        return afresh()

    return PagedForm(
        [escape(call_line(seen)), _outlook(prospect), *run_out],
        questions,
        {"roll": Action(f"Roll for {due.name}", answer, "main")} | actions,
    )
