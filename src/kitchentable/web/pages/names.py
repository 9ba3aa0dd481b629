"""What seats, bots and reactions are called."""

from collections import Counter
from collections.abc import Sequence

from kitchentable.present.interface import seat_names
from kitchentable.present.words import Words, phrase
from kitchentable.tables.entries import Seat

BOT_NAMES = {
    "random": phrase("Random bot"),
    "easy": phrase("Easy bot"),
    "normal": phrase("Normal bot"),
    "expert": phrase("Expert bot"),
}
REACTIONS = {
    "thumbs-up": ("👍", phrase("Well played")),
    "laugh": ("😄", phrase("Ha ha")),
    "wow": ("😮", phrase("Wow")),
    "sad": ("😢", phrase("Bad luck")),
    "think": ("🤔", phrase("Let me think")),
    "heart": ("❤️", phrase("Thank you")),
}


def names_of(seats: Sequence[Seat], words: Words) -> tuple[str, ...]:
    """Namesakes are told apart by their seat's number."""
    names = [
        seat.name or (words.say(BOT_NAMES[seat.bot]) if seat.bot and not seat.stood_in else unnamed)
        for seat, unnamed in zip(seats, seat_names(len(seats), words), strict=True)
    ]
    bearers = Counter(names)
    return tuple(f"{name} {number}" if bearers[name] > 1 else name for number, name in enumerate(names, 1))
