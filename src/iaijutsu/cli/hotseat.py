"""Walks people who share one terminal through a duel."""

import os
from pathlib import Path

from ..duel import Duel, play_on, sheet
from ..engine.moves import DUELISTS, GM, PUBLIC, A
from ..engine.options import Value
from ..engine.ruleset import Ruleset
from ..engine.terms import Terms
from ..engine.view import View
from ..errors import IaijutsuError, IllegalMove
from ..narration.choices import Choice, Question, asides, choices
from ..narration.plain import as_text
from ..narration.terms import OUR_RULES, stakes_in_words
from ..narration.voice import Voice
from ..rules.phases.game_master import NOTES
from ..sheets import Sheet
from ..sheets.ready import ready_made
from ..text import titled
from .common import naming
from .terminal import Terminal


def new_duel(terminal: Terminal, ruleset: Ruleset, stakes: str | None, terms: Terms, *given: str | None) -> Duel:
    ready = {each.sheet.name.lower(): each for each in ready_made(ruleset.skills(terms)[0]).values()}

    def load(source: str) -> Sheet:
        if source.lower() in ready and not Path(source).exists():
            return ready[source.lower()].sheet
        with naming(Path(source)):
            ruleset.admit(read := sheet(source))
        return read

    def ask(seat: str) -> Sheet:
        answers, path = [f"{each.sheet.name}: {each.about}" for each in ready.values()] + ["A sheet from a file"], ""
        question = "Who challenges?" if seat == A else "Who is challenged?"
        while (picked := terminal.pick(question, answers, len(ready) if path else DUELISTS.index(seat))) == len(ready):
            try:
                return load(path := terminal.text("The sheet's file:", path))
            except IaijutsuError as problem:
                terminal.tell(str(problem), "red")
        return list(ready.values())[picked].sheet

    stakes = stakes and ruleset.read_stakes(stakes)
    sheets = [load(source) if source else None for source in given]
    terminal.tell(f"{ruleset.title}. {ruleset.about}" + f"\n{OUR_RULES}" * ruleset.completed_by_us)
    a, b = (each or ask(seat) for seat, each in zip(DUELISTS, sheets, strict=True))
    if not stakes:
        said = [": ".join(stakes_in_words(ruleset, each)) for each in ruleset.stakes]
        stakes = ruleset.stakes[terminal.pick("The stakes?", said)]
    return Duel(a, b, ruleset.name, stakes, terms)


