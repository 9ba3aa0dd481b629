"""The compiled twin of the referee, part for part. It trusts its bots to choose legal steps.

Masks such as `seat & 7` change no value. They tell the compiler that an index is not negative, which spares a test.
"""

import hashlib

import numpy as np

from kitchentable.games.laundry.options import USUAL_FORECAST
from kitchentable.strategy.laundry.charts import (
    CARD_COUNT,
    DAYTIME,
    DAYTIMES,
    DRIED,
    JOKER,
    KIND_OF,
    LOADS,
    NIGHT,
    ON_THE_LINES,
    PILES,
    QUEEN,
    ROW,
    UNKNOWN,
    WEATHERS,
    WITH_FUTON,
)
from kitchentable.strategy.laundry.layout import (
    DEAL,
    DECLINE,
    DRY_LOADS,
    FIRST_WEATHER,
    FORECAST_CARD,
    FORECAST_DIE,
    HANGING,
    MOST_ROWS,
    MOST_STEPS,
    NONE,
    OUT,
    OVER,
    PREDICTION,
    QUEEN_DIE,
    WEATHER_CARD,
    WET_LOADS,
    Hidden,
    House,
    Table,
    Tally,
    compilable,
    inlined,
)

# A logged step is one of these plus its face, card, hanging or prediction.
LOG_DIE, LOG_CARD, LOG_HANG, LOG_PREDICT = 0, 100, 200, 301
FOR_CARD, FOR_QUEEN, FOR_POSITION, FOR_SETTING_UP = range(4)
LOW_BITS = (1 << 32) - 1


def key_of(seed: int) -> int:
    """Any whole number, however large, as 64 bits."""
    return int.from_bytes(hashlib.blake2b(hex(seed).encode(), digest_size=8).digest(), signed=True)


@compilable
def mix(key: int, number: int) -> int:
    """The splitmix64 generator's output of that number. Only compiled code wraps round as it must."""
    bits = np.uint64(key) + (np.uint64(number) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(bits ^ bits >> np.uint64(31)))


@compilable
def below(bits: int, limit: int) -> int:
    return (bits & LOW_BITS) * limit >> 32


@inlined
def card_outside(bits: int, gone: int) -> int:
    """Draws until it finds a card that is there, so other rules meet the same card whenever they still hold it."""
    card = below(bits, CARD_COUNT)
    while gone >> card & 1:
        bits = mix(bits, 0)
        card = below(bits, CARD_COUNT)
    return card


@compilable
def _slot(table: Table, hidden: Hidden, row: int) -> int:
    """Draws are keyed by the day that a row is for, so no choice and no length of forecast changes what comes up."""
    return int(hidden.relaid[row & 7] * 512 + table.day + row)


@compilable
def _luck(deal: int, slot: int, purpose: int, place: int) -> int:
    return mix(deal, (place * 4 + purpose) * 4096 + slot)


@compilable
def _log(tally: Tally, step: int) -> None:
    tally.log[tally.steps & MOST_STEPS - 1] = step
    tally.steps += 1


@compilable
def _roll(tally: Tally, bits: int) -> int:
    face = below(bits, WEATHERS)
    _log(tally, LOG_DIE + face)
    return face


@compilable
def set_up(house: House, table: Table, hidden: Hidden) -> None:
    table.phase = DEAL if house.prediction_cards else FIRST_WEATHER
    table.day = table.dealer = table.turn = table.rows = hidden.held = 0
    table.deck, table.seen, hidden.face_down = house.deck, house.boxed, NONE
    for seat in range(house.players):
        table.piles[seat], table.futons[seat] = 1, house.has_futon
        table.scores[seat] = table.hand_sizes[seat] = hidden.hands[seat] = 0
    for row in range(MOST_ROWS):
        hidden.relaid[row] = 0
    _clear_the_line(house, table)


@compilable
def _clear_the_line(house: House, table: Table) -> None:
    table.room, table.predictor, table.predicted_position = house.cap, NONE, NONE
    table.futon_on_line = table.settled = table.joker = 0


