import random

import pytest

from kitchentable.core.game import Choice
from kitchentable.games.newyear.referee import NEW_YEAR
from kitchentable.strategy.newyear.strategy import STRATEGY
from tests.games.newyear.support import new_year
from tests.strategy.newyear.support import draft_rules, retraced, win_rate
from tests.support.randomized import draft_pack, random_rules

THINKERS = ("easy", "normal", "expert")
# These positions have the draft pack, which the expert must learn.
each_thinker = pytest.mark.parametrize("bot", ["easy", "normal", pytest.param("expert", marks=pytest.mark.compiler)])
READY = {"food": 4, "decorations": 4, "tree": 1, "decorated": 1, "unchecked": 0, "working": 3}


def choice(bot, match):
    return str(STRATEGY.choose(bot, match.view(match.next), 0))


def assert_tables_choose_as_fast_play_did(rules, bots, games):
    for steps in STRATEGY.play(rules, bots, 1, 0, games, record=True).records:
        for match, step in retraced(rules, len(bots), steps):
            if isinstance(match.pending, Choice):
                assert choice(bots[match.next], match) == str(step)


@pytest.mark.compiler
def test_a_bot_chooses_at_a_table_as_it_does_in_fast_play():
    assert_tables_choose_as_fast_play_did(draft_rules(difficulty="hard"), THINKERS, 3)
    rng = random.Random(3)
    for _ in range(12):
        players, rules = random_rules("new-year", rng)
        assert_tables_choose_as_fast_play_did(rules, rng.choices(["easy", "normal"], k=players), 1)


@pytest.mark.compiler
@pytest.mark.parametrize(("players", "given"), [(1, {}), (4, {"difficulty": "relaxed"}), (3, {"shared_purse": True})])
def test_the_expert_chooses_uncompiled_as_it_does_compiled(players, given):
    assert_tables_choose_as_fast_play_did(NEW_YEAR.rules(players, given), ["expert"] * players, 8)


def test_the_random_bot_follows_its_seed_and_reaches_every_legal_step():
    view = new_year("die 1").view(0)
    steps = [STRATEGY.choose("random", view, seed) for seed in range(300)]
    assert set(steps) == set(view.legal)
    assert steps == [STRATEGY.choose("random", view, seed) for seed in range(300)]


@each_thinker
def test_a_bot_fetches_the_last_thing_missing_and_pays_for_it(bot):
    position = {"team": READY | {"tree": 0, "decorated": 0}, "held": [{"coins": 9, "gifts": 3}]}
    assert choice(bot, new_year("die 1", **position)) == "go tree-market buy-tree"
    assert choice(bot, new_year("die 1, go tree-market buy-tree, die 4", **position)) == "accept"


@each_thinker
def test_a_bot_that_cannot_afford_the_tree_works(bot):
    match = new_year("die 1", team=READY | {"tree": 0, "decorated": 0}, held=[{"gifts": 3}])
    assert choice(bot, match).endswith(" work")


@each_thinker
def test_a_bot_calls_everybody_home_when_the_tree_can_be_decorated(bot):
    assert choice(bot, new_year("die 1, rest", team={"tree": 1, "decorations": 4})) == "decorate 0"


@pytest.mark.compiler
def test_normal_and_the_expert_read_the_pack():
    pack = draft_pack()
    feast = {"faces": [1, 2, 3, 4, 5, 6], "note": "feast", "gain": {"food": 4, "gifts": 2}}
    pack["actions"].append({"id": "raffle", "places": ["mall"], "rolls": [feast]})
    pack["coins"] = {difficulty: [0] * 6 for difficulty in pack["coins"]}
    without = NEW_YEAR.rules(1, {"pack": pack | {"actions": pack["actions"][:-1]}})
    for bot in ("normal", "expert"):
        batch = STRATEGY.play(NEW_YEAR.rules(1, {"pack": pack}), [bot], 1, 0, 200)
        assert batch.figures["chosen"][:, -1].min() > 0
        assert batch.wins.mean() > win_rate(without, "normal", 1, 200) + 0.5


@pytest.mark.compiler
@pytest.mark.parametrize(("difficulty", "plain"), [("relaxed", 0.9), ("standard", 0.75), ("hard", 0.5)])
def test_on_the_draft_normal_does_as_well_as_a_plain_one_move_ahead_player(difficulty, plain):
    rates = [win_rate(draft_rules(difficulty=difficulty), "normal", players, 1000) for players in range(1, 7)]
    assert sum(rates) / 6 >= plain
    assert min(rates) > plain - 0.05


@pytest.mark.compiler
def test_the_expert_helps_a_team_of_weaker_players():
    rules = draft_rules(difficulty="hard")
    helped = STRATEGY.play(rules, ["normal", "expert", "normal"], 1, 0, 4000).wins.mean()
    assert helped > win_rate(rules, "normal", 3, 4000) + 0.015


@pytest.mark.compiler
def test_sharing_helps_bots_that_know_of_it():
    alone, sharing = draft_rules(difficulty="hard"), draft_rules(difficulty="hard", shared_purse=True, share_gifts=True)
    normal = win_rate(sharing, "normal", 3, 2000)
    assert win_rate(alone, "normal", 3, 2000) < normal < win_rate(sharing, "expert", 3, 2000)
