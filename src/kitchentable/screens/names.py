"""What seats and reactions are called."""

from collections.abc import Sequence

from kitchentable.present.players import player_names
from kitchentable.present.words import Words, phrase
from kitchentable.tables.entries import Occupant

REACTIONS = {
    "thumbs-up": ("👍", phrase("Well played")),
    "laugh": ("😄", phrase("Ha ha")),
    "wow": ("😮", phrase("Wow")),
    "sad": ("😢", phrase("Bad luck")),
    "think": ("🤔", phrase("Let me think")),
    "heart": ("❤️", phrase("Thank you")),
}


def names_of(seats: Sequence[Occupant], words: Words) -> tuple[str, ...]:
    """A seat that a bot is only minding keeps its player's name."""
    return player_names([(seat.name, None if seat.stood_in else seat.bot) for seat in seats], words)
