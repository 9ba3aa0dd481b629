import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from kitchentable.catalog import edition
from kitchentable.core.match import replay
from kitchentable.core.records import decode_record
from tests.support.players import Player, answered, ask, pair, play_to_the_end, refused
from tests.support.randomized import draft_pack


@pytest.mark.parametrize("game", ["laundry", "new-year"])
def test_two_people_and_a_bot_play_to_the_end_and_the_record_replays_to_their_scores(server, game):
    host = Player.opening(server, ["me", "open", "bot:random"], game)
    end = play_to_the_end(host, host.guest())
    match = replay(edition(game).game, decode_record(host.spectator().ask("GET", "record").content))
    assert (end["next"], end["legal"]) == (None, [])
    assert (end["scores"], end["winners"]) == (list(match.scores), list(match.pending.winners))
    assert "ended" in refused(host.try_move("pass"), 403)


def test_play_starts_once_no_seat_is_open(server):
    host = Player.opening(server, ["me", "open"], name="Aiko")
    waiting = host.look()
    assert (waiting["next"], waiting["legal"], host.steps()) == (None, [], [])
    assert "no seat is open" in refused(host.try_move("hang 0 0"), 403)
    assert answered(host.spectator().post("join", name="Boris"), 201)["seat"] == 1
    begun = host.look()
    assert (begun["next"], begun["seq"]) == (0, waiting["seq"] + 1)
    assert [seat["name"] for seat in begun["seats"]] == ["Aiko", "Boris"]
    assert "taken" in refused(host.spectator().post("join", name="Late"), 409)


def test_legal_steps_are_given_only_to_whoever_has_the_turn(server):
    host, guest = pair(server)
    assert "hang 1 1" in host.look()["legal"] == host.look()["view"]["legal"]
    assert guest.look()["legal"] == host.spectator().look()["legal"] == []


@pytest.mark.parametrize(
    ("who", "stale", "step", "status", "cause"),
    [
        ("host", 1, "hang 0 0", 409, "changed"),
        ("host", -1, "hang 0 0", 409, "changed"),
        ("guest", 0, "hang 0 0", 403, "not your turn"),
        ("spectator", 0, "hang 0 0", 403, "watching"),
        ("host", 0, "hang 3 3", 422, "2"),
        ("host", 0, "dance", 422, "'dance' is not a step"),
        ("host", 0, "die 1", 422, ""),
    ],
)
def test_a_refused_move_names_its_cause_and_changes_nothing(server, who, stale, step, status, cause):
    host, guest = pair(server)
    before = host.look()
    mover = {"host": host, "guest": guest, "spectator": host.spectator()}[who]
    assert cause in refused(mover.post("moves", seq=before["seq"] - stale, step=step), status)
    assert host.look() == before


def test_a_step_may_be_typed_carelessly_and_is_stored_in_notation(server):
    host, _ = pair(server)
    host.move("  HANG　１ 0 ")
    assert host.steps()[-1] == "hang 1 0"


def test_a_move_that_arrives_in_pieces_counts_like_any_other(server):
    host, _ = pair(server)
    body = json.dumps({"seq": host.look()["seq"], "step": "hang 1 0"}).encode()
    answered(host.ask("POST", "moves", content=iter([b"\xef\xbb\xbf", body[:5], body[5:]])))
    assert host.steps()[-1] == "hang 1 0"


def test_of_many_taps_at_once_exactly_one_counts(server):
    host, _ = pair(server)
    seq = host.look()["seq"]
    with ThreadPoolExecutor(6) as tabs:
        statuses = tabs.map(lambda _: host.post("moves", seq=seq, step="hang 1 0").status_code, range(6))
    assert sorted(statuses) == [200, *[409] * 5]
    assert host.look()["seq"] == seq + 1


def test_of_several_who_take_the_last_seat_exactly_one_gets_it(server):
    stranger = Player.opening(server, ["me", "open"]).spectator()
    with ThreadPoolExecutor(5) as people:
        statuses = people.map(lambda n: stranger.post("join", name=str(n)).status_code, range(5))
    assert sorted(statuses) == [201, *[409] * 4]