@inlined
def let_chance_play(house: House, table: Table, hidden: Hidden, tally: Tally) -> None:
    """Plays on until a seat must choose, or the game is over."""
    if table.phase in (WEATHER_CARD, QUEEN_DIE):
        _take_in(house, table, hidden, tally, _weather(house, table, hidden, tally))
    elif table.phase <= FIRST_WEATHER:
        _deal(house, table, hidden, tally)
        table.weather = _roll(tally, _luck(hidden.deal, 0, FOR_SETTING_UP, 0))
    elif table.phase > FORECAST_CARD:
        return
    if table.phase in (FORECAST_DIE, FORECAST_CARD) or (
        table.day < house.days and _morning(house, table, hidden, tally)
    ):
        _forecast(house, table, hidden, tally)
    else:
        table.phase = OVER


@compilable
def _deal(house: House, table: Table, hidden: Hidden, tally: Tally) -> None:
    for seat in range(house.players):
        for place in range(table.hand_sizes[seat], house.prediction_cards):
            bits = _luck(hidden.deal, 0, FOR_SETTING_UP, 1 + seat * 8 + place)
            card = card_outside(bits, table.seen | hidden.held)
            _log(tally, LOG_CARD + card)
            hidden.hands[seat] |= 1 << card
            hidden.held |= 1 << card
            table.hand_sizes[seat] += 1
            table.deck -= 1


@inlined
def _next_in(house: House, table: Table, seat: int) -> int:
    while True:
        seat = seat + 1 if seat + 1 < house.players else 0
        if table.piles[seat & 7] < PILES:
            return seat


@inlined
def _morning(house: House, table: Table, hidden: Hidden, tally: Tally) -> bool:
    """Whether anybody is still in."""
    table.day += 1
    anybody = False
    for seat in range(house.players):
        if table.piles[seat] < PILES:
            table.piles[seat] += 1
            if table.piles[seat] < PILES:
                anybody = True
            else:
                tally.by_seat[OUT, seat] = table.day
    if not anybody:
        return False
    if table.day > 1:
        table.dealer = _next_in(house, table, table.dealer)
    if table.joker or table.deck < ROW * (house.forecast_days - table.rows):
        for row in range(table.rows):
            hidden.relaid[row] += 1
        table.seen, table.deck, table.rows = house.boxed, house.deck, 0
        for seat in range(house.players):
            table.deck -= table.hand_sizes[seat]
    _clear_the_line(house, table)
    _lay_row(house, table)
    return True


@compilable
def _lay_row(house: House, table: Table) -> None:
    table.phase = FORECAST_DIE if house.forecast_by_die else FORECAST_CARD
    table.deck -= ROW
    table.forecast_position, table.forecast_rolls = USUAL_FORECAST - 1, 0


@inlined
def _forecast(house: House, table: Table, hidden: Hidden, tally: Tally) -> None:
    while True:
        row = table.rows & 7
        slot = _slot(table, hidden, row)
        while table.phase == FORECAST_DIE:
            table.forecast_position = _roll(tally, _luck(hidden.deal, slot, FOR_POSITION, table.forecast_rolls))
            table.forecast_rolls += 1
            if table.forecast_position < ROW:
                table.phase = FORECAST_CARD
        card = card_outside(_luck(hidden.deal, slot, FOR_CARD, table.forecast_position), table.seen | hidden.held)
        _log(tally, LOG_CARD + card)
        table.seen |= 1 << card
        table.positions[row], table.forecasts[row] = table.forecast_position, KIND_OF[card]
        table.rows += 1
        if table.rows == house.forecast_days:
            break
        _lay_row(house, table)
    table.phase, table.turn = PREDICTION, table.dealer
    if not house.prediction_cards:
        table.phase = HANGING
    elif not table.hand_sizes[table.turn]:
        _pass_on(house, table)


@compilable
def _pass_on(house: House, table: Table) -> None:
    while house.prediction_passes:
        table.turn = _next_in(house, table, table.turn)
        if table.turn == table.dealer:
            break
        if table.hand_sizes[table.turn]:
            return
    table.phase, table.turn = HANGING, table.dealer


@compilable
def predict(house: House, table: Table, hidden: Hidden, tally: Tally, prediction: int) -> None:
    _log(tally, LOG_PREDICT + prediction)
    if prediction == DECLINE:
        _pass_on(house, table)
        return
    card = prediction // ROW
    hidden.hands[table.turn] &= ~(1 << card)
    table.hand_sizes[table.turn] -= 1
    table.predictor, table.predicted_position, table.predicted_kind = table.turn, prediction % ROW, UNKNOWN
    hidden.face_down = card
    if not house.prediction_face_down:
        _show_prediction(table, hidden)
    table.phase, table.turn = HANGING, table.dealer


