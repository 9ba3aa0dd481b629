import random
from collections import Counter

from kitchentable.core.game import Over
from kitchentable.core.match import Match
from kitchentable.games.newyear.referee import NEW_YEAR
from kitchentable.games.newyear.state import Phase
from kitchentable.strategy.compiling.layouts import blank, plain
from kitchentable.strategy.newyear import layout
from kitchentable.strategy.newyear.packing import packer_for
from kitchentable.strategy.newyear.twin.turns import begin, is_legal, possible_steps, take
from tests.strategy.newyear.support import contents, twin_of
from tests.support.randomized import random_rules


def test_the_twin_offers_all_the_legal_steps_and_no_other_and_each_leads_where_the_referee_says():
    rng, phases, refused = random.Random(1), Counter(), Counter()
    for _ in range(30):
        players, rules = random_rules("new-year", rng)
        match, packer = Match(NEW_YEAR, players, rules), packer_for(rules, players)
        position = plain(blank(layout.Position))
        begin(packer.plain, position)
        while not isinstance(match.pending, Over):
            first, count = possible_steps(packer.plain, position)
            offered = [number for number in range(first, first + count) if is_legal(packer.plain, position, number)]
            assert Counter(packer.step(position.phase, number) for number in offered) == Counter(match.pending.steps)
            refused[match.state.phase] += count - len(offered)
            number = rng.choice(offered)
            match.take(packer.step(position.phase, number))
            take(packer.plain, position, number)
            assert contents(packer.plain, position) == contents(*twin_of(match.state))
            phases[match.state.phase] += 1
    assert phases.keys() == set(Phase)
    assert refused[Phase.GO] and refused[Phase.EVENT_CARD]


def test_the_twins_constants_stand_for_the_counters_and_phases_of_their_names():
    for names in layout.COUNTER_NAMES, layout.PHASE_NAMES:
        assert [getattr(layout, name.upper().replace("-", "_")) for name in names] == list(range(len(names)))
