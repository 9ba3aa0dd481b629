"""Retakes the README's pictures into docs/pictures/, from seeded games in a real browser.

python scripts/screenshots.py
"""

import base64
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from kitchentable.catalog import edition
from kitchentable.core.chance import SeededChance
from kitchentable.core.game import Choice
from kitchentable.core.match import Match

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))

from tests.browser.helpers import DESKTOP, PHONE, call, chromium_path, open_table, settle, snapshot  # noqa: E402
from tests.support.server import Server  # noqa: E402

PICTURES = ROOT / "docs" / "pictures"


class Pose(NamedTuple):
    """A game played by the normal bot until `ready` holds of its summary, and the taps that then arrange a move."""

    game: str
    names: tuple[str, ...]
    rules: dict[str, object]
    ready: Callable[[dict[str, Any]], bool]
    taps: tuple[str, ...]


LAUNDRY = Pose(
    "laundry",
    ("Mum", "Dad", "Granny"),
    {},
    lambda now: 7 <= now["day"] <= 11 and now["weather"] <= 2 and 4 <= min(now["piles"]) <= max(now["piles"]) < 8,
    ("#peg-night-3", "#peg-daytime-1"),
)
NEW_YEAR = Pose(
    "new-year",
    ("Mitten", "Bell", "Fir", "Moth"),
    {},
    lambda now: now["team"]["decorated"] == 1 and now["team"]["food"] >= 4 and now["team"]["working"] >= 3,
    ("#ny-place-mall",),
)


def visit(browser: Browser, url: str, size: Any, language: str) -> Page:
    context = browser.new_context(base_url=url, viewport=size, locale=language, reduced_motion="reduce")
    cookies = {"pace": "instant", "switches": "coached-laundry.coached-newyear"}
    context.add_cookies([{"name": name, "value": value, "url": url} for name, value in cookies.items()])
    page = context.new_page()
    page.goto("/")
    return page


def moves_to(pose: Pose, seed: int) -> list[str] | None:
    """The moves that bring this seed's game to the pose, if it ever gets there."""
    kind = edition(pose.game)
    match, chance = Match.begin(kind.game, len(pose.names), pose.rules), SeededChance(seed)
    moves: list[str] = []
    match.let_chance_play(chance)
    while isinstance(pending := match.pending, Choice):
        if len(pending.steps) > 8 and pending.seat == 0 and pose.ready(kind.game.summary(match.state)):
            return moves
        step = kind.strategy.choose("normal", match.view(pending.seat), len(match.steps))
        match.take(step)
        match.let_chance_play(chance)
        if len(pending.steps) > 1:  # the server takes a seat's only step itself
            moves.append(str(step))
    return None


def strike(page: Page, pose: Pose) -> None:
    seed, moves = next((seed, moves) for seed in range(1000) if (moves := moves_to(pose, seed)))
    table = open_table(page, pose.game, ["me"] * len(pose.names), names=pose.names, rules=pose.rules, seed=seed)
    seq = snapshot(page)["seq"]
    page.goto("/games")  # so that nothing is redrawn after each move
    for step in moves:
        seq = call(page, f"/api/tables/{table}/moves", {"seq": seq, "step": step})["seq"]
    page.goto(f"/t/{table}")
    settle(page, "turn")
    for control in pose.taps:
        page.click(control)
    page.mouse.move(0, 0)


def picture_of(page: Page) -> bytes:
    page.wait_for_load_state("networkidle")
    page.evaluate("Promise.all([...document.images].filter((i) => i.checkVisibility()).map((i) => i.decode()))")
    return page.screenshot()


def side_by_side(browser: Browser, phones: list[bytes]) -> bytes:
    style = "width: 360px; border: 8px solid #2a2230; border-radius: 28px"
    images = "".join(
        f'<img style="{style}" src="data:image/png;base64,{base64.b64encode(p).decode()}">' for p in phones
    )
    page = browser.new_page(viewport=DESKTOP)
    page.set_content(f'<div style="display: inline-flex; gap: 40px">{images}</div>')
    return page.locator("div").screenshot(omit_background=True)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())

        def take(pose: Pose | None, size: Any, language: str = "en") -> bytes:
            page = visit(browser, server.url, size, language)
            if pose is not None:
                strike(page, pose)
            return picture_of(page)

        for pose in (LAUNDRY, NEW_YEAR):
            (PICTURES / f"{pose.game}.png").write_bytes(take(pose, DESKTOP))
        phones = [
            take(None, PHONE),
            take(LAUNDRY._replace(names=("",)), PHONE, "ja"),
            take(NEW_YEAR._replace(names=("Варежка", "Бубенчик"), taps=()), PHONE, "ru"),
        ]
        (PICTURES / "phones.png").write_bytes(side_by_side(browser, phones))


if __name__ == "__main__":
    main()
