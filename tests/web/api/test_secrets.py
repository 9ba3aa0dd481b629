import json
from pathlib import Path

import pytest

from tests.support.players import Player, answered, ask, pair, play_to_the_end, refused, until

SECRETIVE = {"prediction_cards": 2, "prediction_face_down": True, "days": 2}


def companion_game(server, hand):
    """Seat 1 holds `hand`, and has laid its first card face down. Gives everything that the others were sent."""
    host, guest = pair(server, companion=True, rules=SECRETIVE | {"prediction_passes": True})
    for step in ["card 2C", "card 3C", *(f"card {card}" for card in hand), "die 3", "card 7H"]:
        host.move(step)
    sent = []
    with host.socket("?since=0") as opponent, host.spectator().socket("?since=0") as spectator:
        for mover, step in ((host, "pass"), (guest, f"predict {hand[0]} 4")):
            sent += [opponent.recv(), spectator.recv()]
            mover.move(step)
        sent += [opponent.recv(), spectator.recv()]
        for other in (host, host.spectator()):
            sent += [other.ask("GET", route).text for route in ("", "record", "rules", "review?seat=1")]
            sent += [other.ask("GET", params={"since": since}).text for since in (0, guest.look()["seq"] - 1)]
            sent.append(other.try_move(f"predict {hand[1]} 1").text)
        own = guest.look(since=0)
    assert (own["view"]["face_down"], own["view"]["hand"]) == (hand[0], [hand[1]])
    return sent


def test_nothing_sent_to_an_opponent_or_a_spectator_depends_on_a_hand(server):
    def without_presence(text):
        return {key: value for key, value in json.loads(text).items() if key not in ("seats", "spectators")}

    one, other = (companion_game(server, hand) for hand in (["AS", "KD"], ["QH", "KD"]))
    assert list(map(without_presence, one)) == list(map(without_presence, other))


def test_the_news_of_one_move_differs_for_each_who_hears_it(server):
    host, guest = pair(server, rules=SECRETIVE)
    with host.socket() as own, guest.socket() as opponent, host.spectator().socket() as spectator:
        moved = host.move()
        heard = [until(socket, lambda seen: seen["seq"] == moved["seq"]) for socket in (own, opponent, spectator)]
    assert [seen["view"]["seat"] for seen in heard] == [0, 1, None]
    assert [seen["events"][0]["card"] for seen in heard] == [moved["view"]["face_down"], None, None]


def test_the_record_is_kept_while_it_holds_another_seats_secret(server):
    host, guest = pair(server, rules=SECRETIVE)
    for asker in (host, guest, host.spectator()):
        assert "until the game ends" in refused(asker.ask("GET", "record"), 403)
    play_to_the_end(host, guest)
    assert host.spectator().steps()[0].startswith("card ")


def test_a_record_with_only_ones_own_secrets_is_given_to_nobody_else(server):
    device = Player.opening(server, ["me", "me"], rules=SECRETIVE)
    assert len(device.steps()) >= 6
    refused(device.spectator().ask("GET", "record"), 403)
    refused(Player.opening(server, ["me", "bot:easy"], rules=SECRETIVE).ask("GET", "record"), 403)


def test_a_seeded_table_says_so_but_keeps_its_seed_until_the_end(server):
    solo = Player.opening(server, seed=987654321, rules={"days": 1})
    for asker in (solo, solo.spectator()):
        assert asker.look()["seeded"]
        assert all("987654321" not in asker.ask("GET", route).text for route in ("", "record", "rules"))
    assert play_to_the_end(solo)["seed"] == 987654321


def test_a_seeded_table_with_an_open_seat_refuses_prediction_cards(server):
    wish = {"game": "laundry", "seats": ["me", "open"], "seed": 0, "rules": SECRETIVE}
    assert "prediction cards" in refused(ask(server, "POST", "/api/tables", json=wish), 422)
    answered(ask(server, "POST", "/api/tables", json=wish | {"seats": ["me", "bot:easy"]}), 201)
    answered(ask(server, "POST", "/api/tables", json=wish | {"rules": {}}), 201)


@pytest.mark.parametrize("token", ["", "wrong", "A" * 43])
def test_without_the_right_token_one_is_a_spectator(server, token):
    host = Player.opening(server, rules=SECRETIVE)
    seen = answered(Player(server, host.table, token).ask("GET", params={"token": host.token}))
    assert (seen["yours"], seen["view"]["hand"]) == ([], [])


def test_a_token_is_good_at_its_own_table_only(server):
    one, other = Player.opening(server), Player.opening(server)
    refused(Player(server, other.table, one.token).try_move("hang 0 0"), 403)


def test_tokens_and_codes_are_in_neither_the_database_nor_the_log(server):
    host, guest = pair(server)
    code = answered(host.post("seats/0/code"), 201)["code"]
    refused(guest.try_move("hang 0 0"), 403)
    database = Path(server.database)
    stored = b"".join(path.read_bytes() for path in database.parent.glob(f"{database.name}*"))
    assert host.table.encode() in stored
    for secret in (host.token, guest.token, code, code.replace("-", "")):
        assert secret.encode() not in stored
        assert secret not in server.log()
    assert host.table not in server.log()
