"""What seats and reactions are called."""

from kitchentable.present.players import player_names
from kitchentable.present.words import Words, phrase
from kitchentable.tables.presence import Reaction
from kitchentable.tables.table import Table

REACTIONS: dict[Reaction, tuple[str, str]] = {
    "thumbs-up": ("👍", phrase("Well played")),
    "laugh": ("😄", phrase("Ha ha")),
    "wow": ("😮", phrase("Wow")),
    "sad": ("😢", phrase("Bad luck")),
    "think": ("🤔", phrase("Let me think")),
    "heart": ("❤️", phrase("Thank you")),
}


def names_of(table: Table, words: Words) -> tuple[str, ...]:
    """A seat that a bot is only minding keeps its player's name, and a bot is named for how it really plays."""
    bots = [None if seat.stood_in else seat.bot for seat in table.seats]
    if not table.ruleset.has_expert:
        bots = ["normal" if bot == "expert" else bot for bot in bots]
    return player_names([(seat.name, bot) for seat, bot in zip(table.seats, bots, strict=True)], words)


def stand_in_notice(table: Table, words: Words) -> str:
    """Empty unless a bot is not the one that was asked for."""
    if table.ruleset.has_expert or all(seat.bot != "expert" for seat in table.seats):
        return ""
    return words.say("The expert cannot learn these rules on this computer, so the normal bot plays in its place.")
