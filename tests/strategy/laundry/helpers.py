import itertools
from collections import Counter

from kitchentable.core.chance import SeededChance
from kitchentable.core.game import Choice, Over
from kitchentable.core.match import Match
from kitchentable.games.laundry.referee import LAUNDRY
from kitchentable.games.laundry.steps import Draw
from kitchentable.games.laundry.weather import KINDS
from kitchentable.strategy.laundry.strategy import STRATEGY


def rules_of(players=1, **given):
    return LAUNDRY.rules(players, given)


def after(steps, players=1, **given):
    match = Match.begin(LAUNDRY, players, given)
    for step in filter(None, steps.split(", ")):
        match.take(LAUNDRY.parse(step))
    return match


def by_kind(steps):
    """Chance's steps with their chances, one card standing for all of its kind."""
    alike = {step: KINDS[step.card] if isinstance(step, Draw) else step for step in steps}
    standing = {kind: step for step, kind in alike.items()}
    return [(standing[kind], count / len(steps)) for kind, count in Counter(map(alike.get, steps)).items()]


def brute_force(state, known=None):
    """The best that a lone player can expect, by trying every step through the referee."""
    known = {} if known is None else known
    pending = LAUNDRY.pending(state)
    if isinstance(pending, Over):
        return state.scores[0]
    rows = tuple((row.position, KINDS[row.forecast]) for row in state.rows)
    key = (state.phase, state.day, state.weather, state.weathers, state.piles, state.scores, state.futons, state.hung)
    key += (rows, state.forecast_position, tuple(sorted(map(KINDS.get, state.unturned))))
    if key not in known:
        steps = pending.steps
        if isinstance(pending, Choice):
            known[key] = max(brute_force(LAUNDRY.apply(state, step)[0], known) for step in steps)
        else:
            # A forecast die of 5 or 6 only starts the roll again.
            steps = steps[:4] if state.phase == "forecast-die" else steps
            known[key] = sum(odds * brute_force(LAUNDRY.apply(state, step)[0], known) for step, odds in by_kind(steps))
    return known[key]


def quick_against_exact(rules, positions):
    """In games that follow the quick hint: what each choice loses, and how far its value is from the exact one."""
    losses, errors, seeds = [], [], itertools.count()
    while len(losses) < positions:
        match, source = Match(LAUNDRY, 1, rules), SeededChance(next(seeds))
        match.let_chance_play(source)
        while isinstance(match.pending, Choice) and len(losses) < positions:
            quick, exact = (STRATEGY.hint(match.view(0), may_solve=solve).advice for solve in (False, True))
            value = next(advice.value for advice in exact if advice.step == quick[0].step)
            losses.append(exact[0].value - value)
            errors.append(quick[0].value - value)
            match.take(quick[0].step)
            match.let_chance_play(source)
    return losses, errors
