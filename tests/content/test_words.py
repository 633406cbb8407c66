"""Each refusal, fault and kind has its words."""

import pytest

from clashapp.controllers.card import wording as card_words
from clashapp.controllers.ladder import guide as ladder_guide
from clashapp.controllers.ladder import wording as ladder_words
from clashapp.controllers.ladder.tower import wording as tower_words
from clashapp.controllers.pocket.wording import LINK_FAULTS
from clashapp.controllers.street.netplay import wording as netplay_wording
from clashapp.rules.card.items import SLOTS
from clashapp.rules.card.rarity import Rarity
from clashapp.rules.card.refusals import Refusal
from clashapp.rules.card.stats import Stats
from clashapp.rules.ladder import run as ladder_run
from clashapp.rules.ladder.rows import Kind
from clashapp.rules.ladder.tower import climb, floors, state
from clashapp.rules.links import LinkFault
from clashapp.rules.pocket.links import ChallengeFault


@pytest.mark.parametrize(
    ("words", "ids"),
    [
        (card_words.REFUSALS, Refusal),
        (card_words.RARITIES, Rarity),
        (card_words.STATS, Stats._fields),
        (card_words.SLOT_NAMES, SLOTS),
        (ladder_words.REFUSALS, ladder_run.Refusal),
        (ladder_guide.KINDS, Kind),
        (tower_words.REFUSALS, climb.Refusal),
        (tower_words.ROOMS, floors.RoomKind),
        (tower_words.PROMISES, floors.RoomKind),
        (tower_words.PROMPTS, state.Phase),
        (LINK_FAULTS, [*LinkFault, *ChallengeFault]),
        (netplay_wording.LINK_FAULTS, LinkFault),
    ],
)
def test_each_reason_and_kind_has_its_words(words, ids):
    assert set(words) == set(ids)
