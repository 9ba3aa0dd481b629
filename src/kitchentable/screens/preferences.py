"""What a browser prefers, as its script has saved it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from kitchentable.tables.daily import EARLIEST_ZONE, LATEST_ZONE

PACES = ("normal", "quick", "instant")
MINUTES_FROM_UTC = {str(minutes): minutes for minutes in range(EARLIEST_ZONE * 60, LATEST_ZONE * 60 + 1, 15)}


@dataclass(frozen=True)
class Preferences:
    switches: frozenset[str]
    pace: str
    today: date


def read_preferences(settings: Mapping[str, str], now: datetime) -> Preferences:
    """`now` is in UTC."""
    offset = timedelta(minutes=MINUTES_FROM_UTC.get(settings.get("utc-offset", ""), 0))
    return Preferences(
        switches=frozenset(settings.get("switches", "").split(".")),
        pace=settings["pace"] if settings.get("pace") in PACES else PACES[0],
        today=(now + offset).date(),
    )
