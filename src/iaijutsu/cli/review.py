from pathlib import Path
from typing import Annotated

import typer

from ..duel import replay
from .common import AsJson, emit, naming, say, table


def review(file: Annotated[Path, typer.Argument(metavar="FILE", readable=False)], as_json: AsJson = False) -> None:
    """The chance of winning move by move in a finished duel, and the choice that cost most."""
    from ..narration.odds import review_method, review_rows, slip_in_words
    from ..narration.voice import Voice
    from ..strategy import review as reviewing

    with naming(file):
        view = replay(file)
        found = reviewing.review(view)
    if as_json:
        steps = [{"number": number, "move": move, **chances.as_dict()} for number, move, chances in found.steps]
        emit(
            {
                "method": "exact" if found.exact else "simulated",
                "steps": steps,
                "slip": found.slip and found.slip._asdict(),
            }
        )
        return
    names = Voice(view).names
    say(f"{review_method(found)}\n{table(review_rows(found, names))}\n{slip_in_words(found, names)}")
