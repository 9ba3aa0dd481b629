"""Seats the bots at the twin, handing each only the open table and its own cards."""

from numba.extending import register_jitable

from kitchentable.strategy.laundry.charts import LOADS, PILES, WITH_FUTON, Ints
from kitchentable.strategy.laundry.layout import (
    CAPPED,
    COMPILABLE,
    DECLINE,
    FUTONS_AIRED,
    HANGING,
    HANGINGS_MADE,
    NONE,
    OVER,
    PREDICTION,
    PREDICTIONS_MADE,
    UNOBVIOUS,
    Hidden,
    House,
    Notes,
    Table,
    Tally,
    compilable,
    inlined,
)
from kitchentable.strategy.laundry.policies import EXPERT, choose_hanging, choose_prediction
from kitchentable.strategy.laundry.twin import LOW_BITS, hang, let_chance_play, mix, predict
from kitchentable.strategy.laundry.weighing import OBVIOUS, WORTH, known_row, may_air, row_after, weigh


def admit_to_compiled_code() -> None:
    """Tells numba of the `compilable` functions defined so far. Each module with compiled code ends by calling this."""
    while COMPILABLE:
        function, inline = COMPILABLE.pop()
        register_jitable(forceinline=inline, error_model="numpy")(function)


@compilable
def laid_by_turn(table: Table, hidden: Hidden) -> int:
    return hidden.face_down if table.predictor == table.turn else NONE


@compilable
def next_whim(table: Table, hidden: Hidden) -> int:
    return mix(hidden.whim, (table.day * 8 + table.turn) * 16 + table.phase) & LOW_BITS


@inlined
def take(house: House, table: Table, hidden: Hidden, tally: Tally, choice: int) -> None:
    if table.phase == HANGING:
        hang(house, table, tally, choice)
    else:
        predict(house, table, hidden, tally, choice)


@inlined
def count_choice(bot: int, house: House, table: Table, hidden: Hidden, notes: Notes, tally: Tally, choice: int) -> None:
    seat, figures = table.turn & 7, tally.by_seat
    if table.phase == PREDICTION:
        figures[PREDICTIONS_MADE, seat] += choice != DECLINE
        return
    laid = laid_by_turn(table, hidden)
    figures[HANGINGS_MADE, seat] += 1
    figures[FUTONS_AIRED, seat] += choice >= WITH_FUTON
    if table.predictor == NONE:
        airing, loads = may_air(table) & 1, min(table.piles[seat], table.room) & 7
        obvious = house.obvious[table.positions[0] & 3, table.forecasts[0] & 7, table.weather & 7, airing, loads]
    else:
        obvious = notes.memo[weigh(house, table, notes, known_row(table, laid), table.room), OBVIOUS]
    figures[UNOBVIOUS, seat] += 1 - (obvious >> choice & 1)
    if table.room < table.piles[seat]:
        wanted = choose_hanging(bot, house, table, notes, laid, PILES, next_whim(table, hidden))
        figures[CAPPED, seat] += LOADS[wanted] > table.room


@compilable
def _gain_from(house: House, table: Table, notes: Notes, prediction: int) -> int:
    row = known_row(table, NONE)
    without = notes.memo[weigh(house, table, notes, row, table.room), WORTH]
    return int(notes.memo[weigh(house, table, notes, row_after(row, prediction), table.room), WORTH] - without)


@compilable
def play_on(house: House, table: Table, hidden: Hidden, notes: Notes, tally: Tally, bots: Ints, last_day: int) -> None:
    """Until the game is over, an expert must choose, or the forecast is up on the day after `last_day`."""
    while True:
        if table.phase != HANGING:
            let_chance_play(house, table, hidden, tally)
        if table.phase == OVER or table.day > last_day or bots[table.turn & 7] == EXPERT:
            return
        bot, whim = bots[table.turn & 7], next_whim(table, hidden)
        if table.phase == HANGING:
            choice = choose_hanging(bot, house, table, notes, laid_by_turn(table, hidden), table.room, whim)
        else:
            choice = choose_prediction(bot, house, table, notes, hidden.hands[table.turn], whim)
            if house.players == 1:
                tally.foretold += _gain_from(house, table, notes, choice)
        if tally.keeps_figures:
            count_choice(bot, house, table, hidden, notes, tally, choice)
        take(house, table, hidden, tally, choice)
