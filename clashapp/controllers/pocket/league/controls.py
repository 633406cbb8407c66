"""The League's keys and gamepad buttons: Pocket Clash's, and one for each further move."""

from clashapp.controllers.pocket.controls import BATTLE_ACTIONS
from clashapp.rules.phrases import phrase
from clashapp.services.input.schemes import EXPLAIN, OPEN_MENU, Scheme, action

_LEARNED = phrase("Learned move {number}")
_MOVES = (
    action("signature", phrase("Signature move"), "S", "X"),
    action("move1", _LEARNED, "D", "LB", number=1),
    action("move2", _LEARNED, "F", "RB", number=2),
)
SCHEME = Scheme("league", phrase("League"), (*BATTLE_ACTIONS, *_MOVES, EXPLAIN, OPEN_MENU))
