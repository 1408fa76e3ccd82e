"""A solved duel's chances and best play, in words that a person can follow."""

from collections.abc import Iterator
from itertools import takewhile

from ..engine.moves import DUELISTS, other
from ..sheets.reader import TOP_RANK
from ..strategy.matchup import Blow, Solution, Turn
from ..strategy.playout import Chances
from ..strategy.questions import EXPERIENCE, rank_of
from ..text import chance_in_words, listed, percent, plural, titled
from .moves import mix_in_words
from .moves import move_in_words as move_in_words
from .voice import duelist_name

Curves = dict[str, dict[str, dict[int, float]]]  # by title or key, each with its named lines

_NOT_EXACT = (
    "This duel can go too many ways to work out. So the chances are from simulated duels, in which both make the best "
    "moves that a search finds up to the first wound or the skirmish, and then attack plainly. The advice is that "
    "search’s estimate."
)
_STAKES = {"practice": "in practice", "skill": "for skill", "first-blood": "to first blood", "death": "to the death"}
_EVEN = 0.05  # a smaller difference between two chances is not worth acting on


def share(chances: Chances, part: float) -> str:
    if not chances.duels:
        return percent(part)
    if chances.margin is not None:
        return f"{percent(part, exact=False)} ±{max(100 * chances.margin, 0.1):.1f}"
    low, high = chances.interval(part)
    return f"{percent(part)} ({percent(low)} to {percent(high)})"


def method(*figures: Chances) -> str:
    """Of these, taken together."""
    duels, margins = max(each.duels for each in figures), [each.margin for each in figures if each.margin is not None]
    if margins:
        return f"simulated, and within {max(100 * max(margins), 0.1):.1f} points with 95% confidence"
    return f"simulated over {duels:,} duels, with 95% intervals" if duels else "exact"


def names_of(solution: Solution) -> dict[str, str]:
    names = {seat: sheet.name for seat, sheet in solution.matchup.sheets.items()}
    return {seat: duelist_name(seat, name, names[other(seat)]) for seat, name in names.items()}


def result_rows(solution: Solution) -> list[list[str]]:
    """A table, with its heading first."""
    names, first = names_of(solution), solution.first
    rows = (
        {f"{names[seat]} goes first": first[seat] for seat in DUELISTS} if solution.turns else {"Any order": first["a"]}
    )
    body = [[said, *(share(each, part) for part in (each.a, each.b, each.draw))] for said, each in rows.items()]
    return [["", *(f"{names[seat]} wins" for seat in DUELISTS), "No winner"], *body]


def overall(solution: Solution) -> Chances:
    """If either is as likely to go first."""
    a, b = (sum(each.wins(seat) for each in solution.first.values()) / 2 for seat in DUELISTS)
    return Chances(a, b)


def verdict(solution: Solution) -> str:
    """The whole answer in one sentence."""
    names, chances = names_of(solution), overall(solution)
    better = max(DUELISTS, key=chances.wins)
    wins, loses = (round(100 * chances.wins(seat)) for seat in (better, other(better)))
    lead = "It is an even match" if wins - loses < 100 * _EVEN else f"{names[better]} is the favorite"
    draws = f", and nobody wins {100 - wins - loses}" if wins + loses < 100 else ""
    return f"{lead}: of 100 duels, {names[better]} wins about {wins}, {names[other(better)]} wins {loses}{draws}."


def questions(solution: Solution, seat: str) -> dict[str, str]:
    """What one duelist would ask, each with its answer."""
    answers = {
        "Should I accept this duel?": _accept(solution, seat),
        "To first blood, or to the death?": _which_stakes(solution, seat),
        "How many raises?": _raises(solution, seat),
        f"What should my next {EXPERIENCE} experience points buy?": _purchase(solution, seat),
    }
    return {question: answer for question, answer in answers.items() if answer}


def _accept(solution: Solution, seat: str) -> str:
    chances, deadly = overall(solution), solution.matchup.stakes == "death"
    wins, loses = chances.wins(seat), chances.wins(other(seat))
    counts = f"you win {percent(wins, 0, solution.exact)} of the time and lose {percent(loses, 0, solution.exact)}"
    if deadly and loses >= 0.25 and wins >= loses - _EVEN:
        return f"Only if it is worth your life: {counts}."
    lean = "Yes" if wins > loses + _EVEN else "Not for the odds" if wins < loses - _EVEN else "It is a toss-up"
    return f"{lean}: {counts}."


