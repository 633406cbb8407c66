from dataclasses import dataclass

import pytest

from clashapp.rules.documents import from_data, merged


@dataclass
class Sample:
    count: int
    won: bool
    names: list[str]


GOOD = {"count": 1, "won": False, "names": ["a"]}


@pytest.mark.parametrize(
    "patch",
    [{"count": "1"}, {"count": 1.5}, {"count": True}, {"won": "false"}, {"names": "ab"}, {"x": 1}],
)
def test_nothing_is_coerced_or_ignored(patch):
    with pytest.raises(ValueError, match=r"expected|Extra"):
        from_data(GOOD | patch, Sample)


def test_a_whole_float_from_javascript_is_an_int():
    assert type(from_data(GOOD | {"count": 3e9}, Sample).count) is int


def test_objects_merge_by_key_and_lists_are_replaced():
    data = {"enemy": {"hp": 5, "attack": 2}, "hand": [1, 2]}
    patch = {"enemy": {"hp": 1}, "hand": [3]}
    assert merged(data, patch) == {"enemy": {"hp": 1, "attack": 2}, "hand": [3]}
