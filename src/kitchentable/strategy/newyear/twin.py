"""The rules once more, on records, so that they can be compiled. Tests replay its games through the referee."""

from kitchentable.games.newyear.options import EVENT_FACE, SLOTS
from kitchentable.strategy.newyear.layout import (
    ACCEPT,
    ACTION_ROLL,
    CALL,
    COINS,
    COUNTERS,
    DECORATE_ROLL,
    DECORATED,
    DECORATIONS,
    EVENT_DRAW,
    EVENT_ROLL,
    FACES,
    FOOD,
    GIFTS,
    GO,
    LOST,
    NOBODY,
    OFFER,
    OWN,
    PASS,
    REST,
    SEATS,
    SWEETS,
    TREE,
    TRINKETS,
    WON,
    WORKING,
    Deck,
    Position,
    twofold,
)


@twofold
def keeper(deck: Deck, seat: int, counter: int) -> int:
    """The seat with which a counter is kept."""
    return 0 if counter >= OWN or (counter == COINS and deck.shared_purse) else seat


@twofold
def pick_up(deck: Deck, now: Position, seat: int) -> None:
    hand, counters = now.hand, now.counters
    for counter in range(COUNTERS):
        hand[counter] = counters[keeper(deck, seat, counter), counter]


@twofold
def can_pay(deck: Deck, now: Position, row: int) -> bool:
    hand, pay = now.hand, deck.pay
    enough = True
    for counter in range(COUNTERS):
        enough &= hand[counter] >= pay[row, counter]
    return enough


@twofold
def work_out(deck: Deck, now: Position, row: int) -> int:
    """Apply a row to the hand alone, and tell how much it shifted."""
    hand, pay, lose, gain = now.hand, deck.pay, deck.lose, deck.gain
    for counter in range(COUNTERS):
        hand[counter] = max(0, hand[counter] - pay[row, counter] - lose[row, counter])
    shifted: int = min(deck.shift_count[row], hand[deck.shift_from[row]])
    hand[deck.shift_from[row]] -= shifted
    hand[deck.shift_to[row]] += shifted
    for counter in range(COUNTERS):
        hand[counter] += gain[row, counter]
    return shifted


@twofold
def happen(deck: Deck, now: Position, row: int) -> None:
    seat = now.seat
    pick_up(deck, now, seat)
    score = work_out(deck, now, row) * deck.scored[deck.shift_to[row]]
    for counter in range(COUNTERS):
        now.counters[keeper(deck, seat, counter), counter] = now.hand[counter]
        score += deck.scored[counter] * (deck.gain[row, counter] - deck.pay[row, counter])
    now.score[seat] += score


@twofold
def event_happens(deck: Deck, now: Position, event: int) -> None:
    for seat in range(deck.players):
        if seat == now.seat or deck.everyone[event]:
            now.bonus[seat] += deck.bonus[event]
            now.skip[seat] |= deck.skip[event]
        if seat != now.seat and deck.everyone[event]:
            for counter in range(OWN):
                kept = keeper(deck, seat, counter)
                now.counters[kept, counter] = max(0, now.counters[kept, counter] - deck.lose[event, counter])
    happen(deck, now, event)
    for seat in range(deck.players):
        if seat != now.seat and deck.everyone[event]:
            for counter in range(OWN):
                now.counters[keeper(deck, seat, counter), counter] += deck.gain[event, counter]
                now.score[seat] += deck.scored[counter] * deck.gain[event, counter]
    now.closed |= deck.closes[event]
    if not deck.return_events:
        now.drawn[event] = 1
        now.events_out += 1
        if now.events_out == deck.events:
            put_events_back(deck, now)


@twofold
def put_events_back(deck: Deck, now: Position) -> None:
    now.events_out = 0
    for event in range(deck.events):
        now.drawn[event] = 0


@twofold
def gifts_and_food_short(deck: Deck, now: Position) -> tuple[int, int]:
    """Gifts are filled with trinkets, then sweets, and the sweets left over are food."""
    short = spare = balance = 0
    for seat in range(deck.players):
        gap = deck.goal[GIFTS] - now.counters[seat, GIFTS] - now.counters[seat, TRINKETS]
        sweets = now.counters[seat, SWEETS]
        if deck.share_gifts:
            balance += gap
            spare += sweets
        else:
            short += max(0, gap - sweets)
            spare += max(0, sweets - max(0, gap))
    if deck.share_gifts:
        short, spare = max(0, balance - spare), max(0, spare - max(0, balance))
    return short, max(0, deck.goal[FOOD] - now.counters[0, FOOD] - spare)


