"""A record, told from beginning to end."""

from kitchentable.catalog import edition
from kitchentable.core.game import Over
from kitchentable.core.match import opening, retrace
from kitchentable.core.records import Record
from kitchentable.present.interface import Telling, seat_names
from kitchentable.present.words import Words


def story(record: Record, words: Words) -> list[str]:
    """Whoever has the record has its secrets, so the story keeps none."""
    entry = edition(record.game)
    match = opening(entry.game, record)
    telling = Telling(words, seat_names(match.players, words), match.rules)
    told = [entry.presentation.narrate(event, telling) for events in retrace(match, record) for event in events]
    unfinished = [] if isinstance(match.pending, Over) else [words.say("The game is not over yet.")]
    return [entry.presentation.title(words), *filter(None, told), *unfinished]
