import asyncio
import time

import pytest

from kitchentable.hosting import cpu_time
from kitchentable.hosting.cpu_time import CpuTimeLimit


@pytest.fixture(autouse=True)
def a_small_share(monkeypatch):
    monkeypatch.setattr(cpu_time, "BURST_SECONDS", 0.01)
    monkeypatch.setattr(cpu_time, "SHARE", 1e-5)


def test_an_address_pays_for_its_own_work_and_not_for_waiting_while_others_work():
    async def work():
        await asyncio.sleep(0)
        until = time.thread_time() + 0.05
        while time.thread_time() < until:
            pass

    async def main():
        async def charged(address, awaitable):
            await counted.charging(address, awaitable)

        greedy = asyncio.create_task(charged("greedy", work()))
        await charged("patient", asyncio.wait([greedy]))

    counted = CpuTimeLimit()
    asyncio.run(main())
    assert (counted.allows("greedy"), counted.allows("patient")) == (False, True)


def test_requests_under_way_are_bounded_and_cancelling_one_reaches_its_work_and_makes_room(monkeypatch):
    monkeypatch.setattr(cpu_time, "MOST_AT_ONCE", 3)
    counted, tidied = CpuTimeLimit(), []

    async def work():
        try:
            await asyncio.Event().wait()
        finally:
            await asyncio.sleep(0)
            tidied.append(True)

    async def request():
        await counted.charging("a", work())

    async def main():
        requests = [asyncio.create_task(request()) for _ in range(3)]
        await asyncio.sleep(0)
        assert (counted.allows("a"), counted.allows("b")) == (False, True)
        requests[0].cancel()
        await asyncio.wait(requests[:1])
        assert (requests[0].cancelled(), tidied, counted.allows("a")) == (True, [True], True)

    asyncio.run(main())
