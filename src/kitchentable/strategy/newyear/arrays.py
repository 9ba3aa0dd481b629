"""Turns the referee's rules, views and steps into the twin's records and numbers, and back."""

from functools import lru_cache
from typing import Any

import msgspec

from kitchentable.core import notation
from kitchentable.core.game import Step
from kitchentable.games.newyear import goal, steps
from kitchentable.games.newyear.counters import SCORING
from kitchentable.games.newyear.options import Rules
from kitchentable.games.newyear.pack import PLACES, Effect, Row, row_for
from kitchentable.games.newyear.referee import NEW_YEAR
from kitchentable.games.newyear.state import Phase, State
from kitchentable.strategy.newyear import layout
from kitchentable.strategy.newyear.layout import COUNTER_NAMES, FACES, OWN, Deck, Position, blank
from kitchentable.strategy.newyear.prices import set_prices

PHASES = {
    Phase.EVENT_ROLL: layout.EVENT_ROLL,
    Phase.EVENT_CARD: layout.EVENT_DRAW,
    Phase.ACTION_ROLL: layout.ACTION_ROLL,
    Phase.DECORATE_ROLL: layout.DECORATE_ROLL,
    Phase.CALL: layout.CALL,
    Phase.GO: layout.GO,
    Phase.OFFER: layout.OFFER,
    Phase.WON: layout.WON,
    Phase.LOST: layout.LOST,
}
INDEX = {name: index for index, name in enumerate(COUNTER_NAMES)}


class Packed:
    """One set of rules for one number of players. Nothing changes it once it is made, so threads may share it."""

    def __init__(self, rules: Rules, players: int) -> None:
        self.rules, self.players = rules, players
        self.moves = [steps.Go(place, name) for place, name in rules.pack.action_at]
        self.move_numbers = {move: number for number, move in enumerate(self.moves)}
        self.deck: Deck = blank(layout.DECK)
        self._rows: dict[bytes, int] = {}
        self._set_events()
        self._set_rules()
        self._set_actions()
        set_prices(self.deck)

    def position(self, state: State) -> Position:
        now = blank(layout.POSITION)
        now.phase, now.slot, now.seat = PHASES[state.phase], state.slot, state.turn
        now.roller = layout.NOBODY if state.roller is None else state.roller
        if state.action is not None:
            now.move = self.move_numbers[steps.Go(state.places[state.turn], state.action)]
            now.row = self.deck.rolls[now.move, max(state.result, 1) - 1]
        now.closed = sum(1 << PLACES.index(place) for place in state.closed)
        now.bonus[: self.players], now.skip[: self.players] = state.bonuses, state.skipping
        now.score[: self.players] = state.scores
        now.counters[0, OWN:] = [getattr(state.team, name) for name in COUNTER_NAMES[OWN:]]
        now.counters[: self.players, :OWN] = [
            [getattr(own, name) for name in COUNTER_NAMES[:OWN]] for own in state.held
        ]
        stack = set(state.stack)
        now.drawn[: self.deck.events] = [card.id not in stack for card in self.rules.pack.events]
        now.events_out = self.deck.events - len(stack)
        return now

    def step(self, phase: int, number: int) -> Step:
        match phase:
            case layout.EVENT_DRAW:
                return steps.DrawEvent(self.rules.pack.events[number].id)
            case layout.CALL:
                return notation.PASS if number == layout.PASS else steps.CALLS[number]
            case layout.GO:
                return steps.REST if number == layout.REST else self.moves[number]
            case layout.OFFER:
                return steps.ACCEPT if number == layout.ACCEPT else steps.DECLINE
            case _:
                return notation.DIE[number - 1]

    def _set_rules(self) -> None:
        deck, rules, players = self.deck, self.rules, self.players
        deck.players = players
        deck.shared_purse, deck.share_gifts = rules.shared_purse, rules.share_gifts
        deck.return_events = rules.return_events
        deck.start = self.position(NEW_YEAR.start(players, rules)).counters
        purses = [coins[players - 1] for coins in msgspec.structs.astuple(rules.pack.coins)]
        deck.purses = min(purses), max(purses)
        needed = {
            "gifts": goal.gifts_needed(players),
            "food": goal.food_needed(players),
            "decorations": goal.decorations_needed(players),
            "working": goal.appliances_needed(players),
            "tree": 1,
            "decorated": 1,
        }
        _fill(deck.goal, needed)
        _fill(deck.scored, dict.fromkeys(SCORING, 1))

    def _set_events(self) -> None:
        deck = self.deck
        for card in self.rules.pack.events:
            row = self._add_row(card)
            deck.everyone[row], deck.skip[row], deck.bonus[row] = card.everyone, card.skip, card.bonus
            deck.closes[row] = 1 << PLACES.index(card.closes) if card.closes else 0
        deck.events = deck.rows

    def _set_actions(self) -> None:
        deck, pack = self.deck, self.rules.pack
        deck.decorate = self._rolls(pack.decorate)
        deck.moves = len(self.moves)
        for card, action in enumerate(pack.actions):
            rolls = self._rolls(action.rolls)
            for place in action.places:
                move = self.move_numbers[steps.Go(place, action.id)]
                deck.place[move], deck.card[move], deck.rolls[move] = PLACES.index(place), card, rolls
                deck.has_needs[move] = bool(action.needs)
                _fill(deck.needs[move], action.needs)

    def _rolls(self, rolls: tuple[Row, ...]) -> list[int]:
        numbers = []
        for face in range(1, FACES + 1):
            row = row_for(rolls, face)
            effect = msgspec.json.encode((row.pay, row.lose, row.shift, row.gain), order="sorted")
            if effect not in self._rows:
                self._rows[effect] = self._add_row(row)
            numbers.append(self._rows[effect])
        return numbers

    def _add_row(self, effect: Effect) -> int:
        deck, row = self.deck, int(self.deck.rows)
        deck.rows += 1
        _fill(deck.pay[row], effect.pay)
        _fill(deck.lose[row], effect.lose)
        _fill(deck.gain[row], effect.gain)
        if shift := effect.shift:
            deck.shift_from[row], deck.shift_to[row] = INDEX[shift.source], INDEX[shift.to]
            deck.shift_count[row] = shift.count
        deck.offered[row] = bool(effect.pay) or (self.rules.refuse_any_roll and effect.does_something)
        return row


def _fill(counters: Any, amounts: dict[Any, int]) -> None:
    for name, amount in amounts.items():
        counters[INDEX[name]] = amount


def packed(rules: Rules, players: int) -> Packed:
    # Rules hold dicts, so they cannot be hashed as they are.
    return _packed(msgspec.msgpack.encode(rules), players)


@lru_cache(maxsize=16)
def _packed(rules: bytes, players: int) -> Packed:
    return Packed(msgspec.msgpack.decode(rules, type=Rules), players)
