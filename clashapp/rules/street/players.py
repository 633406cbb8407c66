"""The CPU's levels under the classic rules, and the players that `clash-arcade sim` offers."""

from functools import partial

from clashapp.rules.fight.body import ticks
from clashapp.rules.fight.bot import HUMAN_DELAY, ButtonHolder, masher, still
from clashapp.rules.fight.inputs import KICK, PUNCH, SPECIAL
from clashapp.rules.phrases import phrase
from clashapp.rules.street.cpu import ClassicCpu, Skill
from clashapp.rules.street.duel import StreetDuel
from clashapp.rules.street.sparring import Entrant, Sparring

# By level.
CPUS = {
    phrase("Normal"): Skill(ticks(0.25), attack=110, special=45, dodge=480, punish=540),
    phrase("Hard"): Skill(
        ticks(0.23), attack=450, special=90, dodge=600, punish=600, leap=1, spaces=True
    ),
    phrase("Expert"): Skill(
        ticks(0.17), attack=1000, special=400, dodge=1000, punish=1000, leap=0, spaces=True
    ),
}
LEVELS = range(len(CPUS))
GOOD = Skill(HUMAN_DELAY, attack=1000, special=500, dodge=1000, punish=1000, leap=0, spaces=True)

PLAYERS: dict[str, Entrant[StreetDuel]] = {
    "good": partial(ClassicCpu, GOOD),
    "masher": masher,
    "still": still,
    "punch": partial(ButtonHolder, PUNCH),
    "kick": partial(ButtonHolder, KICK),
    "special": partial(ButtonHolder, SPECIAL),
}
SPARRING = Sparring(
    StreetDuel.start, PLAYERS, [partial(ClassicCpu, skill) for skill in CPUS.values()]
)
