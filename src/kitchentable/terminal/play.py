"""Playing by lines, which suits a screen reader and a pipe as well as a screen."""

import sys
from collections.abc import Iterable
from typing import Any

from rich.console import Console
from rich.text import Text

from kitchentable.core.chance import ChanceSource, SecureChance, SeededChance, bot_seed
from kitchentable.core.errors import NotAStep, Refusal
from kitchentable.core.game import Choice, Event, Seat, Step
from kitchentable.core.notation import tidy
from kitchentable.core.text import printable
from kitchentable.present.interface import Telling
from kitchentable.present.players import player_names
from kitchentable.present.words import Words
from kitchentable.terminal.sitting import Sitting


class Play:
    def __init__(self, sitting: Sitting, words: Words) -> None:
        self.sitting, self.match, self.entry, self.words = sitting, sitting.match, sitting.entry, words
        seed = sitting.seating.seed
        self.chance: ChanceSource = SecureChance() if seed is None else SeededChance(seed)
        self.telling = Telling(words, player_names(sitting.seats(), words), self.match.rules)
        self.console = Console(soft_wrap=True, highlight=False)
        # Whose private cards may be on the screen. Where people share it, events are told as to a spectator.
        self.listener: Seat | None = 0 if sitting.people == 1 else None

    def run(self) -> None:
        """Until the game is over. Raises EOFError when the player leaves."""
        self.say(self.entry.presentation.title(self.words), "bold")
        self.say(self.words.say("Type a step or its number. Also: hint, look, help, quit."), "dim")
        self._go_on(())
        while isinstance(choice := self.match.pending, Choice):
            if len(choice.steps) == 1:
                self._go_on(self.match.take(choice.steps[0]))
            elif bot := self.sitting.bot_at(choice.seat):
                seed = bot_seed(self.sitting.seating.seed, len(self.match.steps))
                self._go_on(self.match.take(self.entry.strategy.choose(bot, self.match.view(choice.seat), seed)))
            else:
                self._go_on(self._ask(choice))
        scores = ", ".join(f"{name} {score}" for name, score in zip(self.telling.names, self.match.scores, strict=True))
        self.say(self.words.say("The game is over. Scores: {scores}", scores=scores), "bold")

    def say(self, line: str, style: str = "") -> None:
        self.console.print(Text(printable(line), style))

    def _go_on(self, events: Iterable[Event]) -> None:
        """Chance's steps are saved before they are told, so that leaving never rolls a die again."""
        events = (*events, *self.match.let_chance_play(self.chance))
        self.sitting.save()
        for event in events:
            if sentence := self.entry.presentation.narrate(self.match.game.seen(event, self.listener), self.telling):
                self.say(sentence)

    def _ask(self, choice: Choice) -> tuple[Event, ...]:
        name, view = self.telling.names[choice.seat], self.match.view(choice.seat)
        private = self.listener is None and choice.seat in self.match.game.keeping_secrets(self.match.state)
        if (
            private
            and self._read(self.words.say("Pass the keyboard to {name}, then press Enter.", name=name)) == "quit"
        ):
            raise EOFError
        self._look(view)
        while True:
            match typed := self._read(f"{name}>"):
                case "quit" | "q":
                    raise EOFError
                case "hint":
                    self._hint(view)
                case "look":
                    self._look(view)
                case "help" | "?" | "":
                    self.say(self.words.say("Type a step or its number. Also: hint, look, help, quit."), "dim")
                case _:
                    try:
                        events = self.match.take(self._meant(typed, choice.steps))
                    except Refusal as refusal:
                        self.say(self.words.refusal(refusal), "red")
                        continue
                    if private and self.console.is_terminal:
                        # Rich's clear leaves the hand in the scrollback.
                        self.console.file.write("\x1b[H\x1b[2J\x1b[3J")
                    return events

    def _read(self, prompt: str) -> str:
        typed = input(printable(prompt) + " ")
        if not sys.stdin.isatty():
            # A pipe does not echo, and the answer would run on into the next sentence.
            self.say(typed)
        return tidy(typed)

    def _meant(self, typed: str, steps: tuple[Step, ...]) -> Step:
        if not typed.isdecimal():
            return self.match.game.parse(typed)
        numbered = {str(number): step for number, step in enumerate(steps, 1)}
        if typed not in numbered:
            raise NotAStep("Choose a number from 1 to {most}.", most=len(steps))
        return numbered[typed]

    def _look(self, view: Any) -> None:
        heading, *lines = self.entry.part("terminal.{}", "position")(view, self.telling)
        self.say("")
        self.say(heading, "bold cyan")
        for line in lines:
            self.say(line)
        width = max(len(str(step)) for step in view.legal)
        for number, step in enumerate(view.legal, 1):
            label = self.entry.presentation.label(step, self.telling)
            prospect = self.entry.part("terminal.{}", "prospect")(step, view, self.telling)
            notation = (f"{number:>3}. {step!s:<{width}}  ", "green")
            self.console.print(
                Text.assemble(notation, printable(label), (prospect and f": {printable(prospect)}", "dim"))
            )

    def _hint(self, view: Any) -> None:
        words = self.words
        self.say(words.say("Working it out. The first hint can take a minute."), "dim")
        hint = self.entry.strategy.hint(view)
        if hint.unit == "chance":
            self.say(words.say("Estimated chance of winning, best first:"), "bold")
        elif hint.exact:
            self.say(words.say("Exact expected final score, best first:"), "bold")
        else:
            self.say(words.say("Estimated final score, best first:"), "bold")
        for advice in hint.advice[:5]:
            value = format(advice.value, ".0%" if hint.unit == "chance" else ".2f")
            reason = self.entry.explain(advice, self.match.rules, words)
            self.say(f"{view.legal.index(advice.step) + 1:>3}. {advice.step}: {value}. {reason}")
