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
    """A seeded game played by the normal bot until `ready` holds of its summary, and the taps that arrange a move."""

    game: str
    players: int
    rules: dict[str, object]
    seed: int
    ready: Callable[[dict[str, Any]], bool]
    taps: tuple[str, ...]


LAUNDRY = Pose(
    "laundry",
    3,
    {"futon": "retry"},
    12,
    lambda now: now["day"] >= 7 and now["weather"] <= 2 and min(now["piles"]) >= 4,
    ("#peg-night-3", "#peg-daytime-1"),
)
NEW_YEAR = Pose("new-year", 4, {}, 5, lambda now: now["slot"] >= 15, ("#board button[data-place=tree-market]",))
PHONES_LAUNDRY = LAUNDRY._replace(players=1, rules={})


def visit(browser: Browser, url: str, size: Any, language: str) -> Page:
    context = browser.new_context(base_url=url, viewport=size, locale=language, reduced_motion="reduce")
    cookies = {"pace": "instant", "switches": "coached-laundry.coached-newyear"}
    context.add_cookies([{"name": name, "value": value, "url": url} for name, value in cookies.items()])
    page = context.new_page()
    page.goto("/")
    return page


def strike(page: Page, pose: Pose) -> None:
    kind = edition(pose.game)
    table = open_table(page, pose.game, ["me"] * pose.players, rules=pose.rules, seed=pose.seed)
    seq = snapshot(page)["seq"]
    page.goto("/games")  # so that nothing is redrawn after each move
    match, chance = Match.begin(kind.game, pose.players, pose.rules), SeededChance(pose.seed)
    while True:
        match.let_chance_play(chance)
        pending = match.pending
        if not isinstance(pending, Choice):
            raise SystemExit(f"With seed {pose.seed}, {pose.game} ends before it is ready for its picture.")
        if len(pending.steps) > 2 and pose.ready(kind.game.summary(match.state)):
            break
        step = kind.strategy.choose("normal", match.view(pending.seat), len(match.steps))
        match.take(step)
        if len(pending.steps) > 1:  # the server takes a seat's only step itself
            seq = call(page, f"/api/tables/{table}/moves", {"seq": seq, "step": str(step)})["seq"]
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
        phones = [take(None, PHONE), take(PHONES_LAUNDRY, PHONE, "ja"), take(NEW_YEAR, PHONE, "ru")]
        (PICTURES / "phones.png").write_bytes(side_by_side(browser, phones))


if __name__ == "__main__":
    main()
