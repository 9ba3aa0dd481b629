import numpy as np
import pytest

from kitchentable.games.laundry.options import USUAL_FORECAST
from kitchentable.strategy.compiling.layouts import blank, plain
from kitchentable.strategy.laundry import arrays
from kitchentable.strategy.laundry.arrays import DRIED, FORECAST_ROWS, KIND_COUNT, LOADS, OUTCOMES, WITH_FUTON
from kitchentable.strategy.laundry.bots import duel
from kitchentable.strategy.laundry.bots.duel import LEVEL, SURE, duel_for
from kitchentable.strategy.laundry.bots.evaluation import usual_hanging
from kitchentable.strategy.laundry.layout import Position, Scratch
from kitchentable.strategy.laundry.packing import packed_rules
from tests.strategy.laundry.helpers import rules_of

RULES = rules_of(2, days=4, cap=5, futon="retry", wet_penalty=1)


def by_trying_every_hanging(tomorrow, left, weather, second, futon, pile, their_futon, their_pile, lead):
    """One cell of the duel, from the next day's, with `normal` itself for the rival."""
    rules, position, scratch = plain(packed_rules(RULES, 2)), plain(blank(Position)), plain(blank(Scratch))
    position.day, position.weather, deck = RULES.days - left + 1, weather, arrays.deck_by_kind(RULES)

    def reply(kind, to):
        row, airing = FORECAST_ROWS[USUAL_FORECAST - 1, kind], their_futon * (to < WITH_FUTON)
        return usual_hanging(rules, position, scratch, row, their_pile + 1, their_futon, airing, RULES.cap - LOADS[to])

    def chance(kind, mine, theirs):
        odds, total = arrays.forecast_odds(RULES)[USUAL_FORECAST - 1, kind, weather], 0
        for outcome in range(OUTCOMES):
            own = futon & rules.futon_kept[mine, outcome], pile + 1 - DRIED[mine, outcome]
            rival = their_futon & rules.futon_kept[theirs, outcome], their_pile + 1 - DRIED[theirs, outcome]
            after = lead + rules.gains[mine, outcome] - rules.gains[theirs, outcome]
            total += odds[outcome] @ tomorrow[:, 1 - second, *own, *rival, after]
        return total

    def best(kind):
        before = reply(kind, 0) if second else 0
        hangings = arrays.allowed(RULES, min(pile + 1, RULES.cap - LOADS[before]), futon and before < WITH_FUTON)
        return max(chance(kind, mine, before if second else reply(kind, mine)) for mine in hangings)

    return deck @ [best(kind) for kind in range(KIND_COUNT)] / deck.sum()


def test_each_day_of_the_duel_follows_from_the_next(monkeypatch):
    monkeypatch.setattr(duel, "TRIED", 30)
    chances, rng = duel_for.__wrapped__(RULES, 2).chances[:, 0] / SURE, np.random.default_rng(0)
    for _ in range(12):
        left, *cell = rng.integers([1, 0, 0, 0, 0, 0, 0, LEVEL - 5], [4, 6, 2, 2, 7, 2, 7, LEVEL + 5]).tolist()
        assert chances[left, *cell] == pytest.approx(by_trying_every_hanging(chances[left - 1], left, *cell), abs=0.002)


def test_a_greater_lead_is_never_worse_and_one_beyond_reach_is_certain():
    chances = duel_for(RULES, 2).chances.astype(int)
    assert np.diff(chances, axis=-1).min() >= 0
    assert (chances[1, ..., 0].max(), chances[1, ..., -1].min()) == (0, SURE)


def test_the_order_in_which_a_processor_adds_changes_no_bit(monkeypatch):
    usual, padded = duel_for(RULES, 2).chances, duel._Day.padded
    monkeypatch.setattr(duel._Day, "padded", lambda day, evenings: padded(day, evenings).astype(np.longdouble))
    assert np.array_equal(duel_for.__wrapped__(RULES, 2).chances, usual)
