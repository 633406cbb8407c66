"""The Tower's keys and gamepad buttons."""

from clashapp.controllers.deckplay.controls import card_actions
from clashapp.rules.ladder.tower.state import LARGEST_HAND
from clashapp.rules.phrases import phrase
from clashapp.services.input.schemes import EXPLAIN, OPEN_MENU, Scheme, action

_ACTIONS = (
    *card_actions(LARGEST_HAND),
    action("end_turn", phrase("End the turn"), "E", "X"),
    action("aim", phrase("Aim at the next enemy"), "T", "RT"),
    action("potions", phrase("Potions"), "Q", "LT"),
    action("piles", phrase("Piles"), "S"),
    action("deck", phrase("Deck"), "D", "RB"),
    action("map", phrase("Map"), "M", "LB"),
    EXPLAIN,
    OPEN_MENU,
)
SCHEME = Scheme("tower", phrase("Tower"), _ACTIONS)
