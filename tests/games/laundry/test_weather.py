import pytest

from kitchentable.games.laundry.weather import Weather
from tests.games.laundry.support import laundry
from tests.games.support import legal, take


def after(card, weather, **rules):
    return laundry(f"die {weather}, card 9C, hang 0 0, card {card}", **rules).state.weather


@pytest.mark.parametrize(
    ("card", "weathers"),
    [
        pytest.param("AH", [1, 1, 1, 1, 1, 1], id="an ace brings sun"),
        pytest.param("JS", [6, 2, 3, 4, 5, 1], id="a jack swaps sun and downpour"),
        pytest.param("KD", [5, 5, 5, 5, 5, 5], id="a king brings rain"),
        pytest.param("2H", [1, 1, 2, 3, 4, 5], id="hearts are one step better"),
        pytest.param("10D", [1, 1, 2, 3, 4, 5], id="diamonds are one step better"),
        pytest.param("2S", [2, 3, 4, 5, 6, 5], id="spades are one step worse, but ease a downpour"),
        pytest.param("10C", [2, 3, 4, 5, 6, 5], id="clubs are one step worse, but ease a downpour"),
        pytest.param("joker", [1, 2, 3, 4, 5, 6], id="a joker changes nothing"),
    ],
)
def test_each_card_changes_the_weather(card, weathers):
    assert [after(card, weather) for weather in range(1, 7)] == weathers


def test_downpour_stays_under_a_black_card():
    assert after("2S", 6, downpour_stays=True) is Weather.DOWNPOUR


def test_a_queen_is_rolled_when_it_takes_effect_and_not_as_a_forecast():
    match = laundry("die 1, card QS")
    assert legal(match)[0] == "hang 0 0"
    take(match, "hang 0 0, card 2H, card 3H")
    assert legal(match) == [f"die {face}" for face in range(1, 7)]
    take(match, "die 4")
    assert match.state.weather is Weather.DRIZZLE


def test_the_weather_carries_over_to_the_next_day():
    match = laundry("die 1, card 2S, hang 0 0, card 3S, card 4S, card 5S")
    assert (match.state.day, match.state.weather) == (2, Weather.RAIN)


def day_of(weathers, hang, **rules):
    """Four queens give exactly these weathers."""
    first, second, third, fourth = weathers
    rolls = f"card QH, die {first}, card QD, die {second}, die {third}, card QC, die {fourth}"
    return laundry(f"die 1, card QS, {hang}, {rolls}", **rules)


@pytest.mark.parametrize(("night", "score"), [((3, 3), 1), ((1, 4), 0), ((4, 1), 0)])
def test_the_night_is_dry_if_both_weathers_are_cloudy_or_better(night, score):
    assert day_of((*night, 6, 6), "hang 1 0").scores == (score,)


@pytest.mark.parametrize("daytime", [(3, 4), (4, 1)])
def test_one_drizzle_is_forgiven_in_the_daytime(daytime):
    assert day_of((6, 6, *daytime), "hang 0 1").scores == (1,)


def test_two_drizzles_soak_the_daytime_wash():
    assert day_of((1, 1, 4, 4), "hang 0 1").scores == (0,)


@pytest.mark.parametrize("daytime", [(1, 5), (6, 1)])
def test_any_rain_soaks_the_daytime_wash(daytime):
    assert day_of((1, 1, *daytime), "hang 0 1").scores == (0,)


def test_wet_loads_stay_in_the_pile_and_dry_ones_leave_it():
    assert day_of((1, 1, 5, 5), "hang 1 1").state.piles == (1 + 1,)


def test_the_wet_penalty_is_paid_for_each_wet_load():
    assert day_of((5, 5, 1, 1), "hang 2 0", wet_penalty=3).scores == (-6,)


@pytest.mark.parametrize(("daytime", "score"), [((3, 3), 10), ((1, 4), 0)])
def test_the_futon_needs_both_daytime_weathers_cloudy_or_better(daytime, score):
    assert day_of((6, 6, *daytime), "hang 0 0 futon", futon="once").scores == (score,)


def test_with_once_a_failed_futon_is_not_aired_again():
    match = day_of((1, 1, 5, 5), "hang 0 0 futon", futon="once")
    take(match, "card 2H")
    assert "hang 0 0 futon" not in legal(match)


def test_with_retry_a_failure_costs_three_and_the_futon_may_be_aired_until_it_dries():
    match = day_of((1, 1, 5, 5), "hang 0 0 futon", futon="retry")
    assert match.scores == (-3,)
    take(match, "card AH, hang 0 0 futon, card 2H, card 3H, card 4H, card 5H")
    assert match.scores == (7,)
    assert "hang 0 0 futon" not in legal(match)
