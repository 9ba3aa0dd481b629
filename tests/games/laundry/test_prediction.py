import pytest

from kitchentable.core.errors import IllegalStep
from kitchentable.games.laundry.events import Predicted, Turned
from kitchentable.games.laundry.referee import LAUNDRY
from kitchentable.games.laundry.weather import Weather
from tests.games.laundry.support import laundry, red_day
from tests.games.support import legal, take, turn


def with_hands(steps="", **rules):
    return laundry(f"card KS, card AS, card joker, die 1, card 10H, {steps}", 3, prediction_cards=1, **rules)


def test_seat_zero_is_dealt_its_whole_hand_first():
    match = laundry("card 2H, card 3H, card 4H, card 5H", 2, prediction_cards=2)
    assert match.state.hands == (("2H", "3H"), ("4H", "5H"))


def test_the_dealer_may_cover_any_position():
    assert legal(with_hands()) == ["pass", *(f"predict KS {position}" for position in (1, 2, 3, 4))]


def test_a_protected_forecast_cannot_be_covered():
    match = with_hands(protect_forecast=True)
    assert "predict KS 3" not in legal(match)
    with pytest.raises(IllegalStep, match="protected"):
        take(match, "predict KS 3")


def test_only_a_card_in_hand_can_be_laid():
    with pytest.raises(IllegalStep, match="AS is not in this hand"):
        with_hands("predict AS 1")


def test_a_prediction_takes_effect_and_the_card_beneath_is_never_seen():
    match = with_hands("predict KS 1, hang 0 0, hang 0 0, hang 0 0")
    assert match.state.weathers == (Weather.RAIN,)
    assert len(legal(match)) == 54 - 4


def test_only_the_dealer_is_asked():
    assert legal(with_hands("pass"))[0] == "hang 0 0"


def test_with_passes_the_chance_moves_on_until_somebody_lays_a_card():
    match = with_hands("pass", prediction_passes=True)
    assert turn(match) == 1
    take(match, "predict AS 1")
    assert (turn(match), legal(match)[0]) == (0, "hang 0 0")


def test_hands_are_never_refilled_and_a_player_without_cards_is_not_asked():
    match = with_hands("pass, predict AS 1", prediction_passes=True)
    red_day(match)
    take(match, "card AH")
    assert (match.state.dealer, turn(match), legal(match)[1]) == (1, 2, "predict joker 1")


def test_two_jokers_in_hand_are_listed_once():
    match = laundry("card joker, card joker, die 1, card 2H", prediction_cards=2)
    assert len(legal(match)) == 1 + 4


def test_a_covered_joker_does_nothing():
    match = laundry("card AS, die 1, card joker, predict AS 3", prediction_cards=1)
    red_day(match)
    assert len(legal(match)) == 54 - 5


def test_a_predicted_joker_reshuffles_everything_but_the_hands():
    match = with_hands("pass, pass, predict joker 1", prediction_passes=True)
    red_day(match)
    assert legal(match).count("card joker") == 2
    assert len(legal(match)) == 54 - 2


def test_a_face_down_prediction_shows_only_its_position_until_it_takes_effect():
    match = with_hands(prediction_face_down=True)
    (laid,) = take(match, "predict KS 2")
    assert LAUNDRY.seen(laid, 1) == Predicted(0, 2, None, face_down=True)
    assert (match.view(0).face_down, match.view(1).face_down, match.view(1).prediction.position) == ("KS", None, 2)
    assert 0 in LAUNDRY.keeping_secrets(match.state)
    assert Turned(2, "KS", by=0) in take(match, "hang 0 0, hang 0 0, hang 0 0, card 2H")
    assert LAUNDRY.keeping_secrets(match.state) == {1, 2}