def _which_stakes(solution: Solution, seat: str) -> str:
    if not {"first-blood", "death"} <= solution.answers.by_stakes.keys():
        return ""
    blood, death = (_by_stakes(solution)[each] for each in ("first-blood", "death"))
    gain = (death.edge(seat) - blood.edge(seat)) / 2  # a duel that turns from a loss to a win counts twice
    lean = "The death suits you" if gain > _EVEN else "First blood suits you" if gain < -_EVEN else ""

    def counts(chances: Chances) -> str:
        loses = f" and lose {chance_in_words(chances.wins(other(seat)))}" * (max(blood.draw, death.draw) >= 0.02)
        return chance_in_words(chances.wins(seat)) + loses

    said = f"you win {counts(blood)} to first blood, and win {counts(death)} to the death"
    return f"{lean or 'First blood, since more risk buys you little'}: {said}."


def _by_stakes(solution: Solution) -> dict[str, Chances]:
    """At the stakes that were asked for, the closer figure."""
    return solution.answers.by_stakes | {solution.matchup.stakes: overall(solution)}


def _with_free_raises(blow: Blow) -> str:
    return f" with {plural(blow.free_raises, 'free raise')}" * bool(blow.free_raises)


def _raises(solution: Solution, seat: str) -> str:
    own = [turn for turn in solution.turns.get(seat, ()) if turn.seat == seat]
    last = next((turn for turn in own if not turn.best.startswith("focus")), own[-1] if own else None)
    mix = {solution.blows[seat].move: 1.0} if seat in solution.blows else last.then if last else {}
    if not mix:
        return ""
    if last:
        when = f"{'if' if last.best.startswith('focus') else 'when'} you call at TN {last.tn}"
    else:
        when = f"when you strike first{_with_free_raises(solution.blows[seat])}"
    if any(word.partition("=")[0] in ("raises", "damage", "shot") for move in mix for word in move.split()):
        return f"{when[0].upper()}{when[1:]}: {mix_in_words(mix)}."
    if solution.matchup.stakes == "death":
        return f"None {when}: the deeper wound is not worth the harder roll."
    return f"None {when}: no raise would help you win."


def _purchase(solution: Solution, seat: str) -> str:
    if seat not in solution.answers.plans:
        return ""
    plan, best = solution.answers.plans[seat], solution.answers.goals.get(seat)
    saving = f"{titled(best.name)} {best.rank}, at {best.price} points" if best else ""
    if not plan:
        return f"Nothing that helps costs so little. Save for {saving}." if best else "No rank would help much here."
    bought = listed((f"{titled(name)} {rank}" for name, rank in plan), "and")
    return f"{bought}: nothing else at that price helps more against this rival." + (
        f" If you can wait, {saving}, gives more for each point." if best and best.price > EXPERIENCE else ""
    )


def stakes_rows(solution: Solution) -> list[list[str]]:
    names = names_of(solution)
    body = [
        [_STAKES[stakes].capitalize(), *(percent(chances.wins(seat), 0, exact=False) for seat in DUELISTS)]
        for stakes, chances in _by_stakes(solution).items()
    ]
    return [["Roughly", *(f"{names[seat]} wins" for seat in DUELISTS)], *body]


def worth_rows(solution: Solution) -> list[list[str]]:
    names, worth = names_of(solution), solution.answers.worth
    ranks = [
        name for name in {**worth["a"], **worth["b"]} if any(abs(worth[seat].get(name, 0)) >= 5e-4 for seat in worth)
    ]

    def cell(seat: str, name: str) -> str:
        at_the_top = rank_of(solution.matchup.sheets[seat], name) >= TOP_RANK
        return f"at {TOP_RANK}" if at_the_top else f"{100 * worth[seat].get(name, 0):+z.1f}"

    body = [[titled(name), *(cell(seat, name) for seat in DUELISTS)] for name in ranks]
    return [["One more rank of", *names.values()], *body]


