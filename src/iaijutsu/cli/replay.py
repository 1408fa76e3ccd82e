import json
from pathlib import Path
from typing import Annotated

import typer

from .. import duel
from ..engine.moves import PUBLIC
from ..engine.partial import reading_events
from .common import AsJson, naming, say


def replay(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", readable=False)],
    reader: Annotated[
        str | None,
        typer.Option(
            "--as",
            metavar="a|b|public",
            help="Whose view. Without it, the game master's as text, and the public's in other formats.",
        ),
    ] = None,
    form: Annotated[
        str, typer.Option("--format", metavar="F", help="text, bbcode, markdown, or html for one page.")
    ] = "text",
    latest: Annotated[bool, typer.Option("--latest", help="Only the latest exchange.")] = False,
    as_json: AsJson = False,
) -> None:
    """Referee duel records, and tell each one's story."""
    from ..narration.data import view_as_json
    from ..narration.export import export

    for number, file in enumerate(files):
        with naming(file):
            # What is written for a forum is for everyone, unless a reader is named.
            view = duel.replay(file, reader or (None if form == "text" or as_json else PUBLIC))
            with reading_events(view.partial):
                say(json.dumps(view_as_json(view)) if as_json else "\n" * bool(number) + export(view, form, latest))
