"""Card Clash's keys and gamepad buttons."""

from clashapp.controllers.deckplay.controls import card_actions
from clashapp.rules.card.cards import HAND_SIZE
from clashapp.rules.phrases import phrase
from clashapp.services.input.schemes import EXPLAIN, OPEN_MENU, Scheme, action

_ACTIONS = (
    *card_actions(HAND_SIZE),
    action("end_turn", phrase("End the turn"), "Return Enter", "X"),
    action("shop", phrase("Shop"), "S", "Start"),
    action("gear", phrase("Gear"), "E"),
    action("deck", phrase("Deck"), "D"),
    action("piles", phrase("Piles"), "V", "LB"),
    action("skills", phrase("Skills"), "K"),
    action("collection", phrase("Collection"), "C"),
    action("boon", phrase("Choose a boon"), "B", "RB"),
    action("ranks", phrase("Leaderboard"), "L"),
    EXPLAIN,
    OPEN_MENU,
)
SCHEME = Scheme("card", phrase("Card"), _ACTIONS)