@twofold
def goal_is_met(deck: Deck, now: Position) -> bool:
    for counter in (DECORATED, TREE, DECORATIONS, WORKING):
        if now.counters[0, counter] < deck.goal[counter]:
            return False
    gifts, food = gifts_and_food_short(deck, now)
    return gifts + food == 0


@twofold
def is_legal(deck: Deck, now: Position, move: int) -> bool:
    if now.closed >> deck.place[move] & 1:
        return False
    if deck.has_needs[move]:
        for counter in range(COUNTERS):
            if now.counters[keeper(deck, now.seat, counter), counter] < deck.needs[move, counter]:
                return False
    return True


@twofold
def row_rolled(deck: Deck, now: Position, move: int, die: int) -> int:
    row: int = deck.rolls[move, min(FACES, max(1, die + now.bonus[now.seat])) - 1]
    return row


@twofold
def begin_slot(deck: Deck, now: Position, slot: int) -> None:
    now.slot, now.seat, now.roller, now.closed = slot, 0, NOBODY, 0
    for seat in range(SEATS):
        now.bonus[seat] = now.skip[seat] = 0
    team = now.counters
    ready = team[0, TREE] > 0 and team[0, DECORATED] == 0 and team[0, DECORATIONS] >= deck.goal[DECORATIONS]
    now.phase = CALL if ready else EVENT_ROLL


@twofold
def begin(deck: Deck, now: Position) -> None:
    for seat in range(SEATS):
        now.score[seat] = 0
        for counter in range(COUNTERS):
            now.counters[seat, counter] = deck.start[seat, counter]
    put_events_back(deck, now)
    begin_slot(deck, now, 1)


@twofold
def end_slot(deck: Deck, now: Position) -> None:
    if now.slot == SLOTS:
        now.phase = LOST
    else:
        begin_slot(deck, now, now.slot + 1)


@twofold
def end_turn(deck: Deck, now: Position) -> None:
    if goal_is_met(deck, now):
        now.phase = WON
        return
    if now.roller == NOBODY:
        for seat in range(now.seat + 1, deck.players):
            if not now.skip[seat]:
                now.seat, now.phase = seat, EVENT_ROLL
                return
    end_slot(deck, now)


@twofold
def go_on_decorating(deck: Deck, now: Position) -> None:
    if now.seat + 1 < deck.players:
        now.seat, now.phase = now.seat + 1, EVENT_ROLL
        return
    for offset in range(deck.players):
        seat = (now.roller + offset) % deck.players
        if not now.skip[seat]:
            now.seat, now.phase = seat, DECORATE_ROLL
            return
    end_slot(deck, now)


@twofold
def take(deck: Deck, now: Position, step: int) -> None:
    """Take a step: a die's face, an event, a move or REST, ACCEPT or DECLINE, a roller or PASS, by what is pending."""
    phase = now.phase
    if phase == EVENT_ROLL:
        if step == EVENT_FACE:
            now.phase = EVENT_DRAW
        elif now.roller == NOBODY:
            now.phase = GO
        else:
            go_on_decorating(deck, now)
    elif phase == EVENT_DRAW:
        event_happens(deck, now, step)
        if now.roller != NOBODY:
            go_on_decorating(deck, now)
        elif now.skip[now.seat] or goal_is_met(deck, now):
            end_turn(deck, now)
        else:
            now.phase = GO
    elif phase == CALL:
        if step == PASS and now.seat + 1 < deck.players:
            now.seat += 1
        else:
            now.seat, now.roller, now.phase = 0, NOBODY if step == PASS else step, EVENT_ROLL
    elif phase == GO and step != REST:
        now.move, now.phase = step, ACTION_ROLL
    else:
        happens = phase == OFFER and step == ACCEPT
        if phase == ACTION_ROLL:
            now.row = row_rolled(deck, now, now.move, step)
            happens = not deck.offered[now.row]
            if not happens:
                pick_up(deck, now, now.seat)
                if can_pay(deck, now, now.row):
                    now.phase = OFFER
                    return
        elif phase == DECORATE_ROLL:
            now.row, happens = deck.decorate[step - 1], True
            now.counters[0, DECORATED] = 1
        if happens:
            happen(deck, now, now.row)
        end_turn(deck, now)
