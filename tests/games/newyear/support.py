from msgspec.structs import replace

from kitchentable.games.newyear.counters import Held
from kitchentable.games.newyear.referee import NEW_YEAR
from tests.games.support import played, take
from tests.support.randomized import draft_pack


def new_year(steps="", players=1, *, events=(), team=None, held=(), **rules):
    """With the draft pack and any further `events`, starting from the given counters."""
    pack = rules.pop("pack", None) or draft_pack()
    pack["events"] += events
    match = played(NEW_YEAR, players, {"pack": pack, **rules}, "")
    state = match.state
    match.state = replace(
        state, team=replace(state.team, **(team or {})), held=tuple(Held(**own) for own in held) or state.held
    )
    take(match, steps)
    return match
