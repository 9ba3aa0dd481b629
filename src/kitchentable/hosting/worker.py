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
from typing import Any, Literal

from kitchentable.core.errors import Refusal

LENGTH = struct.Struct("!Q")
WorkerReply = tuple[Literal["result", "refusal", "fault"], Any]


def pack(message: object) -> bytes:
    body = pickle.dumps(message)
    return LENGTH.pack(len(body)) + body


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends its workers
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a job that prints must not corrupt the replies
    if hasattr(os, "nice"):
        os.nice(int(sys.argv[1]))
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_read, args=(jobs.put,), daemon=True).start()
    with contextlib.suppress(BrokenPipeError):
        while True:
            replies.write(_run(jobs.get()))
            replies.flush()
    os._exit(0)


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
