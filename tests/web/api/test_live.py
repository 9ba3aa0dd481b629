import json
import socket as sockets
import time

import pytest
from websockets.exceptions import ConnectionClosed

from kitchentable.hosting.bots import LOOK_SECONDS
from tests.support.players import PATIENCE, Player, answered, eventually, pair, refused, until


def heard(socket):
    return json.loads(socket.recv(PATIENCE))


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        until(socket, lambda seen: False)
    return closed.value.rcvd.code


def test_a_socket_gets_a_snapshot_on_connecting_and_after_every_change_and_no_other(server):
    host = Player.opening(server, ["me", "open"])
    with host.socket() as socket:
        assert heard(socket) == host.look()
        guest = host.guest()
        assert heard(socket)["legal"]
        with guest.socket():
            socket.send("anything")
            answered(guest.post("signals", reaction="wow"), 204)
            moved = host.move()
            assert heard(socket) == moved
        undone = answered(host.try_undo())
        assert heard(socket)["view"] == undone["view"]


def test_a_player_who_reconnects_is_sent_what_they_missed(server):
    host, guest = pair(server)
    left_at = guest.look()["seq"]
    missed = host.move()["events"]
    with guest.socket(f"?since={left_at}") as socket:
        back = heard(socket)
    assert (back["events"], back["next"]) == (missed, 1)


def test_a_socket_that_asks_is_told_who_is_connected(server):
    def presence(seen):
        return [seat["connected"] for seat in seen["seats"]], seen["spectators"]

    host, guest = pair(server)
    with host.socket("?presence=true") as socket:
        assert presence(heard(socket)) == ([True, False], 0)
        with guest.socket(), guest.socket(), host.spectator().socket():
            until(socket, lambda seen: presence(seen) == ([True, True], 1))
        until(socket, lambda seen: presence(seen) == ([True, False], 0))


def test_reactions_and_pointing_reach_the_others_and_change_nothing(server):
    host, guest = pair(server, game="new-year")
    seq = host.look()["seq"]
    with host.socket("?presence=true") as socket:
        heard(socket)
        answered(guest.post("signals", point="mall:buy-gift"), 204)
        seen = until(socket, lambda seen: seen["signals"])
    assert (seen["signals"], seen["seq"]) == ([{"seat": 1, "reaction": None, "point": "mall:buy-gift"}], seq)
    refused(host.spectator().post("signals", reaction="wow"), 403)
    for bad in ({}, {"reaction": "<b>"}, {"point": "<b>"}, {"point": "mall\n"}, {"reaction": "wow", "point": "mall"}):
        refused(guest.post("signals", **bad), 422)
    assert "limit" in eventually(lambda: guest.post("signals", reaction="laugh").text)


def test_a_socket_is_closed_with_the_reason(server):
    host = Player.opening(server)
    with host.socket("?since=yesterday") as socket:
        assert close_code(socket) == 1008
    with host.socket() as socket:
        heard(socket)
        answered(host.ask("DELETE"), 204)
        assert close_code(socket) == 4404
    with host.socket() as socket:
        assert close_code(socket) == 4404


def test_a_socket_is_not_a_way_to_send_the_server_much(server):
    with Player.opening(server).socket(compression=None) as socket:
        socket.send("x" * 2000)
        assert close_code(socket) == 1009


def test_bots_move_only_while_somebody_is_looking(server):
    host = Player.opening(server, ["bot:easy"] * 6, "new-year")
    opening = host.steps()  # fetching the record is not looking
    time.sleep(0.5)
    assert host.steps() == opening
    with host.spectator().socket() as socket:
        until(socket, lambda seen: seen["seq"] >= 3)
    time.sleep(1)
    left = host.steps()
    time.sleep(LOOK_SECONDS / 4)
    assert host.steps() == left != opening
    assert not host.look()["over"]
    eventually(lambda: host.steps() != left)


def test_a_reader_who_stops_reading_holds_nobody_up_and_then_gets_the_present_state(server):
    host = Player.opening(server, ["me", "me"], names=["名" * 40] * 2)
    with sockets.socket() as narrow:
        narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
        narrow.connect(("127.0.0.1", server.port))
        with host.spectator().socket(sock=narrow, compression=None, max_queue=1, ping_interval=None) as socket:
            seq = first = host.look()["seq"]
            for _ in range(250):
                answered(host.post("moves", seq=seq, step="hang 1 0"))
                seq = answered(host.post("undo", seq=seq + 1))["seq"]
            received = [heard(socket)["seq"]]
            while received[-1] < seq:
                received.append(heard(socket)["seq"])
    assert received == sorted(set(received))
    assert len(received) < (seq - first) / 2
