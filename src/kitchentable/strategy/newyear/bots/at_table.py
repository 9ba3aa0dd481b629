"""A bot's step at a table, uncompiled."""

from kitchentable.core.game import Step
from kitchentable.games.newyear.state import State
from kitchentable.strategy.compiling.layouts import blank, plain
from kitchentable.strategy.newyear.bots.easy import easy_step
from kitchentable.strategy.newyear.bots.expert import expert_step
from kitchentable.strategy.newyear.bots.networks import network_for
from kitchentable.strategy.newyear.bots.normal import normal_step
from kitchentable.strategy.newyear.layout import Scratch
from kitchentable.strategy.newyear.packing import packer_for


def choose(bot: str, state: State) -> Step:
    packer = packer_for(state.rules, state.players)
    rules, position, scratch = packer.plain, plain(packer.position(state)), plain(blank(Scratch))
    if bot == "expert":
        step = expert_step(rules, position, scratch, network_for(state.rules, state.players))
    else:
        step = (easy_step if bot == "easy" else normal_step)(rules, position, scratch)
    return packer.step(position.phase, step)
