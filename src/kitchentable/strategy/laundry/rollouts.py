"""Imagining the rest of a game from what one seat can see, with everybody playing as `normal` does."""

import math

import numpy as np

from kitchentable.strategy.compiled import jit
from kitchentable.strategy.laundry.charts import PILES, TIE, UNKNOWN, Floats, Ints
from kitchentable.strategy.laundry.driver import admit_to_compiled_code, play_on, take
from kitchentable.strategy.laundry.layout import (
    MOST_ROWS,
    NONE,
    OVER,
    Hidden,
    House,
    Notes,
    Table,
    Tally,
    compilable,
    dtype_of,
)
from kitchentable.strategy.laundry.policies import NORMAL, patience
from kitchentable.strategy.laundry.twin import card_outside, mix, share_of_win

# In place of a choice: play on from the position as it stands.
AS_IT_STANDS = -2
# The columns of a choice's totals: the share of the win, and the points. Points are the lead over the best rival. For a
# lone player they are only what later predictions add, which leaves out the weather's noise: the rest can be reckoned.
SHARE, POINTS = range(2)
# How far a lead wanders in a day, in points. Everybody meets the same weather, so it is far less than a score does.
DRIFT = 0.6
_TABLE, _HIDDEN, _TALLY = dtype_of(Table), dtype_of(Hidden), dtype_of(Tally)


@compilable
def _imagine(house: House, table: Table, hidden: Hidden, seat: int, hand: int, laid: int, deal: int) -> None:
    """Deals the cards that `seat` cannot see at random."""
    hidden.deal, hidden.whim, hidden.face_down = deal, 0, laid
    hidden.held = hand | (0 if laid == NONE else 1 << laid)
    for row in range(MOST_ROWS):
        hidden.relaid[row] = 0
    for other in range(house.players):
        hidden.hands[other] = hand if other == seat else 0
        for place in range(0 if other == seat else table.hand_sizes[other]):
            card = card_outside(mix(~deal, 1 + other * 8 + place), table.seen | hidden.held)
            hidden.hands[other] |= 1 << card
            hidden.held |= 1 << card
    if laid == NONE and table.predictor != NONE and table.predicted_kind == UNKNOWN:
        hidden.face_down = card_outside(mix(~deal, 0), table.seen | hidden.held)
        hidden.held |= 1 << hidden.face_down


@compilable
def _standing(house: House, table: Table, seat: int) -> float:
    """The score, and what the almanac expects of the days from this morning on."""
    if table.phase == OVER or table.piles[seat] == PILES:
        return float(table.scores[seat])
    to_come = house.worth[house.days - table.day + 1, table.futons[seat], table.weather, table.piles[seat] - 1]
    return float(table.scores[seat] + to_come)


@compilable
def _judge(house: House, table: Table, seat: int) -> tuple[float, float]:
    own = _standing(house, table, seat)
    spread = DRIFT * math.sqrt(house.days - table.day + 1)
    lead, claims = math.inf, 1.0
    for other in range(house.players):
        if other != seat:
            behind = _standing(house, table, other) - own
            lead = min(lead, -behind)
            if table.phase != OVER:
                claims += math.exp(min(behind / spread, 50.0))
    return share_of_win(house, table, seat) if table.phase == OVER else 1 / claims, lead


@compilable
def _foretold(house: House, table: Table, tally: Tally) -> float:
    unplayed = 0 if table.phase == OVER else table.hand_sizes[0]
    return float(tally.foretold * TIE + (unplayed * patience(house, table) if unplayed else 0.0))


@jit()
def roll_out(
    house: House,
    table: Table,
    notes: Notes,
    seat: int,
    hand: int,
    laid: int,
    choices: Ints,
    key: int,
    first: int,
    count: int,
    last_day: int,
    totals: Floats,
) -> None:
    """Adds to each choice's totals the futures numbered from `first`. All choices meet the same ones."""
    # A record does not keep its array alive in compiled code, so the arrays are named wherever they are used.
    tables, hiddens, tallies = np.empty(1, _TABLE), np.empty(1, _HIDDEN), np.empty(1, _TALLY)
    tallies[0].keeps_figures = tallies[0].steps = 0
    bots = np.full(house.players, NORMAL)
    for future in range(first, first + count):
        for place in range(len(choices)):
            tables[0], tallies[0].foretold = table, 0
            _imagine(house, table, hiddens[0], seat, hand, laid, mix(key, future))
            if choices[place] != AS_IT_STANDS:
                take(house, tables[0], hiddens[0], tallies[0], choices[place])
            play_on(house, tables[0], hiddens[0], notes, tallies[0], bots, last_day)
            share, points = (
                _judge(house, tables[0], seat) if house.players > 1 else (0.0, _foretold(house, tables[0], tallies[0]))
            )
            totals[place, SHARE] += share
            totals[place, POINTS] += points


def cost_of_future(house: House, table: Table, last_day: int) -> int:
    """Roughly, in hangings: a prediction weighs many rows, and many forecasts make the memo forget."""
    cost = 2 + house.players
    if house.forecast_days > 1:
        cost *= 4
    if house.prediction_cards:
        cost += 20 * (house.players if house.prediction_passes else 1)
    return cost * (min(last_day, house.days) - table.day + 1)


admit_to_compiled_code()
