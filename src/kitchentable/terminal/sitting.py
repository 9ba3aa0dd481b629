"""A game in the terminal and the file that it is kept in."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from secrets import token_hex

from msgspec.structs import asdict, replace

from kitchentable.catalog import Edition
from kitchentable.core.errors import Refusal, at
from kitchentable.core.game import Seat
from kitchentable.core.match import Match, replay
from kitchentable.core.records import Seating, read_record, write_record
from kitchentable.folders import data_folder
from kitchentable.strategy.interface import check_bot
from kitchentable.tables.visitors import tidy_name


@dataclass(frozen=True)
class Sitting:
    entry: Edition
    match: Match
    seating: Seating
    file: Path

    @property
    def people(self) -> int:
        return self.match.players - len(self.seating.bots)

    def bot_at(self, seat: Seat) -> str | None:
        return self.seating.bots[seat - self.people] if seat >= self.people else None

    def seats(self) -> list[tuple[str, str | None]]:
        """Each seat's name, which may be empty, and its bot."""
        names = dict(enumerate(self.seating.names))
        return [(tidy_name(names.get(seat, "")), self.bot_at(seat)) for seat in range(self.match.players)]

    def save(self) -> None:
        write_record(replace(self.match.record(), seating=self.seating), self.file)


def sit_down(
    entry: Edition, players: int | None, given: Mapping[str, object], seating: Seating, file: Path | None
) -> Sitting:
    """Resumes the game in `file` if there is one, and otherwise starts a new one."""
    if file and file.exists():
        try:
            return _checked(_resume(entry, players, given, seating, file))
        except Refusal as cause:
            raise at(str(file), cause) from None
    if file is None:
        file = data_folder() / "games" / f"{entry.game.name}-{datetime.now():%Y-%m-%d-%H%M}-{token_hex(2)}.json"
        file.parent.mkdir(parents=True, exist_ok=True)
    if players is None:
        players = max(len(seating.names), 1) + len(seating.bots)
    return _checked(Sitting(entry, Match.begin(entry.game, players, given), seating, file))


def _resume(entry: Edition, players: int | None, given: Mapping[str, object], asked: Seating, file: Path) -> Sitting:
    record = read_record(file)
    if record.game != entry.game.name:
        raise Refusal("this file holds another game. Name a new file to start a new game.")
    match = replay(entry.game, record)
    saved = record.seating or asked
    if (
        players not in (None, match.players)
        or entry.game.rules(match.players, record.rules | dict(given)) != match.rules
    ):
        raise Refusal("the game in this file has other players or rules. Leave them out to resume it.")
    changes = {name: value for name, value in asdict(asked).items() if value not in (None, ())}
    return Sitting(entry, match, replace(saved, **changes), file)


def _checked(sitting: Sitting) -> Sitting:
    for bot in sitting.seating.bots:
        check_bot(bot)
    if sitting.people < len(sitting.seating.names):
        raise Refusal("There are more names and bots than seats.")
    return sitting
