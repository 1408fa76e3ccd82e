import json
from pathlib import Path
from typing import Annotated

import typer

from .. import duel
from ..engine.partial import DAMAGE
from ..errors import RecordError
from .common import AsJson, naming, say


def replay(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", readable=False)],
    reader: Annotated[
        str | None, typer.Option("--as", metavar="a|b|public", help="Whose view. Without it, the game master's.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Referee duel records, and tell each one's story."""
    from ..narration.data import view_as_json
    from ..narration.plain import as_text

    for number, file in enumerate(files):
        with naming(file):
            view = duel.replay(file, reader)
            try:
                say(json.dumps(view_as_json(view)) if as_json else "\n" * bool(number) + as_text(view))
            except DAMAGE:
                if not view.partial:
                    raise
                raise RecordError("The events of this partial copy are damaged. Download it again.") from None
