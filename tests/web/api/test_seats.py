from concurrent.futures import ThreadPoolExecutor

from tests.support.players import Player, answered, ask, eventually, pair, play_to_the_end, refused, until


def claim(server, code):
    return ask(server, "POST", "/api/claims", json={"code": code})


def claimed(server, code):
    made = answered(claim(server, code), 201)
    return Player(server, made["id"], made["token"])


def test_the_host_fills_open_seats_with_bots_and_play_starts(server):
    host = Player.opening(server, ["me", "open", "open", "open"])
    guest = host.guest()
    with host.socket() as socket:
        socket.recv()
        assert "Only the host" in refused(guest.post("bots", bot="easy"), 403)
    assert "'clever' is unknown" in refused(host.post("bots", bot="clever"), 422)
    seen = answered(host.post("bots", bot="easy"))
    assert ([seat["bot"] for seat in seen["seats"]], seen["next"]) == ([None, None, "easy", "easy"], 0)
    refused(host.post("bots"), 409)


def test_a_guest_may_fill_the_seats_when_the_host_has_gone(server):
    guest = Player.opening(server, ["me", "open", "open"]).guest()
    refused(guest.spectator().post("bots"), 403)
    assert answered(guest.post("bots"))["started"]


def test_an_absent_hosts_seat_goes_to_a_bot_and_is_taken_back(server):
    host, guest = pair(server)
    with host.socket() as socket:
        socket.recv()
        assert "not connected" in refused(guest.post("seats/0/hand-over"), 409)
    eventually(lambda: not guest.look()["seats"][0]["connected"])
    refused(guest.spectator().post("seats/0/hand-over"), 403)
    assert answered(guest.post("seats/0/hand-over", bot="random"))["seats"][0]["stood_in"]
    assert guest.await_turn()["view"]["hung"][0] is not None
    refused(host.try_undo(), 409)

    assert "not your seat" in refused(guest.post("seats/0/take-back"), 403)
    assert answered(host.post("seats/0/take-back"))["seats"][0]["bot"] is None
    guest.move()
    guest.move()
    assert host.look()["legal"]


def test_a_seat_that_is_nobodys_cannot_be_handed_over_or_taken(server):
    host = Player.opening(server, ["me", "bot:easy"])
    refused(host.post("seats/1/hand-over"), 409)
    refused(host.post("seats/1/take-back"), 403)
    refused(host.post("seats/1/code"), 403)
    refused(host.post("seats/2/hand-over"), 404)
    refused(host.post("seats/-1/code"), 404)
    refused(host.post("seats/one/code"), 422)


def test_a_player_renames_only_their_own_seat(server):
    host, guest = pair(server)
    assert answered(guest.post("seats/1/name", name="Варя"))["seats"][1]["name"] == "Варя"
    refused(host.post("seats/1/name", name="Nobody"), 403)


def test_a_code_moves_a_seat_to_another_device_once(server):
    old, _ = pair(server, rules={"prediction_cards": 1})
    hand = old.look()["view"]["hand"]
    code = answered(old.post("seats/0/code"), 201)["code"]
    with old.socket() as socket:
        socket.recv()
        new = claimed(server, " " + code.lower().replace("-", " ").replace("0", "o").replace("1", "l"))
        assert until(socket, lambda seen: True)["view"]["hand"] == []
    assert (new.table, new.look()["view"]["hand"], new.look()["host"]) == (old.table, hand, True)
    refused(old.try_move("pass"), 403)
    new.move("pass")
    assert "used up" in refused(claim(server, code), 404)


def test_of_two_devices_that_send_one_code_only_one_gets_the_seat(server):
    code = answered(Player.opening(server).post("seats/0/code"), 201)["code"]
    with ThreadPoolExecutor(4) as devices:
        statuses = devices.map(lambda _: claim(server, code).status_code, range(4))
    assert sorted(statuses) == [201, 404, 404, 404]


def test_a_new_code_replaces_the_one_before(server):
    solo = Player.opening(server)
    first, second = (answered(solo.post("seats/0/code"), 201)["code"] for _ in range(2))
    refused(claim(server, first), 404)
    assert claimed(server, second).look()["yours"] == [0]


def test_a_friend_can_let_an_absent_player_back_in_without_locking_out_their_old_device(server):
    host, guest = pair(server)
    with guest.socket() as socket:
        socket.recv()
        refused(host.post("seats/1/code"), 403)
    eventually(lambda: not host.look()["seats"][1]["connected"])
    new = claimed(server, answered(host.post("seats/1/code"), 201)["code"])
    assert new.look()["yours"] == guest.look()["yours"] == [1]


def test_nobody_gets_a_code_for_an_opponents_hand(server):
    host = Player.opening(server, ["me", "open", "open"], rules={"prediction_cards": 1})
    host.guest()
    refused(host.post("seats/1/code"), 403)  # not even before the deal
    host.guest()
    assert "no cards are secret" in refused(host.post("seats/1/code"), 403)


def test_a_rematch_brings_everybody_along_to_new_cards(server):
    host, guest = pair(server, rules={"days": 4}, seed=5, name="Aiko")
    assert "end of this game" in refused(host.post("rematch"), 409)
    play_to_the_end(host, guest)
    refused(host.spectator().post("rematch"), 403)
    with host.socket() as socket, ThreadPoolExecutor(2) as both:
        following, same = both.map(lambda player: answered(player.post("rematch"), 201)["id"], (guest, host))
        assert until(socket, lambda seen: seen["rematch"])["rematch"] == following == same
    again = [Player(server, following, player.token) for player in (host, guest)]
    assert [player.look()["yours"] for player in again] == [[0], [1]]
    end = play_to_the_end(*again)
    assert (end["seats"][0]["name"], end["view"]["rules"]["days"], end["seeded"]) == ("Aiko", 4, False)
    assert again[0].steps() != host.steps()
    assert "no seed" in refused(again[0].post("rematch", same_deal=True), 409)


def test_the_same_deal_repeats_a_seeded_game(server):
    solo = Player.opening(server, rules={"days": 3}, seed=5)
    play_to_the_end(solo)
    again = Player(server, answered(solo.post("rematch", same_deal=True), 201)["id"], solo.token)
    play_to_the_end(again)
    assert again.steps() == solo.steps()


def test_a_rematch_that_was_deleted_can_be_asked_for_again(server):
    solo = Player.opening(server, rules={"days": 1})
    play_to_the_end(solo)
    first = Player(server, answered(solo.post("rematch"), 201)["id"], solo.token)
    answered(first.ask("DELETE"), 204)
    second = Player(server, answered(solo.post("rematch"), 201)["id"], solo.token)
    assert second.look()["legal"]


def test_only_the_host_deletes_a_table(server):
    host, guest = pair(server)
    refused(guest.ask("DELETE"), 403)
    refused(host.spectator().ask("DELETE"), 403)
    answered(host.ask("DELETE"), 204)
    refused(guest.ask("GET"), 404)
