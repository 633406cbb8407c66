"""The CPU's levels under tournament rules, and the players that `clash-arcade sim` offers."""

from functools import partial

from clashapp.rules.fight.body import ticks
from clashapp.rules.fight.bot import HUMAN_DELAY, ButtonHolder, masher, still
from clashapp.rules.fight.inputs import KICK, PUNCH, SPECIAL, THROW
from clashapp.rules.street.sparring import Entrant, Sparring
from clashapp.rules.street.tournament.cpu import Skill, TournamentCpu
from clashapp.rules.street.tournament.duel import TournamentDuel

NORMAL = Skill(ticks(0.27), guard=55, punish=55, anti_air=30, cancel=35, breaks=20, idles=30)
HARD = Skill(ticks(0.23), guard=80, punish=80, anti_air=60, cancel=70, breaks=40, idles=10)
EXPERT = Skill(ticks(0.17), guard=100, punish=100, anti_air=90, cancel=100, breaks=65)
GOOD = Skill(HUMAN_DELAY, guard=90, punish=95, anti_air=70, cancel=90, breaks=50)

PLAYERS: dict[str, Entrant[TournamentDuel]] = {
    "good": partial(TournamentCpu, GOOD),
    "masher": masher,
    "still": still,
    "punch": partial(ButtonHolder, PUNCH),
    "kick": partial(ButtonHolder, KICK),
    "special": partial(ButtonHolder, SPECIAL),
    "throw": partial(ButtonHolder, THROW),
}
SPARRING = Sparring(
    TournamentDuel.start,
    PLAYERS,
    [partial(TournamentCpu, skill) for skill in (NORMAL, HARD, EXPERT)],
)
