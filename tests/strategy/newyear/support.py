from kitchentable.core.match import Match
from kitchentable.games.newyear.referee import NEW_YEAR
from kitchentable.strategy.newyear.strategy import STRATEGY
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
