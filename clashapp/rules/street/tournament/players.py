"""Tournament rules, with the CPU's levels and the players that `clash-arcade sim` offers."""

from functools import partial

from clashapp.rules.fight.body import ticks
from clashapp.rules.fight.bot import BLIND_PLAYERS, HUMAN_DELAY, BotFactory, ButtonHolder
from clashapp.rules.fight.inputs import THROW
from clashapp.rules.fight.reader import Reader
from clashapp.rules.fight.ruleset import Ruleset
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.rules.street.tournament.cpu import Skill, TournamentCpu
from clashapp.rules.street.tournament.duel import TournamentDuel

NORMAL = Skill(
    ticks(0.27), guard=55, punish=55, anti_air=30, cancel=35, breaks=20, idles=30, patience=150
)
HARD = Skill(
    ticks(0.23), guard=80, punish=80, anti_air=60, cancel=70, breaks=40, idles=10, patience=80
)
EXPERT = Skill(ticks(0.17), guard=100, punish=100, anti_air=90, cancel=100, breaks=65, patience=45)
GOOD = Skill(HUMAN_DELAY, guard=90, punish=95, anti_air=70, cancel=90, breaks=50)

PLAYERS: dict[str, BotFactory[TournamentDuel]] = {
    "good": partial(TournamentCpu, GOOD),
    **BLIND_PLAYERS,
    "throw": partial(ButtonHolder, THROW),
}


def cpu_of(skill: Skill) -> BotFactory[TournamentDuel]:
    plain = partial(TournamentCpu, skill)
    return partial(Reader, plain, skill.patience) if skill.patience else plain


CPUS = [*map(cpu_of, (NORMAL, HARD, EXPERT))]
TOURNAMENT = Ruleset(TournamentDuel, CATALOGUES, PLAYERS, CPUS)
SIMULATOR = TOURNAMENT.simulator()
