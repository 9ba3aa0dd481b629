"""What the players are called."""

from collections import Counter
from collections.abc import Sequence

from kitchentable.present.interface import seat_names
from kitchentable.present.words import Words, phrase

BOT_NAMES = {
    "random": phrase("Random bot"),
    "easy": phrase("Easy bot"),
    "normal": phrase("Normal bot"),
    "expert": phrase("Expert bot"),
}


def player_names(seats: Sequence[tuple[str, str | None]], words: Words) -> tuple[str, ...]:
    """From each seat's own name, which may be empty, and its bot. Namesakes are told apart by their seat's number."""
    names = [
        name or (words.say(BOT_NAMES[bot]) if bot else unnamed)
        for (name, bot), unnamed in zip(seats, seat_names(len(seats), words), strict=True)
    ]
    bearers = Counter(names)
    return tuple(f"{name} {number}" if bearers[name] > 1 else name for number, name in enumerate(names, 1))
