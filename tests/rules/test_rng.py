from collections import Counter

import pytest

from clashapp.rules.rng import Rng


@pytest.mark.parametrize(
    ("state", "numbers"),
    [
        (0, [1144304738, 1416247, 958946056]),
        (1, [2693262067, 11749833, 2265367787]),
        (2**32 - 1, [3850105811, 813802916, 3073704848]),
    ],
)
def test_the_generator_is_mulberry32(state, numbers):
    rng = Rng(state)
    assert [rng.next() for _ in numbers] == numbers


def test_a_seed_always_shuffles_the_same_way():
    assert Rng(7).shuffled(range(8)) == [4, 6, 1, 2, 3, 5, 7, 0]


def test_every_order_of_a_shuffle_is_about_as_likely():
    rng = Rng(1)
    orders = Counter(tuple(rng.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_any_whole_number_is_a_seed_and_each_purpose_has_its_own_stream():
    assert Rng.seeded(-(10**30)).next() != Rng.seeded(-(10**30), "player").next()
