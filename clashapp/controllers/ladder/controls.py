"""Arcane Ladder's keys and gamepad buttons."""

from clashapp.controllers.deckplay.controls import card_actions
from clashapp.rules.ladder.rows import HAND_SIZE
from clashapp.rules.phrases import phrase
from clashapp.services.input.schemes import EXPLAIN, OPEN_MENU, Scheme

SCHEME = Scheme("ladder", phrase("Ladder"), (*card_actions(HAND_SIZE), EXPLAIN, OPEN_MENU))
