"""What the pages say about Rainy-Season Laundry."""

from collections.abc import Mapping
from typing import Any

from kitchentable.games.laundry.options import Rules
from kitchentable.present.words import Words


class LaundryCaptions:
    mascot = "teru"
    has_afternoons = False

    def manner(self, words: Words) -> tuple[str, ...]:
        return (
            words.say_in("box", "1–6 players"),
            words.say_in("box", "5–15 min"),
            words.say_in("box", "Push your luck"),
        )

    def moment(self, summary: Mapping[str, Any], rules: Rules, words: Words, nocturnal: bool = False) -> str:
        return words.say_in("page", "Day {day} of {days}", day=max(summary["day"], 1), days=rules.days)

    def outcome(self, score: int, won: bool, words: Words) -> str:
        return words.say_n("{n} point", "{n} points", score)

    def result(self, score: int, won: bool, summary: Mapping[str, Any], words: Words) -> str:
        return self.outcome(score, won, words)

    def merit(self, score: int, won: bool, summary: Mapping[str, Any]) -> int:
        return score

    def version(self, rules: Rules, words: Words) -> str:
        return ""


CAPTIONS = LaundryCaptions()
