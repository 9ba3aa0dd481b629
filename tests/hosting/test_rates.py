from kitchentable.hosting import rates


def test_a_rate_allows_its_count_at_once_and_earns_it_back_evenly(monkeypatch):
    now = 1000.1
    monkeypatch.setattr(rates.time, "monotonic_ns", lambda: int(now * 1e9))
    rate = rates.Rate(7, 60)
    assert [rate.allows("a") for _ in range(8)] == [True] * 7 + [False]
    assert rate.allows("b")
    now += 9
    rate.forget_the_rested()
    assert [rate.allows("a"), rate.allows("a")] == [True, False]
    now += 3600
    assert sum(rate.allows("a") for _ in range(20)) == 7
