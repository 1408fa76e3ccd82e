"""Walks people who share one terminal through a duel."""

import os
from collections.abc import Callable
from pathlib import Path

from ..duel import Duel, loose_dice, play_on
from ..engine.moves import DUELISTS, GM, PUBLIC, A
from ..engine.options import Value
from ..engine.terms import computers_in
from ..engine.view import View
from ..errors import IaijutsuError, IllegalMove
from ..narration.advice import advice_in_words, may_advise
from ..narration.chances import usual_chances
from ..narration.choices import Choice, Question, asides, choices
from ..narration.plain import as_text
from ..narration.voice import Voice
from ..strategy.policies import computer_move
from ..strategy.sensei import advise
from ..text import titled
from .terminal import Terminal


class HotSeat:
    def __init__(self, terminal: Terminal, duel: Duel, path: Path) -> None:
        self.terminal, self.duel, self.path = terminal, duel, path
        self.computers = computers_in(duel.view().terms)
        self.holder = PUBLIC  # whose secrets are on the screen
        self.shown = 0  # how much of their story is

    def play(self) -> None:
        try:
            self._play_on()
            while not self.duel.result:
                self._turn(self.holder if self.holder in self.duel.waiting else self.duel.waiting[0])
            self._show(A if self.computers else PUBLIC)
            while self.duel.view().terms["game_master"] and self.terminal.yes("Has the game master a last ruling?"):
                self._turn(GM)
                self._show(PUBLIC)
        except (EOFError, KeyboardInterrupt, _Paused):
            self._show(PUBLIC)
        resume = "" if self.duel.result else f" To go on: iaijutsu duel {self.path}"
        self.terminal.tell(f"\nThe record is in {self.path}, and holds both sheets.{resume}")

    def _play_on(self) -> None:
        # Everyone is at the table, so the late strike is always offered.
        while True:
            play_on(self.duel._referee, loose_dice(), DUELISTS)
            if not (seat := next((seat for seat in self.computers if seat in self.duel.waiting), None)):
                return self._save()
            self.duel.play(f"{seat} {computer_move(self.duel.view(seat), self.computers[seat])}")

    def _save(self) -> None:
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
            if reader != PUBLIC and not view.opened and not self.computers:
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
        offered = [*choices(view), *asides(view)]
        others: dict[str, Callable[[], None]] = {"Write some lines": lambda: self._write(seat)}
        if may_advise(view):
            others["Ask the sensei"] = lambda: terminal.tell("\n".join(advice_in_words(view, advise(view))))
        if view.terms["game_master"] and not view.prompt:
            others["Back to the duel"] = lambda: None
        elif view.terms["game_master"] and seat != GM:
            others["Call the game master"] = lambda: self._turn(GM)
        odds = usual_chances(view, choices(view))
        for choice in offered:
            terminal.tell(f"  {choice.label}: {choice.help} {odds.get(choice.move(), '')}".rstrip(), "dim")
        picked = terminal.pick(
            f"{name}, what do you do?", [*(choice.label for choice in offered), *others, "Save and stop"]
        )
        if picked == len(offered) + len(others):
            raise _Paused
        if picked < len(offered):
            self._move(seat, offered[picked])
        else:
            list(others.values())[picked - len(offered)]()
        self._play_on()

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