def test_one_token_plays_every_seat_that_is_mine(server):
    device = Player.opening(server, ["me", "me"], names=["Aiko", "Boris"])
    assert [device.look()["view"]["seat"], device.move()["view"]["seat"]] == [0, 1]
    assert device.move()["view"]["day"] == 2
    assert [seat["name"] for seat in device.look()["seats"]] == ["Aiko", "Boris"]


def test_a_seats_only_possible_step_is_taken_with_the_move_before_it(server):
    host, _ = pair(server, rules={"cap": 2})
    seq = host.look()["seq"]
    after = host.move("hang 1 1")
    assert (after["seq"], after["view"]["day"]) == (seq + 1, 2)
    assert host.steps()[2:4] == ["hang 1 1", "hang 0 0"]


def test_events_are_those_after_the_given_seq(server):
    host, guest = pair(server)
    opening = host.look(since=0)
    moves = [host.move()["events"], guest.move()["events"]]
    assert opening["events"][0]["kind"] == "first-weather"
    assert host.look(since=opening["seq"])["events"] == moves[0] + moves[1]
    assert host.look(since=-5)["events"] == opening["events"] + moves[0] + moves[1]
    assert host.look()["events"] == host.look(since=10**30)["events"] == []


def test_a_move_can_be_undone_until_somebody_else_acts(server):
    host = Player.opening(server, ["me", "open", "open"])
    second, _ = host.guest(), host.guest()
    before = host.look()
    assert host.move()["can_undo"]
    assert "your own move" in refused(second.try_undo(), 409)
    assert "changed" in refused(host.post("undo", seq=before["seq"]), 409)
    undone = answered(host.try_undo())
    assert (undone["view"], undone["seq"], undone["undone"]) == (before["view"], before["seq"] + 2, True)
    assert host.look(since=before["seq"])["events"] == []
    refused(host.try_undo(), 409)

    host.move()
    second.move()
    refused(host.try_undo(), 409)
    answered(second.try_undo())
    refused(host.try_undo(), 409)  # they have seen what the second player meant to do


@pytest.mark.parametrize(("game", "step"), [("laundry", "hang 1 1"), ("new-year", "go home cook")])
def test_what_was_revealed_cannot_be_undone(server, game, step):
    solo = Player.opening(server, game=game, seed=3)
    assert not solo.move(step)["can_undo"]
    assert "revealed" in refused(solo.try_undo(), 409)


@pytest.mark.parametrize("face_down", [True, False])
def test_a_prediction_can_be_undone_unless_the_others_have_seen_its_card(server, face_down):
    host, _ = pair(server, rules={"prediction_cards": 1, "prediction_face_down": face_down})
    card = host.look()["view"]["hand"][0]
    assert host.move(f"predict {card} 4")["can_undo"] is face_down


def test_at_a_companion_table_the_host_gives_chance_its_steps_and_may_correct_them(server):
    host, guest = pair(server, companion=True)
    assert (host.look()["next"], guest.look()["legal"]) == ("chance", [])
    refused(guest.try_move("die 3"), 403)
    assert host.move("die 3")["legal"].count("card joker") == 1
    host.move("card 7H")
    answered(host.try_undo())
    assert host.move("card 7D")["next"] == 0
    assert host.steps() == ["die 3", "card 7D"]


def test_one_seed_gives_one_game_with_bots_too_and_no_seed_gives_new_cards(server):
    def game(**wish):
        solo = Player.opening(server, ["me", "bot:random"], rules={"days": 4}, **wish)
        play_to_the_end(solo)
        return solo.steps()

    assert game(seed=7) == game(seed=7) != game(seed=8)
    assert game() != game()


def test_snapshots_leave_out_the_pack_which_the_rules_and_the_record_hold(server):
    pack = draft_pack()
    pack["attic"] = [9] * 6
    solo = Player.opening(server, game="new-year", rules={"pack": pack, "difficulty": "hard"})
    view = solo.look()["view"]
    assert (view["team"]["attic"], view["rules"]["difficulty"], "pack" in view["rules"]) == (9, "hard", False)
    rules = answered(solo.ask("GET", "rules"))
    assert rules["pack"]["attic"] == [9] * 6
    assert answered(solo.ask("GET", "record"))["rules"] == rules


