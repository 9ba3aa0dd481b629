"""How often each New Year bot wins, when the wins come, and which cards the expert uses.

python benchmarks/newyear_bots.py [--games N] [--pack FILE]
"""

import argparse
from pathlib import Path

from kitchentable.games.newyear.checks import built_in_pack, read_pack
from kitchentable.games.newyear.options import Rules, date_of
from kitchentable.games.newyear.pack import Pack
from kitchentable.strategy.interface import BOTS
from kitchentable.strategy.newyear.strategy import STRATEGY

PLAYERS = range(1, 7)
# The pack was tuned on other dice than these.
SEED = 2


def line(title: str, shares: list[float]) -> None:
    print(f"| {title} | " + " | ".join(f"{100 * share:.1f}" for share in shares) + " |", flush=True)


def report(pack: Pack, games: int) -> None:
    print("| Per cent, by players | " + " | ".join(map(str, PLAYERS)) + " |\n" + "| --- " * 7 + "|")
    standard = {}
    for difficulty in ("relaxed", "standard", "hard"):
        rules = Rules(pack=pack, difficulty=difficulty)
        for bot in BOTS:
            batches = [STRATEGY.play(rules, [bot] * players, SEED, 0, games) for players in PLAYERS]
            line(f"{difficulty}, `{bot}` wins", [batch.wins.mean() for batch in batches])
            if difficulty == "standard":
                standard[bot] = batches
    slots = [batch.figures["slot"][batch.wins[:, 0] > 0] for batch in standard["normal"]]
    line("standard, `normal`'s wins on 30 or 31 December", [(date_of(won) >= 30).mean() for won in slots])
    for card, action in enumerate(pack.actions):
        shares = [(batch.figures["chosen"][:, card] > 0).mean() for batch in standard["expert"]]
        line(f"standard, `expert` chooses {action.id} ({', '.join(action.places)})", shares)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--pack", type=Path)
    arguments = parser.parse_args()
    report(read_pack(arguments.pack) if arguments.pack else built_in_pack(), arguments.games)
