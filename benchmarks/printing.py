"""What printing costs, for both games and for a pack at the limit of cards.

python benchmarks/printing.py
"""

import os
import sys
import tempfile
from pathlib import Path

from kitchentable.games.newyear.checks import BUILT_IN, MOST_CARDS, built_in_pack

COMMAND = str(Path(sys.executable).with_name("kitchentable"))


def largest_pack() -> str:
    """The built-in pack, filled up with actions of six rows that are offered everywhere."""
    pack = built_in_pack()
    cards = [BUILT_IN.read_text(encoding="utf-8")]
    for number in range(1, MOST_CARDS - len(pack.actions) - len(pack.events) + 1):
        rows = ", ".join(
            f'{{ faces = [{face}], note = "row", pay = {{ coins = {number} }}, gain = {{ food = {face} }} }}'
            for face in range(1, 7)
        )
        places = '["home", "supermarket", "mall", "tree-market"]'
        cards.append(f'[[actions]]\nid = "card-{number}"\nplaces = {places}\nrolls = [{rows}]')
    return "\n".join(cards)


def measure(name: str, out: Path, *arguments: str) -> None:
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    process = os.posix_spawn(COMMAND, [COMMAND, "print", *arguments, "--out", str(out)], os.environ, file_actions=quiet)
    _, status, used = os.wait4(process, 0)
    if status:
        sys.exit(f"{name} did not print.")
    seconds, memory, size = used.ru_utime + used.ru_stime, used.ru_maxrss / 1024, out.stat().st_size / 1e6
    print(f"{name}: {seconds:.1f} CPU-seconds, {memory:.0f} MB of memory, a PDF of {size:.1f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        pdf, pack_file = Path(folder, "game.pdf"), Path(folder, "pack.toml")
        pack_file.write_text(largest_pack(), encoding="utf-8")
        measure("Laundry", pdf, "laundry", "--lang", "ja")
        measure("New Year", pdf, "new-year", "--lang", "ja")
        measure(f"New Year, {MOST_CARDS} cards", pdf, "new-year", "--lang", "ja", "--rule", f"pack={pack_file}")
