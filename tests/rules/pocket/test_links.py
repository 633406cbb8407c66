import json
from base64 import urlsafe_b64encode
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clashapp.controllers.pocket.wording import link_fault
from clashapp.rules.checks import Refused
from clashapp.rules.pocket.links import from_link, to_link
from clashapp.rules.pocket.trainer import Trainer

PREFIX = "clash-arcade://pocket#"
ANN = Trainer("Ann", ["duskimp", "mosshorn"])
LINK = to_link(ANN)


def link_of(data):
    return PREFIX + urlsafe_b64encode(json.dumps(data).encode()).decode()


def challenge(**changes):
    return link_of({"v": 1, "trainer": "Ann", "team": ["duskimp", "mosshorn"]} | changes)


def test_the_format():
    assert LINK == (
        "clash-arcade://pocket#"
        "eyJ2IjoxLCJ0cmFpbmVyIjoiQW5uIiwidGVhbSI6WyJkdXNraW1wIiwibW9zc2hvcm4iXX0"
    )


@pytest.mark.parametrize(
    "text",
    [
        *(form.format(LINK) for form in ("  {}\r\n", "<{}>", '"{}"', "“{}”", "{}.", "\ufeff{}")),
        f"Beat me: {LINK}, if you can!",
        f"これ{LINK}です",
        LINK.replace("clash-arcade://pocket", "Clash-Arcade://Pocket/"),
        LINK.replace("#", "%23"),
        challenge(trainer=" Ann ", team=["Duskimp", " MOSSHORN"]),
    ],
)
def test_a_link_opens_however_it_was_wrapped(text):
    assert from_link(text) == ANN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINK[:-9], "cut short"),
        (PREFIX[:-1], "cut short"),
        (challenge(team=["gloomfin"]), "unknown species “gloomfin”"),
        (challenge(team=["duskimp", "duskimp"]), "repeated"),
        (challenge(team=[]), "number of species"),
        (challenge(trainer="n" * 21), "over 20 characters"),
        (challenge(v=2), "newer version"),
        (challenge(padding="x" * 4000), "over 4 KB"),
        (link_of([1]), "damaged"),
        ("hello", "not a challenge link"),
    ],
)
def test_a_bad_link_names_its_cause(text, cause):
    with pytest.raises(Refused) as refusal:
        from_link(text)
    assert cause in link_fault(refusal.value)


JSON = st.recursive(
    st.none() | st.integers() | st.text(), lambda inner: st.lists(inner, max_size=3)
)
ANY_LINK = st.builds(challenge, v=JSON | st.just(1), trainer=JSON, team=JSON)


@settings(max_examples=300)
@given(st.text() | st.text().map(PREFIX.__add__) | ANY_LINK)
def test_no_text_raises_anything_but_a_refusal(text):
    with suppress(Refused):
        assert isinstance(from_link(text), Trainer)


@given(st.text(st.characters()))
def test_any_name_survives_a_link(name):
    trainer = Trainer()
    trainer.rename(name)
    assert from_link(to_link(trainer)) == trainer
