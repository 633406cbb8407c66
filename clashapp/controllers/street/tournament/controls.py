"""The keys and buttons under tournament rules. A key changed for Street Clash holds here."""

from dataclasses import replace

from clashapp.controllers.fight.controls import REMATCH, footwork
from clashapp.controllers.street import controls as classic
from clashapp.rules.phrases import phrase
from clashapp.services.input.schemes import OPEN_MENU, Action, Scheme, action


def _attacks(
    down: str, punch: str, kick: str, special: str, throw: str, super_move: str
) -> list[Action]:
    return [
        *classic.attacks(punch, kick, special, special_buttons="Y"),
        action("throw", phrase("Throw"), throw, "RB"),
        action("super", phrase("Super"), super_move, "LB"),
        action("down", phrase("Down, for the second special"), down, "Down"),
    ]


FIGHTING = (*footwork(), *_attacks("S Down", *"FGHTY"))
SOLO = replace(
    classic.SOLO,
    id="tournament",
    title=phrase("Tournament"),
    actions=(*FIGHTING, REMATCH, OPEN_MENU),
    shares=classic.SOLO.id,
)
VERSUS = Scheme(
    "tournament_versus",
    phrase("Tournament for two"),
    classic.for_two(
        classic.LEFT_HAND + _attacks(*"SFGHTY"), classic.RIGHT_HAND + _attacks("Down", *"JKLIO")
    ),
    is_fight=True,
    shares=classic.VERSUS.id,
)