class HotSeat:
    def __init__(self, terminal: Terminal, duel: Duel, path: Path) -> None:
        self.terminal, self.duel, self.path = terminal, duel, path
        self.holder = PUBLIC  # whose secrets are on the screen
        self.shown = 0  # how much of their story is

    def play(self) -> None:
        try:
            self._save()
            while not self.duel.result:
                self._turn(self.holder if self.holder in self.duel.waiting else self.duel.waiting[0])
            self._show(PUBLIC)
            while self.duel.view().terms["game_master"] and self.terminal.yes("Has the game master a last ruling?"):
                self._turn(GM)
                self._show(PUBLIC)
        except (EOFError, KeyboardInterrupt, _Paused):
            self._show(PUBLIC)
        resume = "" if self.duel.result else f" To go on: iaijutsu duel {self.path}"
        self.terminal.tell(f"\nThe record is in {self.path}, and holds both sheets.{resume}")

    def _save(self) -> None:
        # Everyone is at the table, so the late strike is always offered.
        play_on(self.duel._referee, frozenset(DUELISTS))
        fresh = self.path.with_name(f".{self.path.name}.new")
        try:
            with fresh.open("w", encoding="utf-8") as file:
                file.write(self.duel.record())
                file.flush()
                os.fsync(file.fileno())
            fresh.replace(self.path)
        except OSError as problem:
            raise IaijutsuError(f"{self.path} cannot be saved: {problem.strerror}.") from None

    def _show(self, reader: str) -> View:
        view, terminal = self.duel.view(reader), self.terminal
        if reader != self.holder and terminal.interactive:
            terminal.wipe()
            if reader != PUBLIC and not view.opened:
                terminal.tell(as_text(self.duel.view()))
                terminal.text(f"Pass the keyboard to {Voice(view).name(reader)}, then press Enter.")
                terminal.wipe()
        lines = as_text(view).splitlines()
        terminal.tell("\n".join(lines[self.shown if reader == self.holder else 0 :]))
        self.holder, self.shown = reader, len(lines) - 2  # the last two say how things stand
        return view

    def _turn(self, seat: str) -> None:
        view, terminal = self._show(seat), self.terminal
        side, name = view.sides.get(seat), Voice(view).name(seat)
        if side:
            left = f", focuses left {side['focuses_left']}" if "focuses_left" in side else ""
            wounds = f"wounds {side['wounds']} ({titled(side['wound_level'])})"
            terminal.tell(f"{name}: Void Points {side['void_points']}{left}, {wounds}", "bold")
        offered = [*choices(view), *(each for each in asides(view) if each.key not in NOTES)]
        others = ["Write some lines", "Save and stop"]
        if view.terms["game_master"] and not view.prompt:
            others.append("Back to the duel")
        elif view.terms["game_master"] and seat != GM:
            others.append("Call the game master")
        for choice in offered:
            terminal.tell(f"  {choice.label}: {choice.help}", "dim")
        picked = terminal.pick(f"{name}, what do you do?", [choice.label for choice in offered] + others)
        if picked < len(offered):
            self._move(seat, offered[picked])
        elif others[picked - len(offered)] == "Write some lines":
            self._write(seat)
        elif others[picked - len(offered)] == "Save and stop":
            raise _Paused
        elif others[picked - len(offered)] == "Call the game master":
            self._turn(GM)
        self._save()

    def _write(self, seat: str) -> None:
        text = ""
        while True:
            try:
                return self.duel.say(seat, text := self.terminal.text("Your lines:", text))
            except IaijutsuError as problem:
                self.terminal.tell(str(problem), "red")

    def _move(self, seat: str, choice: Choice) -> None:
        terminal, values = self.terminal, dict[str, Value]()
        if choice.warning and not terminal.yes(choice.warning):
            return None
        topics = ", ".join(dict.fromkeys(each.topic for each in choice.questions if each.topic))
        asked = [each for each in choice.questions if each.field.required]
        if topics and terminal.yes(f"Adjust {topics}?"):
            asked = list(choice.questions)
        while True:
            for question in asked:
                values[question.field.name] = self._answer(question, values.get(question.field.name))
            try:
                return self.duel.play(f"{seat} {choice.move(values)}")
            except IllegalMove as problem:
                terminal.tell(problem.why, "red")
                if not asked or not terminal.yes("Try again?", usual=True):
                    return None

    def _answer(self, question: Question, earlier: Value | None) -> Value:
        terminal, field = self.terminal, question.field
        label, usual = f"{question.label}. {question.help}".strip(), field.suggested if earlier is None else earlier
        if field.kind == "flag":
            return terminal.yes(label, bool(usual))
        if field.kind == "pick":
            return field.choices[terminal.pick(label, list(question.answers.values()), field.choices.index(str(usual)))]
        if field.kind == "list":
            return self._rank(question)
        if field.kind == "count" and not field.bare:
            return terminal.text(f"{label} ({field.least} to {field.most})", str(usual))
        if field.choices:
            return terminal.text(f"{label} From {', '.join(field.choices)}:", str(usual))
        return terminal.text(label, str(earlier or ""))

    def _rank(self, question: Question) -> tuple[str, ...]:
        left, ranked = list(question.answers), list[str]()
        while len(ranked) < question.field.most:
            answers = ["Whichever", *(question.answers[each] for each in left)]
            if not (picked := self.terminal.pick(f"{question.label}, number {len(ranked) + 1}", answers)):
                break
            ranked.append(left.pop(picked - 1))
        return tuple(ranked)


class _Paused(Exception):
    pass
