"""What holds of every game of either kind, under any options."""

import random
from collections import Counter

import msgspec
import pytest
from msgspec.structs import asdict, replace

from kitchentable.catalog import EDITIONS
from kitchentable.core.errors import IllegalStep
from kitchentable.core.game import Chance
from kitchentable.core.match import replay
from kitchentable.core.records import decode_record, encode_record
from kitchentable.games.laundry import events as laundry
from kitchentable.games.laundry.weather import ORDER, full_deck
from kitchentable.games.newyear import events as new_year
from kitchentable.games.newyear.counters import OWN
from tests.support.randomized import play_at_random, random_match

LONGEST_GAME = 2000


class LaundryLedger:
    """Follows cards, chips and points from the events alone."""

    def __init__(self, state):
        self.shown, self.piles, self.scores = Counter(), list(state.piles), list(state.scores)

    def check(self, state, events):
        for event in events:
            match event:
                case laundry.Forecast() | laundry.Predicted() | laundry.Turned(by=None):
                    self.shown[event.card] += 1
                case laundry.Reshuffled():
                    self.shown.clear()
                case laundry.Morning():
                    self.piles = [min(pile + 1, 8) for pile in self.piles]
                case laundry.TakenIn():
                    self.piles[event.seat] -= event.loads * event.dry
                    self.scores[event.seat] += event.points
                case laundry.FutonTakenIn():
                    self.scores[event.seat] += event.points
        in_hands = Counter(card for hand in state.hands for card in hand)
        assert self.shown + in_hands + Counter(state.unturned) == Counter(full_deck(state.rules.jokers))
        assert 0 <= state.deck <= len(state.unturned)
        assert (tuple(self.piles), tuple(self.scores)) == (state.piles, state.scores)
        assert min(state.piles) >= 0


class NewYearLedger:
    """Follows every counter from the events alone."""

    def __init__(self, state):
        self.team, self.held = asdict(state.team), [asdict(own) for own in state.held]
        self.pooled = state.rules.shared_purse

    def add(self, seat, counter, amount):
        owners = self.held if counter == "coins" and self.pooled else [self.held[seat]]
        for counters in owners if counter in OWN else [self.team]:
            counters[counter] += amount
            assert counters[counter] >= 0

    def check(self, state, events):
        for event in events:
            match event:
                case new_year.Changed():
                    self.add(event.seat, event.counter, event.amount if event.how == "gained" else -event.amount)
                case new_year.Shifted():
                    self.add(event.seat, event.source, -event.amount)
                    self.add(event.seat, event.to, event.amount)
                case new_year.Decorated():
                    self.add(event.seat, "decorated", 1)
        assert (self.team, self.held) == (asdict(state.team), [asdict(own) for own in state.held])


LEDGERS = {"laundry": LaundryLedger, "new-year": NewYearLedger}


@pytest.mark.parametrize("name", EDITIONS)
def test_random_games_end_conserve_everything_and_replay(name):
    rng = random.Random(name)
    for _ in range(120):
        match = random_match(name, rng)
        game, ledger, keys = match.game, LEDGERS[name](match.state), Counter()
        for before, events in play_at_random(match, rng):
            assert len(match.steps) < LONGEST_GAME
            assert game.parse(str(match.steps[-1])) == match.steps[-1]
            ledger.check(match.state, events)
            if isinstance(pending := game.pending(before), Chance):
                keys[pending.key] += 1
        assert max(keys.values()) == 1
        assert replay(game, decode_record(encode_record(match.record()))).state == match.state
        assert not game.keeping_secrets(match.state)


@pytest.mark.parametrize("name", EDITIONS)
def test_the_referee_takes_exactly_the_steps_that_it_lists(name):
    rng, known = random.Random(name), set()
    for _ in range(25):
        match = random_match(name, rng)
        for before, _ in play_at_random(match, rng):
            listed = match.game.pending(before).steps
            known.update(listed)
            if rng.random() < 0.1:
                for step in listed:
                    match.game.apply(before, step)
                for step in known.difference(listed):
                    with pytest.raises(IllegalStep):
                        match.game.apply(before, step)


def with_other_secrets(state, seat, rng):
    """The same position to `seat`, with all the cards that it cannot see dealt again."""
    others = [holder for holder in range(state.players) if holder != seat]
    hidden_prediction = state.face_down and state.prediction.seat != seat
    pool = [*state.unturned, *(card for holder in others for card in state.hands[holder])]
    pool += [state.face_down] if hidden_prediction else []
    rng.shuffle(pool)
    hands = tuple(tuple(pool.pop() for _ in hand) if at in others else hand for at, hand in enumerate(state.hands))
    face_down = pool.pop() if hidden_prediction else state.face_down
    return replace(state, hands=hands, face_down=face_down, unturned=tuple(sorted(pool, key=ORDER.get)))


def test_no_view_or_event_shows_another_seats_secret():
    rng, secrets = random.Random(1), 0
    for _ in range(60):
        match = random_match("laundry", rng)
        game = match.game
        for _, events in play_at_random(match, rng):
            seat, state = rng.choice([None, *range(match.players)]), match.state
            assert game.view(with_other_secrets(state, seat, rng), seat) == match.view(seat)
            hidden = {card for holder, hand in enumerate(state.hands) if holder != seat for card in hand}
            if state.face_down and state.prediction.seat != seat:
                hidden.add(state.face_down)
            told = msgspec.json.encode([game.seen(event, seat) for event in events]).decode()
            # The other joker may be on show.
            assert not [card for card in hidden - {"joker"} if f'"{card}"' in told]
            secrets += len(hidden)
    assert secrets > 1000
