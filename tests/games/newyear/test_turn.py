import pytest

from kitchentable.core.errors import IllegalStep, NotAStep
from kitchentable.games.newyear.counters import Held, Team
from kitchentable.games.newyear.options import date_of, time_of
from tests.games.newyear.support import new_year
from tests.games.support import legal, take, turn
from tests.support.randomized import draft_pack


def test_coins_and_attic_come_from_the_pack_and_the_appliances_are_unchecked():
    state = new_year(players=3, difficulty="hard").state
    assert (state.team, state.held, state.places) == (Team(attic=3, unchecked=5), (Held(coins=5),) * 3, ("home",) * 3)


def test_eighteen_slots_run_from_the_morning_of_the_26th_to_the_evening_of_the_31st():
    assert [(date_of(slot), time_of(slot)) for slot in (1, 5, 18)] == [
        (26, "morning"),
        (27, "afternoon"),
        (31, "evening"),
    ]


def test_the_team_loses_when_the_last_slot_ends():
    summary = new_year("die 1, rest," * 18).summary()
    assert (summary["over"], summary["slot"], summary["winners"]) == (True, 18, ())


def test_seats_take_their_turns_in_order():
    match = new_year("die 1, rest, die 1", 2)
    assert (match.state.slot, turn(match)) == (1, 1)


def test_an_action_needs_what_it_needs_but_does_not_spend_it():
    assert "go mall repair" not in legal(new_year("die 1"))
    with pytest.raises(IllegalStep, match="'broken' to be at least 1"):
        new_year("die 1, go mall repair")
    assert new_year("die 1, go mall repair, die 1", team={"broken": 1}).state.team.broken == 1


def test_an_action_is_found_only_at_its_places():
    with pytest.raises(IllegalStep, match="no action 'cook' at 'mall'"):
        new_year("die 1, go mall cook")
    with pytest.raises(NotAStep, match="Did you mean 'mall'"):
        new_year("die 1, go mal work")


def test_a_row_with_a_price_is_accepted_or_declined():
    offer = "die 1, go home cook, die 3"
    assert legal(new_year(offer)) == ["accept", "decline"]
    accepted, declined = new_year(f"{offer}, accept").state, new_year(f"{offer}, decline").state
    assert (accepted.team.food, accepted.held[0].coins, accepted.slot) == (1, 23, 2)
    assert (declined.team.food, declined.held[0].coins, declined.slot) == (0, 25, 2)


def test_a_player_who_cannot_pay_is_not_asked():
    state = new_year("die 1, go home cook, die 3", held=[{"coins": 1}]).state
    assert (state.slot, state.team.food, state.held[0].coins) == (2, 0, 1)


def test_a_row_with_nothing_to_pay_simply_happens():
    assert new_year("die 1, go home check-appliances, die 1").state.team.broken == 1


def test_refuse_any_roll_offers_every_row_that_has_an_effect():
    assert new_year("die 1, go home check-appliances, die 1, decline", refuse_any_roll=True).state.team.broken == 0
    assert new_year("die 1, go home cook, die 1", refuse_any_roll=True).state.slot == 2


def test_a_shift_moves_only_what_there_is():
    team = new_year("die 1, go home fetch-decorations, die 6", team={"attic": 1}).state.team
    assert (team.attic, team.decorations) == (0, 1)


def test_an_effect_pays_loses_shifts_and_gains_in_that_order():
    row = {"faces": [1, 2, 3, 4, 5, 6], "note": "all", "pay": {"sweets": 1}, "lose": {"sweets": 1}}
    row |= {"shift": {"from": "sweets", "to": "food", "count": 9}, "gain": {"sweets": 5}}
    pack = draft_pack() | {"actions": [{"id": "all", "places": ["home"], "rolls": [row]}]}
    match = new_year("die 1, go home all, die 1, accept", pack=pack, held=[{"sweets": 4}])
    assert (match.state.team.food, match.state.held[0].sweets, match.scores) == (2, 5, (-1 + 2 + 5,))


def test_coins_and_losses_do_not_score():
    assert new_year("die 6, event midnight-snack, go mall work, die 6", team={"food": 1}).scores == (0,)


def test_a_six_draws_an_event_which_stays_out_until_the_stack_is_empty():
    pack = draft_pack() | {"events": [{"id": "one"}, {"id": "two"}]}
    match = new_year("die 6, event one, rest, die 6", pack=pack)
    assert legal(match) == ["event two"]
    with pytest.raises(IllegalStep, match="stays out"):
        take(match, "event one")
    take(match, "event two, rest, die 6")
    assert legal(match) == ["event one", "event two"]


def test_with_return_events_a_card_goes_back_at_once():
    assert "event blizzard" in legal(new_year("die 6, event blizzard, rest, die 6", return_events=True))


def test_bonuses_add_up_and_the_result_stays_within_the_die():
    match = new_year("die 6, event festive-mood, rest, die 6, event hot-cocoa, go supermarket buy-food", 2)
    assert match.state.bonuses == (1, 3)
    take(match, "die 5")
    assert match.state.result == 6
    assert new_year("die 6, event sniffles, go home check-appliances, die 2").state.team.broken == 1


def test_a_closed_place_is_closed_to_everybody_until_the_slot_ends():
    match = new_year("die 6, event fire-drill, rest, die 1", 2)
    with pytest.raises(IllegalStep, match="closed"):
        take(match, "go mall work")
    take(match, "rest, die 1")
    assert "go mall work" in legal(match)


def test_a_player_who_has_to_skip_stops_at_once():
    match = new_year("die 6, event overslept, die 1", 2)
    assert (match.state.slot, turn(match)) == (1, 1)


def test_a_skip_for_everyone_takes_the_event_rolls_of_this_slot_but_no_later_turn():
    match = new_year("die 1, rest, die 6, event nap", 3, events=[{"id": "nap", "everyone": True, "skip": True}])
    assert match.state.slot == 2
    take(match, "die 1")
    assert turn(match) == 0


def test_everyone_gains_their_own_counters_but_the_team_gains_once():
    feast = {"id": "feast", "everyone": True, "gain": {"sweets": 1, "food": 2}}
    match = new_year("die 6, event feast", 3, events=[feast])
    assert ([own.sweets for own in match.state.held], match.state.team.food) == ([1, 1, 1], 2)
    assert match.scores == (3, 1, 1)


def test_a_shared_purse_pools_the_coins_and_changes_once_for_each_player():
    match = new_year(players=2, shared_purse=True)
    assert [own.coins for own in match.state.held] == [20, 20]
    take(match, "die 6, event trainer-sends-money, go home cook, die 3, accept")
    assert [own.coins for own in match.state.held] == [22, 22]


def test_all_players_lose_before_any_gains():
    tax = {"id": "tax", "everyone": True, "lose": {"coins": 70}, "gain": {"coins": 4}}
    assert new_year("die 6, event tax", 2, events=[tax], shared_purse=True).state.held[0].coins == 8
