import random

from kitchentable.core.game import Choice, Over
from kitchentable.core.match import Match
from kitchentable.games.newyear.referee import NEW_YEAR
from kitchentable.strategy.compiling.layouts import plain
from kitchentable.strategy.newyear.layout import ACTION_ROLL, COUNTERS, OFFER, WON
from kitchentable.strategy.newyear.packing import packer_for
from kitchentable.strategy.newyear.strategy import STRATEGY
from kitchentable.strategy.newyear.twin.effects import seat_keeping
from tests.support.randomized import draft_pack


def draft_rules(**options):
    return NEW_YEAR.rules(1, {"pack": draft_pack(), **options})


def win_rate(rules, bot, players, games):
    return STRATEGY.play(rules, [bot] * players, seed=1, first=0, count=games).wins.mean()


def retraced(rules, players, steps):
    """Yields the referee's match before each step, with that step."""
    match = Match(NEW_YEAR, players, rules)
    for text in steps:
        step = NEW_YEAR.parse(text)
        yield match, step
        match.take(step)


def played_at_a_table(rules, bots, seed):
    """The steps of a game, with no compiler."""
    match, rng = Match(NEW_YEAR, len(bots), rules), random.Random(seed)
    while not isinstance(pending := match.pending, Over):
        if isinstance(pending, Choice):
            match.take(STRATEGY.choose(bots[pending.seat], match.view(pending.seat), rng.getrandbits(32)))
        else:
            match.take(rng.choice(pending.steps))
    return [str(step) for step in match.steps]


def twin_of(state):
    """The twin's rules and position, to run uncompiled."""
    packer = packer_for(state.rules, state.players)
    return packer.plain, plain(packer.position(state))


def contents(rules, position):
    """All of a twin's position that lasts beyond a step, with what is shared given to every seat."""
    fields = {
        name: value.tolist() if isinstance(value, memoryview) else value for name, value in vars(position).items()
    }
    fields["counters"] = [
        [position.counters[seat_keeping(rules, seat, counter), counter] for counter in range(COUNTERS)]
        for seat in range(rules.players)
    ]
    if position.phase >= WON:
        return {name: fields[name] for name in ("phase", "slot", "scores", "counters")}
    stale = {ACTION_ROLL: ["row"], OFFER: []}.get(position.phase, ["row", "outing"])
    return {name: value for name, value in fields.items() if name not in ("holdings", *stale)}
