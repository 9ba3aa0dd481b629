"""A worker process of the pool: reads a job from standard input, and answers on standard output."""

import contextlib
import os
import pickle
import queue
import signal
import struct
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any, BinaryIO, Literal

from kitchentable.core.errors import Refusal

LENGTH = struct.Struct("!Q")
Reply = tuple[Literal["progress", "result", "refusal", "fault"], Any]

_replies: BinaryIO | None = None
_sending = threading.Lock()


def pack(message: object) -> bytes:
    body = pickle.dumps(message)
    return LENGTH.pack(len(body)) + body


def report(progress: object) -> None:
    """Tell whoever waits for this job how far it has got. Outside the pool nobody does."""
    _send(pack(("progress", progress)))


def main() -> None:
    global _replies
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends its workers
    _replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a job that prints must not corrupt the replies
    if hasattr(os, "nice"):
        os.nice(int(sys.argv[1]))
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_read, args=(jobs.put,), daemon=True).start()
    while True:
        _send(_run(jobs.get()))


def _read(put: Callable[[bytes], None]) -> None:
    with open(0, "rb", closefd=False) as jobs:
        while len(header := jobs.read(LENGTH.size)) == LENGTH.size:
            put(jobs.read(LENGTH.unpack(header)[0]))
    os._exit(0)  # the server is gone, even if it was killed, and nobody wants the job in hand


def _run(job: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(job)
        return pack(("result", function(*arguments)))
    except Refusal as refusal:
        return pack(("refusal", refusal))
    except Exception:
        return pack(("fault", traceback.format_exc()))


def _send(message: bytes) -> None:
    if _replies is not None:
        with _sending, contextlib.suppress(BrokenPipeError):
            _replies.write(message)
            _replies.flush()
