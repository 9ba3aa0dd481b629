"""Playing the laundry board as a person would."""

from tests.browser.helpers import call, open_table, settle, snapshot, table_id

SEND = "#tray .choice:not([hidden]) [data-step]:not([hidden])"


def arranged(page):
    """The step that one more tap would send."""
    return page.locator(SEND).first.get_attribute("data-step")


def hang_something(page):
    """Fills the daytime line as far as the basket allows, and sends it."""
    pegs = page.locator("#daytime .peg:not([aria-disabled])")
    if pegs.count():
        pegs.last.click()
    page.click(SEND)
    return settle(page, "turn", "handover", "over")


def set_up(page, steps, seats=("me",), **order):
    """A position in notation, at a companion table, which takes chance's steps from the page's browser."""
    open_table(page, seats=seats, companion=True, **order)
    seq = snapshot(page)["seq"]
    for step in steps.split(", "):
        seq = call(page, f"/api/tables/{table_id(page)}/moves", {"seq": seq, "step": step})["seq"]
    page.reload()
    return settle(page)


def assert_choice_in_view(page):
    """All of the board's controls lie inside the window without scrolling, and no part of it is cut off."""
    faults = page.evaluate(
        """() => {
            const faults = [];
            for (const control of document.querySelectorAll("#laundry :is(.play, .coach) button")) {
                const {bottom, width} = control.getBoundingClientRect();
                if (width && bottom + scrollY > innerHeight) faults.push(`Ends at ${bottom}: ${control.outerHTML}`);
            }
            return faults;
        }"""
    )
    assert faults == []
    assert_nothing_clipped(page)


def assert_nothing_clipped(page):
    faults = page.evaluate(
        """() => [...document.querySelectorAll(".laundry, .laundry :is(.player, .face, .sign, .later li, .ledger)")]
            .filter((box) => box.scrollWidth > box.clientWidth + 1)
            .map((box) => box.outerHTML.slice(0, 300))"""
    )
    assert faults == []