@compilable
def _show_prediction(table: Table, hidden: Hidden) -> None:
    table.predicted_kind = KIND_OF[hidden.face_down]
    table.seen |= 1 << hidden.face_down
    hidden.held &= ~(1 << hidden.face_down)
    hidden.face_down = NONE


@inlined
def hang(house: House, table: Table, tally: Tally, hanging: int) -> None:
    _log(tally, LOG_HANG + hanging)
    table.hung[table.turn & 7] = hanging
    table.room -= LOADS[hanging & 63]
    table.futon_on_line |= hanging >= WITH_FUTON
    table.turn = _next_in(house, table, table.turn)
    if table.turn == table.dealer:
        table.phase = WEATHER_CARD


@inlined
def _weather(house: House, table: Table, hidden: Hidden, tally: Tally) -> int:
    """Gives the day's outcome. This is the busiest loop of fast play, so it keeps the table in local variables."""
    if hidden.face_down != NONE:
        _show_prediction(table, hidden)
    seen, held, weather, joker, steps = table.seen, hidden.held, table.weather, table.joker, tally.steps
    deal, slot, settled, awaits_die = hidden.deal, _slot(table, hidden, 0), table.settled, table.phase == QUEEN_DIE
    predicted, forecast, outcome = table.predicted_position, table.positions[0], 0
    for position in range(ROW):
        if position < settled:
            before, weather = table.weathers[max(position - 1, 0)], table.weathers[position]
        else:
            if awaits_die:
                kind, awaits_die = QUEEN, False
            elif position == predicted:
                kind = table.predicted_kind
            elif position == forecast:
                kind = table.forecasts[0]
            else:
                card = card_outside(_luck(deal, slot, FOR_CARD, position), seen | held)
                tally.log[steps & MOST_STEPS - 1], seen, steps = LOG_CARD + card, seen | 1 << card, steps + 1
                kind = KIND_OF[card]
            before, weather, joker = weather, house.effects[kind & 7, weather & 7], joker | (kind == JOKER)
            if kind == QUEEN:
                weather = below(_luck(deal, slot, FOR_QUEEN, position), WEATHERS)
                tally.log[steps & MOST_STEPS - 1], steps = LOG_DIE + weather, steps + 1
        if position == 1:
            outcome = NIGHT[before & 7, weather & 7] * DAYTIMES
    table.seen, table.weather, table.joker, tally.steps = seen, weather, joker, steps
    return int(outcome + DAYTIME[before & 7, weather & 7])


@inlined
def _take_in(house: House, table: Table, hidden: Hidden, tally: Tally, outcome: int) -> None:
    hangers, alike, outcome = 0, True, outcome & 7
    dealers = ON_THE_LINES[table.hung[table.dealer & 7] & 63]
    for seat in range(house.players):
        if table.piles[seat] < PILES:
            hanging = table.hung[seat] & 63
            dried = DRIED[hanging, outcome]
            table.piles[seat] -= dried
            table.scores[seat] += house.gains[hanging, outcome]
            table.futons[seat] &= house.futon_kept[hanging, outcome]
            tally.by_seat[DRY_LOADS, seat] += dried
            tally.by_seat[WET_LOADS, seat] += LOADS[hanging] - dried
            hangers += 1
            alike &= ON_THE_LINES[hanging] == dealers
    tally.shared_days += hangers > 1
    tally.alike_days += alike & (hangers > 1)
    table.rows -= 1
    for row in range(table.rows):
        table.positions[row], table.forecasts[row] = table.positions[row + 1], table.forecasts[row + 1]
        hidden.relaid[row] = hidden.relaid[row + 1]
    hidden.relaid[table.rows] = 0


@compilable
def share_of_win(house: House, table: Table, seat: int) -> float:
    leaders = 0
    for other in range(house.players):
        if table.scores[other] > table.scores[seat]:
            return 0.0
        leaders += table.scores[other] == table.scores[seat]
    return 1 / leaders
