"""Asking and telling at a terminal: arrow-key menus for people, numbered lines when input is piped."""

import sys
from collections.abc import Sequence
from typing import Any

import questionary
from prompt_toolkit.output import create_output
from rich.console import Console

from ..text import printable, quoted


class Terminal:
    """Each question raises EOFError or KeyboardInterrupt if the people leave."""

    def __init__(self, on_stderr: bool = False) -> None:
        self._stream = sys.stderr if on_stderr else sys.stdout
        self._console = Console(file=self._stream, markup=False, emoji=False, highlight=False)
        self.interactive = sys.stdin.isatty() and self._stream.isatty()

    def tell(self, text: str, style: str = "") -> None:
        self._console.print(printable(text), style=style, soft_wrap=not self.interactive)

    def wipe(self) -> None:
        """Clear the screen and what has scrolled off it, before the keyboard changes hands."""
        if self.interactive:
            self._stream.write("\x1b[H\x1b[2J\x1b[3J")
            self._stream.flush()

    def _asked(self, kind: Any, question: str, **more: Any) -> Any:
        return kind(printable(question), qmark=">", output=create_output(self._stream), **more).unsafe_ask()

    def text(self, question: str, earlier: str = "") -> str:
        if self.interactive:
            return str(self._asked(questionary.text, question, default=earlier)).strip()
        self.tell(question + (f" [{earlier}]" if earlier else ""))
        if not (line := sys.stdin.readline()):
            raise EOFError
        return line.strip() or earlier

    def pick(self, question: str, answers: Sequence[str], usual: int = 0) -> int:
        if self.interactive:
            choices = [questionary.Choice(printable(answer), at) for at, answer in enumerate(answers)]
            return int(self._asked(questionary.select, question, choices=choices, default=choices[usual]))
        menu = "\n".join([question, *(f"  {number}. {answer}" for number, answer in enumerate(answers, 1))])
        while (typed := self.text(f"{menu}\nNumber:", str(usual + 1))) not in map(str, range(1, len(answers) + 1)):
            self.tell(f"{quoted(typed)} is not on the menu. Type a number from 1 to {len(answers)}.")
        return int(typed) - 1

    def yes(self, question: str, usual: bool = False) -> bool:
        return bool(self.pick(question, ["No", "Yes"], usual))
