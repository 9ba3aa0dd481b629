"""What New Year's strategy imports, as new processes show it."""

import os
import subprocess
import sys

import pytest

PLAY = """
from kitchentable.core.game import Choice
from kitchentable.games.newyear.presets import PRESETS
from kitchentable.games.newyear.referee import NEW_YEAR
from kitchentable.strategy.interface import BOTS
from kitchentable.strategy.newyear.strategy import STRATEGY
from tests.strategy.newyear.support import played_at_a_table, retraced

rules = NEW_YEAR.rules(4, PRESETS["family"](4) | {"difficulty": "hard"})
for match, _ in retraced(rules, 4, played_at_a_table(rules, BOTS, 1)):
    assert 0 <= STRATEGY.expect(match.view(0), may_solve=True).value <= 1
    if isinstance(match.pending, Choice) and match.next == 0:
        assert STRATEGY.hint(match.view(0), may_solve=True).advice
print(match.next, [name for name in ("numba", "llvmlite") if sys.modules.get(name)])
"""


def run(program, home):
    environment = {**os.environ, "KITCHENTABLE_HOME": str(home), "PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.check_output([sys.executable, "-c", f"import sys\n{program}"], env=environment, text=True).strip()


@pytest.mark.compiler
@pytest.mark.parametrize("start", ["", "sys.modules['numba'] = None"], ids=["with numba", "without"])
def test_no_bot_hint_or_value_waits_for_the_compiler(start, tmp_path):
    assert run(start + PLAY, tmp_path) == "None []"
    assert list(tmp_path.iterdir()) == []


def test_without_the_compiler_other_rules_have_all_but_the_expert_which_says_what_it_needs(tmp_path):
    program = """
sys.modules["numba"] = None
from kitchentable.core.errors import Refusal
from kitchentable.strategy.newyear.strategy import STRATEGY
from tests.games.newyear.support import new_year
view = new_year("die 1").view(0)
assert STRATEGY.must_learn(view.rules, 1)
assert all(STRATEGY.choose(bot, view, 1) in view.legal for bot in ("random", "easy", "normal"))
assert STRATEGY.hint(view, may_solve=False, may_learn=False).advice
try:
    STRATEGY.choose("expert", view, 1)
except Refusal as refusal:
    print(refusal)
"""
    assert "pip install numba" in run(program, tmp_path)


def test_asking_what_the_expert_needs_takes_no_numpy(tmp_path):
    program = """
sys.modules["numpy"] = sys.modules["numba"] = None
from kitchentable.games.newyear.referee import NEW_YEAR
from kitchentable.strategy.newyear.strategy import STRATEGY
rules = NEW_YEAR.rules(2, {})
print(STRATEGY.must_learn(rules, 2), STRATEGY.can_solve(NEW_YEAR.view(NEW_YEAR.start(2, rules), 0)))
"""
    assert run(program, tmp_path) == "False False"
