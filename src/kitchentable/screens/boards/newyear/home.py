"""Where things stand in the picture of the home, which is 400 wide and 240 high."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from kitchentable.games.newyear.counters import Team
from kitchentable.games.newyear.goal import Need

DISH_KINDS, PARCEL_KINDS, BAUBLE_KINDS = 7, 6, 3
# Each list is in the order in which its spots fill, and has room for the goal of six players.
TABLE = [(116 + 28 * across + 14 * back, 159 - 13 * back) for back in (0, 1) for across in (0, 1, -1, 2, -2, 3, -3)]
SHELVES = [(11 + 39 * across, 96 - 46 * up) for across in range(4) for up in (0, 1)]
GARLAND = [
    (x, 9 + round(11 * (1 - ((x + 11) % 200 / 100 - 1) ** 2))) for x in (189, 145, 233, 101, 277, 57, 321, 13, 365)
]
FLOOR = [(x, 204) for x in (320, 292, 348, 264, 372)] + [(x, 186) for x in (356, 278, 376, 256)]


class Thing(Struct, frozen=True):
    """`look` is "missing" for the faint outline of what is still to come, or an appliance's state."""

    key: str
    picture: str
    x: int
    y: int
    size: int
    look: str = "there"


def furnish(team: Team, needs: Sequence[Need]) -> list[Thing]:
    """From back to front."""
    named = {need.what: need for need in needs}
    things = [
        *_baubles(named["decorations"]),
        *_appliances(team),
        _tree(team),
        *_dishes(named["food"]),
        *_parcels([need for need in needs if need.what == "gifts"]),
    ]
    return sorted(things, key=lambda thing: thing.y + thing.size)


def _baubles(need: Need) -> Iterator[Thing]:
    for number, (x, y) in enumerate(GARLAND[: max(need.have, need.need)]):
        look = "there" if number < need.have else "missing"
        yield Thing(f"bauble-{number}", f"bauble-{number % BAUBLE_KINDS}", x, y, 22, look)


def _dishes(need: Need) -> Iterator[Thing]:
    for number, (x, y) in enumerate(TABLE[: max(need.have, need.need)]):
        if number < need.have:
            yield Thing(f"dish-{number}", f"dish-{number % DISH_KINDS}", x, y, 30)
        else:
            yield Thing(f"plate-{number}", "plate", x, y, 30)


def _appliances(team: Team) -> Iterator[Thing]:
    counts = {"working": team.working, "broken": team.broken, "unchecked": team.unchecked}
    states = (state for state, count in counts.items() for _ in range(count))
    for number, ((x, y), state) in enumerate(zip(SHELVES, states, strict=False)):
        yield Thing(f"appliance-{number}", f"appliance-{number}", x, y, 38, state)


def _tree(team: Team) -> Thing:
    if team.decorated:
        return Thing("tree", "tree-lit", 256, 50, 156, "lit")
    return Thing("tree", "tree-bare", 259, 56, 150, "there" if team.tree else "missing")


def _parcels(gifts: list[Need]) -> Iterator[Thing]:
    """A big team wraps more than the floor can hold, so the heap is full when the gifts are."""
    have, need = sum(min(line.have, line.need) for line in gifts), sum(line.need for line in gifts)
    shown = have if need <= len(FLOOR) else max(have * len(FLOOR) // need, min(have, 1))
    for number, (x, y) in enumerate(FLOOR[:shown]):
        yield Thing(f"parcel-{number}", f"parcel-{number % PARCEL_KINDS}", x, y, 30)
