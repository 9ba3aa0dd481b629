"""The page is sent patches. Whatever befalls it, it shows what a page that has just been opened does."""

import pytest

from tests.browser.helpers import call, open_table, press, settle, snapshot

# Patching in place does not keep the order of attributes. `data-is-…` is what the player has arranged on that page.
SHOWN = """() => {
    const written = (node) => node.nodeType === Node.TEXT_NODE ? node.data.trim() : [
        node.nodeName,
        ...[...node.attributes].map(({name, value}) => `${name}=${value}`).filter((a) => !/^data-is-/.test(a)).sort(),
        ...[...node.childNodes].map(written).filter(Boolean),
    ].join("\\n");
    return ["board", "bar", "handover", "below", "menu-body"].map((id) => written(document.getElementById(id)));
}"""


def assert_as_if_just_opened(page):
    fresh = page.context.new_page()
    fresh.goto(page.url)
    settle(fresh, "turn")
    assert page.evaluate(SHOWN) == fresh.evaluate(SHOWN)
    fresh.close()


def move(page):
    """Gives whether the answer left out the menu, which no move changes."""
    seq = snapshot(page)["seq"]
    with page.expect_response("**/t/*/moves?*") as answer:
        press(page)
    settle(page, "turn", seq=seq + 1)
    return "menu-body" not in answer.value.json()["patches"]


@pytest.mark.parametrize("game", ["laundry", "new-year"])
def test_a_page_that_follows_by_patches_finds_its_way_back_when_the_server_has_forgotten_it(visit, own_server, game):
    page = visit(url=own_server.url, mishaps=True)
    open_table(page, game, ["me", "me"], seed=3)
    move(page)
    assert move(page)
    assert_as_if_just_opened(page)

    own_server.restart()
    move(page)
    assert move(page)
    assert_as_if_just_opened(page)


def test_frames_that_are_skipped_still_bring_the_pages_sections_up_to_date(visit):
    page = visit(pace="normal")
    table = open_table(page, seed=3, rules={"days": 3})
    press(page, "hang 1 0")
    page.wait_for_selector("body[data-revealing]")
    page.keyboard.press("Escape")
    settle(page, "turn", seq=2)
    assert call(page, f"/api/tables/{table}")["view"]["day"] == 2
    assert_as_if_just_opened(page)


def test_a_move_takes_one_request_and_an_undo_or_a_switch_leaves_nothing_stale(visit):
    page, asked = visit(), []
    open_table(page, seats=["me", "me"], seed=3)
    page.wait_for_load_state("networkidle")
    page.on("request", lambda request: "/t/" in request.url and asked.append(request.method))
    press(page, "hang 1 0")
    settle(page, "turn", seq=2)
    assert asked.count("POST") == 1 and asked[-1] == "POST"
    page.click("#undo")
    settle(page, "turn", seq=3)
    page.click("#open-menu")
    page.check("#switch-coached-laundry")
    page.wait_for_selector("#board .coach", state="attached")
    page.keyboard.press("Escape")
    settle(page, "turn")
    assert_as_if_just_opened(page)