def test_a_record_opens_where_it_stopped_and_its_bringer_plays_every_seat(server):
    record = {"format": 1, "game": "laundry", "players": 2, "steps": ["die 3", "card 10h", "hang 1 1"]}
    saved_on_windows = b"\xef\xbb\xbf" + json.dumps(record, indent=1).replace("\n", "\r\n").encode()
    made = answered(ask(server, "POST", "/api/records?name=Aiko", content=saved_on_windows), 201)
    device = Player(server, made["id"], made["token"])
    seen = device.look()
    assert (seen["next"], seen["yours"], seen["seats"][0]["name"]) == (1, [0, 1], "Aiko")
    assert device.steps() == ["die 3", "card 10H", "hang 1 1"]
    record["steps"].append("hang 9 9")
    assert refused(ask(server, "POST", "/api/records", json=record), 422).startswith("Step 4: ")


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"game": "chess"}, "game: 'chess' is unknown"),
        ({"seats": []}, "1 to 6 players, not 0"),
        ({"seats": ["me"] * 7}, "1 to 6 players, not 7"),
        ({"seats": ["me", "bot:experd"]}, "seats[2]: 'bot:experd' is unknown. Did you mean 'bot:expert'?"),
        ({"rules": {"dais": 3}}, "'dais' is unknown. Did you mean 'days'?"),
        ({"rules": {"days": 366}}, "from 1 to 365"),
        ({"name": "x" * 41}, "40 characters"),
        ({"seed": "seven"}, "seed: expected a whole number"),
        ({"seed": 2**64}, "seed: "),
        ({"seed": 1, "companion": True}, "cannot have a seed"),
        ({"game": "new-year", "rules": {"pack": "pack.toml"}}, "pack"),
        ({"sets": 1}, "'sets' is unknown"),
    ],
)
def test_a_bad_table_is_refused_with_the_place_and_the_cause(server, wish, cause):
    assert cause in refused(ask(server, "POST", "/api/tables", json={"game": "laundry", "seats": ["me"]} | wish), 422)


@pytest.mark.parametrize("body", [b"{", b"\xff", b"[" * 100_000, b'{"seq": 1, "step": "\\ud800"}', b"[]", b""])
def test_a_body_that_is_no_move_is_refused(server, body):
    assert refused(Player.opening(server).ask("POST", "moves", content=body), 422)


@pytest.mark.parametrize("table", ["A" * 16, "short", "%00"])
def test_an_unknown_table_is_not_found(server, table):
    assert "no such table" in refused(Player(server, table).ask("GET"), 404)
    assert "no such table" in refused(Player(server, table).post("moves", seq=1, step="pass"), 404)


@pytest.mark.parametrize(
    ("query", "headers", "sentence"),
    [
        ({}, {"Accept-Language": "de, en;q=0.5, ru-RU;q=0.8"}, "Сейчас не ваш ход."),
        ({}, {"Accept-Language": "ru", "Cookie": "lang=ja"}, "あなたの番ではありません。"),
        ({"lang": "en"}, {"Accept-Language": "ru", "Cookie": "lang=ja"}, "It is not your turn."),
        ({"lang": "xx"}, {"Accept-Language": "ja;q=0, ru;q=;, *"}, "It is not your turn."),
    ],
)
def test_a_refusal_is_in_the_askers_language(server, query, headers, sentence):
    _, guest = pair(server)
    guest.headers = headers
    move = {"seq": guest.look()["seq"], "step": "hang 0 0"}
    assert refused(guest.ask("POST", "moves", json=move, params=query), 403) == sentence


def test_a_name_stays_text_on_one_line(server):
    host = Player.opening(server, name=' <b>"=1+1"\x00\n\u202e[red] 👩‍👧 ')
    assert host.look()["seats"][0]["name"] == '<b>"=1+1" [red] 👩‍👧'
