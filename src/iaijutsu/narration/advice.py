"""What the sensei says."""

from ..engine.moves import DUELISTS, other
from ..engine.view import View
from ..errors import IaijutsuError
from ..strategy.playout import Chances
from ..strategy.sensei import Advice
from ..text import percent, titled
from .moves import as_pressed
from .voice import Voice

RARELY = 0.02  # a move that is made less often is not worth a mention


def may_advise(view: View) -> bool:
    started = "wound_level" in view.sides.get(view.reader, {})
    return view.reader in DUELISTS and started and not view.result and not view.terms["no_sensei"]


def check_may_advise(view: View) -> None:
    if not may_advise(view):
        forbidden = view.terms["no_sensei"]
        raise IaijutsuError(
            "The terms forbid a sensei." if forbidden else "The sensei advises a duelist in a live duel."
        )


def advice_in_words(view: View, advice: Advice | None) -> list[str]:
    if not advice:
        return ["No sheet that I can think of fits what has happened, so I will not guess."]
    seat, voice = view.reader, Voice(view)
    foe, options = voice.name(other(seat)), view.prompt.options if view.prompt else ()

    def odds(chances: Chances) -> str:
        win, lose = (percent(chances.wins(each), 0, exact=False) for each in (seat, other(seat)))
        drawn = 1 - sum(map(chances.wins, DUELISTS))
        neither = f", neither {percent(drawn, 0, exact=False)}" * (drawn >= 0.02)
        return f"{voice.word['win']} {win}, {voice.word['lose']} {lose}{neither}"

    basis = "both sheets" if view.opened else f"the sheets that fit what you have seen of {foe}"
    said = [f"My estimate, from {basis}: you {odds(advice.chances)}."]
    if beliefs := _beliefs(advice):
        said.append(f"{foe}: {beliefs}.")
    mixed = {move: share for move, share in advice.mix.items() if share >= RARELY}
    if len(mixed) > 1:
        shares = (
            f"{as_pressed(voice, seat, options, move)} ({percent(share, 0)} of the time)"
            for move, share in mixed.items()
        )
        said.append(f"{foe} could take advantage of any fixed choice here, so let a die pick: {'; '.join(shares)}.")
    ranked = [(move, each) for move, each in advice.moves.items() if len(mixed) < 2 or move not in advice.mix]
    for at, (move, each) in enumerate(ranked[:4] if len(advice.moves) > 1 else [], len(mixed) > 1):
        said.append(f"{'Or' if at else 'Best'}: {as_pressed(voice, seat, options, move)} ({odds(each)}).")
    if options and len(advice.moves) == 1:
        said.append(f"Best: {as_pressed(voice, seat, options, next(iter(advice.moves)))}.")
    return said


def _beliefs(advice: Advice) -> str:
    def run(low: int, high: int) -> str:
        return str(low) if low == high else f"{low} {'or' if high == low + 1 else 'to'} {high}"

    return ", ".join(f"{titled(name)} probably {run(*each)}" for name, each in advice.ranks.items())
