import datetime
import itertools
import secrets
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.players import Player, answered, ask, pair, play_to_the_end, refused, until
from tests.support.randomized import draft_pack

STRANGER = {"X-Forwarded-For": "192.0.2.9"}


def hint(player, **options):
    return player.post("hint", seq=player.look()["seq"], **options)


def today():
    return datetime.datetime.now(datetime.UTC).date()


def daily(server, token=None, day=None, headers=None):
    body = {"game": "laundry", "date": (day or today()).isoformat()}
    return ask(server, "POST", "/api/dailies", token, headers, json=body)


def test_a_hint_values_every_legal_step_and_everybody_is_shown_who_took_it(server):
    host, guest = pair(server, rules={"days": 2})
    assert "not your turn" in refused(hint(guest), 403)
    refused(hint(host.spectator()), 403)
    refused(host.post("hint", seq=0), 409)
    given = answered(hint(host))
    assert set(given["values"]) == set(given["reasons"]) == set(host.look()["legal"])
    assert answered(hint(host)) == given  # asking again about one choice is one hint
    assert [seat["hints"] for seat in guest.look()["seats"]] == [1, 0]
    answered(host.post("moves", seq=given["seq"], step="hang 0 0"))


def test_there_is_no_hint_for_chance(server):
    assert "no choice" in refused(hint(Player.opening(server, companion=True)), 409)


@pytest.mark.compiler
@pytest.mark.parametrize(
    ("headers", "rules", "exact"),
    [
        (None, {"days": 2}, True),
        (STRANGER, {"days": 2}, False),
        ({"Host": "kitchen.example"}, {"days": 2}, False),
        (STRANGER, {}, True),
    ],
)
def test_only_the_usual_rules_are_solved_for_visitors_from_other_computers(server, headers, rules, exact):
    assert answered(hint(Player.opening(server, rules=rules, headers=headers)))["exact"] is exact


@pytest.mark.compiler
def test_a_quick_hint_or_review_is_an_estimate_of_the_exact_one_and_the_two_hints_count_once(server):
    solo = Player.opening(server, rules={"days": 3}, seed=4)
    quick, exact = (answered(hint(solo, quick=quick)) for quick in (True, False))
    assert (quick["exact"], exact["exact"], solo.look()["seats"][0]["hints"]) == (False, True, 1)
    assert quick["values"] == pytest.approx(exact["values"], abs=0.3)
    play_to_the_end(solo)
    quick, exact = (answered(solo.ask("GET", "review", params={"quick": quick})) for quick in (True, False))
    assert (quick["exact"], exact["exact"], quick["final"]) == (False, True, exact["final"])
    assert quick["decisions"] == pytest.approx(exact["decisions"], abs=0.5)
    assert "quick" in refused(solo.ask("GET", "review", params={"quick": "perhaps"}), 422)


@pytest.mark.compiler
def test_under_new_rules_a_quick_hint_has_no_values_and_the_expert_learns_for_the_other(server):
    # What only more players would find in storage makes it a pack that no earlier run has left in the cache.
    pack = draft_pack() | {"attic": [7, *(secrets.randbelow(999) for _ in range(5))]}
    solo = Player.opening(server, game="new-year", rules={"pack": pack}, seed=1)
    quick, learnt, quick_again = (answered(hint(solo, quick=quick)) for quick in (True, False, True))
    assert quick_again == learnt
    assert (quick["unit"], set(quick["values"].values()), solo.look()["has_expert"]) == (None, {None}, True)
    assert (learnt["unit"], learnt["values"].keys()) == ("chance", quick["values"].keys())
    assert all(0 <= value <= 1 for value in learnt["values"].values())


def test_a_game_is_reviewed_only_once_it_has_ended(server):
    solo = Player.opening(server, rules={"days": 2})
    assert "once it has ended" in refused(solo.ask("GET", "review"), 409)
    end = play_to_the_end(solo)
    review = answered(solo.spectator().ask("GET", "review"))
    parts = sum(review[part] for part in ("start", "luck", "decisions", "others"))
    assert parts == pytest.approx(review["final"]) == end["scores"][0]
    refused(solo.ask("GET", "review", params={"seat": 1}), 404)


def test_a_table_of_experts_for_a_year_holds_up_nobody_elses_expert(server):
    begun, enough = threading.Barrier(3, timeout=300), threading.Event()

    def keep_experts_busy():
        """Table after table, so that the load lasts however long the family takes."""
        for number in itertools.count():
            greedy = Player.opening(server, ["bot:expert"] * 6, rules={"days": 365}, headers=STRANGER)
            with greedy.socket() as socket:
                until(socket, lambda seen: seen["seq"] > 1)
                if number == 0:
                    begun.wait()
                if not until(socket, lambda seen: seen["over"] or enough.is_set())["over"]:
                    return

    with ThreadPoolExecutor(2) as threads:
        loads = [threads.submit(keep_experts_busy) for _ in range(2)]
        try:
            begun.wait()
            family = Player.opening(server, ["me", "bot:expert"], rules={"days": 2})
            assert play_to_the_end(family)["view"]["day"] == 2
        finally:
            enough.set()
        for load in loads:
            load.result()


def test_the_daily_deal_is_the_same_for_all_and_only_the_first_attempt_counts(server):
    first, other = (answered(daily(server), 201) for _ in range(2))
    with ThreadPoolExecutor(2) as taps:
        assert list(taps.map(lambda _: answered(daily(server, first["token"]), 201), range(2))) == [first, first]
    one, another = (Player(server, made["id"], made["token"]) for made in (first, other))
    seen = one.look()
    assert (seen["daily"], seen["seeded"], seen["seed"]) == (today().isoformat(), True, None)
    assert one.move("hang 1 1")["events"] == another.move("hang 1 1")["events"]

    answered(one.ask("DELETE"), 204)
    practice = answered(daily(server, one.token), 201)
    assert Player(server, practice["id"], one.token).look()["daily"] is None


def test_the_daily_deal_does_not_show_a_page_its_cookie(server):
    cookie = {"Cookie": ask(server, "GET", "/").headers["set-cookie"].partition(";")[0]}
    made = answered(daily(server, headers=cookie), 201)
    assert (made["token"], Player(server, made["id"], headers=cookie).look()["yours"]) == ("", [0])


@pytest.mark.parametrize("days", [-2, 2])
def test_a_daily_deal_is_only_for_a_date_that_it_is_somewhere(server, days):
    assert "anywhere in the world" in refused(daily(server, day=today() + datetime.timedelta(days)), 422)
