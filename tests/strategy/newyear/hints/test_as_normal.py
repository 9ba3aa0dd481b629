import random

from kitchentable.core.game import Choice
from kitchentable.games.newyear.referee import NEW_YEAR
from kitchentable.games.newyear.state import Phase
from kitchentable.present.newyear.advice import explain
from kitchentable.present.words import words
from kitchentable.strategy.newyear.hints.values import hint_as_normal
from kitchentable.strategy.newyear.strategy import STRATEGY
from tests.games.newyear.support import new_year
from tests.strategy.newyear.support import played_at_a_table, retraced
from tests.support.randomized import random_rules


def test_the_first_step_is_normals_choice_and_no_reason_speaks_of_winning():
    rng, phases = random.Random(4), set()
    for seed in range(4):
        players, rules = random_rules("new-year", rng)
        for match, _ in retraced(rules, players, played_at_a_table(rules, ["random"] * players, seed)):
            if isinstance(match.pending, Choice):
                view = match.view(match.next)
                hint = hint_as_normal(view)
                values = [given.value for given in hint.advice]
                assert hint.advice[0].step == STRATEGY.choose("normal", view, 0)
                assert (hint.seat, hint.exact, hint.unit) == (match.next, False, None)
                assert sorted(str(given.step) for given in hint.advice) == sorted(map(str, view.legal))
                assert values == sorted(values, reverse=True)
                assert not any(" win" in explain(given, rules, words("en")) for given in hint.advice)
                phases.add(view.phase)
    assert phases == {Phase.GO, Phase.OFFER, Phase.CALL}


def test_the_odds_and_reasons_are_those_of_the_experts_hint():
    view = NEW_YEAR.view(NEW_YEAR.apply(NEW_YEAR.start(2, NEW_YEAR.rules(2, {})), NEW_YEAR.parse("die 1"))[0], 0)
    plain, experts = (
        {given.step: (given.success, given.reason) for given in hint.advice}
        for hint in (hint_as_normal(view), STRATEGY.hint(view, may_solve=False))
    )
    assert plain == experts


def test_the_steps_after_the_first_are_ranked_too():
    team = {"food": 3, "decorations": 4, "tree": 1, "decorated": 1, "unchecked": 0, "working": 3}
    view = new_year("die 1", team=team, held=[{"coins": 2, "gifts": 3}]).view(0)
    ranked = [str(given.step) for given in hint_as_normal(view).advice]
    assert ranked.index("go home cook") < ranked.index("go mall buy-sweets") < ranked.index("rest")
