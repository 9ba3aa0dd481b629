import subprocess
import sys

import pytest

from kitchentable.strategy.laundry.strategy import STRATEGY
from tests.strategy.laundry.helpers import after


def imported_by(script):
    ending = "import sys; print(*(name for name in ('numpy', 'numba', 'llvmlite') if name in sys.modules))"
    done = subprocess.run([sys.executable, "-c", f"{script}\n{ending}"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


@pytest.mark.compiler
def test_asking_what_is_needed_imports_neither_numpy_nor_the_compiler():
    script = """
import kitchentable.present.laundry.advice
from kitchentable.strategy.laundry.strategy import STRATEGY
from tests.strategy.laundry.helpers import after
view = after("die 1, card 2H").view(0)
assert STRATEGY.can_solve(view) and not STRATEGY.must_learn(view.rules, 1)
"""
    assert imported_by(script) == []


@pytest.mark.compiler
def test_bots_quick_hints_and_values_never_import_the_compiler():
    script = """
from kitchentable.games.laundry.presets import PRESETS
from kitchentable.strategy.interface import BOTS
from kitchentable.strategy.laundry.strategy import STRATEGY
from tests.strategy.laundry.helpers import after
matches = [after("card AS, card 4D, die 1, card 2H", 2, days=3, prediction_cards=1)]
for players in range(1, 7):
    for given in ({}, *(preset(players) for preset in PRESETS.values())):
        matches.append(after("die 1, card 2H", players, days=3, **given))
for match in matches:
    view = match.view(0)
    assert all(STRATEGY.choose(bot, view, 0) in view.legal for bot in BOTS)
    assert STRATEGY.hint(view, may_solve=False).advice[0].value == STRATEGY.expect(view, may_solve=False).value
    assert view.players == 1 or not STRATEGY.hint(view, may_solve=True).exact
"""
    assert imported_by(script) == ["numpy"]


@pytest.mark.parametrize(
    ("players", "given", "solvable"),
    [
        (1, {"futon": "retry", "days": 30}, True),
        (1, {"days": 31}, False),
        (1, {"forecast_days": 2}, False),
        (1, {"prediction_cards": 1}, False),
        (2, {}, False),
    ],
)
def test_only_a_lone_player_s_last_30_days_without_variants_of_foresight_can_be_solved(players, given, solvable):
    assert STRATEGY.can_solve(after("", players, **given).view(0)) == solvable
