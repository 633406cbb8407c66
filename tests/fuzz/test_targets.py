"""Each fuzzing target holds for its first inputs, and for all that have ever broken it."""

import pytest

from tests.fuzz.targets import TARGETS

FINDINGS = {}


@pytest.mark.parametrize("name", TARGETS)
def test_a_parser_takes_or_refuses_each_input(name):
    target, first_inputs = TARGETS[name]
    inputs = [*first_inputs(), *FINDINGS.get(name, ())]
    assert inputs
    for data in inputs:
        target(data)
