"""The API, as a program that plays would use it."""

import json
import time
from functools import cache

import httpx
from websockets.sync.client import connect

PATIENCE = 600  # the first expert or hint after installing waits for the compiler


@cache
def _client():
    client = httpx.Client(timeout=PATIENCE, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))
    client.cookies.extract_cookies = lambda response: None  # each player says who they are, and nobody else does
    return client


def ask(server, method, path, token=None, headers=None, **options):
    bearer = {"Authorization": f"Bearer {token}"} if token else {}
    return _client().request(method, server.url + path, headers=bearer | (headers or {}), **options)


def answered(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def refused(response, status):
    return answered(response, status)["error"]


def eventually(condition):
    """The first true value of `condition`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.03)
    return value


def until(socket, condition):
    while not condition(seen := json.loads(socket.recv(PATIENCE))):
        pass
    return seen


class Player:
    """Somebody at a table: a spectator, without a token."""

    def __init__(self, server, table, token=None, headers=None):
        self.server, self.table, self.token, self.headers = server, table, token, headers or {}

    @classmethod
    def opening(cls, server, seats=("me",), game="laundry", headers=None, **wish):
        body = {"game": game, "seats": seats, **wish}
        made = answered(ask(server, "POST", "/api/tables", headers=headers, json=body), 201)
        return cls(server, made["id"], made["token"], headers)

    def spectator(self):
        return Player(self.server, self.table)

    def through(self, server):
        return Player(server, self.table, self.token)

    def guest(self, name="Guest"):
        return Player(self.server, self.table, answered(self.spectator().post("join", name=name), 201)["token"])

    def ask(self, method, route="", **options):
        path = f"/api/tables/{self.table}/{route}".rstrip("/")
        return ask(self.server, method, path, self.token, self.headers, **options)

    def post(self, route, **body):
        return self.ask("POST", route, json=body)

    def look(self, **query):
        return answered(self.ask("GET", params=query))

    def try_move(self, step):
        return self.post("moves", seq=self.look()["seq"], step=step)

    def move(self, step=None):
        """By default the last legal step, which in laundry hangs the most."""
        seen = self.look()
        return answered(self.post("moves", seq=seen["seq"], step=step or seen["legal"][-1]))

    def try_undo(self):
        return self.post("undo", seq=self.look()["seq"])

    def await_turn(self):
        return eventually(lambda: (seen := self.look()) and (seen["legal"] or seen["over"]) and seen)

    def steps(self):
        return answered(self.ask("GET", "record"))["steps"]

    def socket(self, query="", **options):
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        address = f"{self.server.url.replace('http', 'ws')}/api/tables/{self.table}/live{query}"
        return connect(address, additional_headers=bearer | self.headers, proxy=None, open_timeout=PATIENCE, **options)


def pair(server, **wish):
    host = Player.opening(server, ["me", "open"], **wish)
    return host, host.guest()


def play_to_the_end(*players):
    while not (seen := players[0].look())["over"]:
        movers = [player for player in players if player.look()["legal"]]
        if movers:
            movers[0].move()
        else:
            time.sleep(0.02)
    return seen
