from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

import numpy as np
import pytest

from kitchentable.strategy.compiling.functions import compilable, compiled, compiled_without_allocation, inlined
from kitchentable.strategy.compiling.layouts import Floats, Ints, Singles, blank, plain
from kitchentable.strategy.compiling.splitmix import below, mix
from kitchentable.strategy.compiling.vectors import filled, larger, load, multiply_add, root, store, total

NARROW, WIDE = 8, 32


class Sample:
    count: int
    half: float
    cells: Annotated[Ints, (2, 3)]
    doubles: Annotated[Floats, (3, NARROW)]
    singles: Annotated[Singles, (3, WIDE)]


def sample():
    record, generator = blank(Sample), np.random.default_rng(0)
    record.count, record.cells = 2, [[1, 2, 3], [4, 5, 6]]
    record.doubles, record.singles = generator.random((3, NARROW)), generator.random((3, WIDE))
    return record


@inlined
def halved(number):
    return number / 2


@compilable
def work_on(record):
    record.half = halved(record.cells[1, record.count])
    record.singles[0, 0] += 0.1
    first, second = load(record.singles, 0, WIDE), load(record.singles, WIDE, WIDE)
    store(record.singles, 2 * WIDE, root(0.3 * first + 1) / (second + first) - larger(first, second) * 2)
    store(record.doubles, NARROW, multiply_add(filled(0.1, NARROW), 2.0, load(record.doubles, 3, NARROW)))
    return record.half, total(load(record.singles, 2 * WIDE, WIDE)), total(load(record.doubles, NARROW, NARROW))


@compiled_without_allocation
def work_compiled(record):
    return work_on(record)


@compiled
def draws(key, count):
    numbers = np.empty(count, np.int64)
    for number in range(count):
        numbers[number] = mix(key, number)
    return numbers


@compiled
def rolls(key, count):
    return [below(bits, 6) for bits in draws(key, count)]


def test_a_layout_gives_a_record_of_zeros_with_its_types_and_shapes():
    record = blank(Sample)
    assert (record.count, record.half, record.cells.tolist()) == (0, 0.0, [[0, 0, 0], [0, 0, 0]])
    assert [record[name].dtype for name in Sample.__annotations__] == ["i8", "f8", "i8", "f8", "f4"]


def test_a_field_that_python_would_read_as_a_method_is_refused():
    class Careless:
        mean: float

    with pytest.raises(TypeError, match=r"Careless\.mean"):
        blank(Careless)


def test_a_plain_record_gives_pythons_own_numbers():
    record = plain(sample())
    assert [type(it) for it in (record.count, record.cells[1, 2], record.singles[0, 0])] == [int, int, float]
    assert work_on(record)[0] == 3


@pytest.mark.compiler
def test_compiled_and_uncompiled_code_give_the_same_bits():
    first, second = sample(), sample()
    assert work_compiled(first) == work_on(plain(second))
    assert first.singles.tobytes() == second.singles.tobytes() != sample().singles.tobytes()
    assert first.doubles.tobytes() == second.doubles.tobytes() != sample().doubles.tobytes()


@pytest.mark.compiler
def test_the_stream_is_splitmix64_also_when_threads_make_the_first_call_together():
    expected, state = [], 1234567
    for _ in range(5):
        bits = state = (state + 0x9E3779B97F4A7C15) % 2**64
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
        expected.append(bits ^ bits >> 31)
    with ThreadPoolExecutor(3) as pool:
        for numbers in pool.map(draws, [1234567] * 3, [5] * 3):
            assert numbers.view(np.uint64).tolist() == expected


@pytest.mark.compiler
def test_one_entry_point_may_call_another():
    assert np.bincount(rolls(-1, 6000)).tolist() == pytest.approx([1000] * 6, abs=100)