def worth_note(solution: Solution) -> str:
    how = "Exact" if solution.exact else "Estimates, from a quicker search"
    return f"Points added to the chance of winning less the chance of losing. Other ranks add nothing. {how}."


def best_play(solution: Solution, seat: str) -> Iterator[str]:
    names, foe = names_of(solution), other(seat)
    if foe in solution.traits:
        yield f"Name {titled(solution.traits[foe])} for {names[foe]}."
    if stands := solution.declarations.get(seat):
        yield f"Before the {'Focus' if solution.blows else 'first'} roll: {mix_in_words(stands)}."
    if blow := solution.blows.get(seat):
        yield f"If you strike first{_with_free_raises(blow)}: {move_in_words(blow.move)}."
    if not solution.turns:
        return
    margin = solution.edge_of_going_first[seat]
    yield (
        "It makes no difference who goes first."
        if abs(margin) < 1e-6
        else ("Go first, if you may choose." if margin > 0 else f"Let {names[foe]} go first, if you may choose.")
    )
    for first in (seat, foe):
        own = [turn for turn in solution.turns[first] if turn.seat == seat]
        yield f"Going {'first' if first == seat else 'second'}: {_plan(own, names[foe])}"


def _plan(turns: list[Turn], foe: str) -> str:
    if not turns:
        return f"{foe} cannot focus, so the Strike comes at once."
    focusing = list(takewhile(lambda turn: turn.best.startswith("focus"), turns))
    if not focusing:
        plan = f"{turns[0].best} at once"
    elif len(focusing) == len(turns):
        plan = f"focus for as long as {foe} can keep up, which is to TN {focusing[-1].tn}"
    else:
        plan = f"focus up to TN {focusing[-1].tn}, and call at TN {turns[len(focusing)].tn}"
    extras = [f"At TN {turn.tn}, {move_in_words(turn.best)}." for turn in focusing if turn.best != "focus"]
    then = turns[min(len(focusing), len(turns) - 1)].then
    return " ".join([f"{plan}.", *extras, *[f"Then {mix_in_words(then)}."] * (list(then) not in ([], ["strike"]))])


def assumptions(solution: Solution) -> list[str]:
    notes = ["Both sheets are open, and play is from the start of Focus with no Void spent and no assessment bonus."]
    return notes + [_NOT_EXACT] * (not solution.exact)


def plotted(solution: Solution) -> Curves:
    """Each seat's chance of winning if they focus or call at a TN; with no turns, each one's of hitting it."""
    if solution.blows:
        tns = range(5, 85, 5)
        return {"hit": {seat: {tn: blow.odds.chance(tn) for tn in tns} for seat, blow in solution.blows.items()}}
    found: Curves = {}
    for first, turns in solution.turns.items():
        for turn in turns:
            key = f"{turn.seat}-{'first' if turn.seat == first else 'second'}"
            lines = found.setdefault(key, {"focus": {}, "call": {}})
            for verb in lines.keys() & turn.chances.keys():
                lines[verb][turn.tn] = turn.chances[verb].wins(turn.seat)
    return dict(sorted(found.items()))


def curves(solution: Solution) -> Curves:
    names, how = names_of(solution), "exact" if solution.exact else "estimated"
    lines = names | {"focus": "If they focus", "call": "If they call"}
    titles = {
        f"{seat}-{order}": f"{name}’s chance of winning at each TN, going {order} ({how})"
        for seat, name in names.items()
        for order in ("first", "second")
    }
    titles["hit"] = "The chance that each one’s strike meets a TN, before wounds, raises and rerolls (exact)"
    return {
        titles[key]: {lines[line]: points for line, points in each.items()} for key, each in plotted(solution).items()
    }


def solution_as_json(solution: Solution) -> dict[str, object]:
    return {
        "method": "exact" if solution.exact else "simulated",
        "first": {seat: chances.as_dict() for seat, chances in solution.first.items()},
        "advice_method": "exact" if solution.exact else "simplified",
        "advice": {seat: list(best_play(solution, seat)) for seat in DUELISTS},
        "traits": solution.traits,
        "curves": plotted(solution),
        "worth": solution.answers.worth,
        "assumptions": assumptions(solution),
        "verdict": verdict(solution),
        "questions": {seat: questions(solution, seat) for seat in DUELISTS},
    }
