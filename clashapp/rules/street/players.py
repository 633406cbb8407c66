"""The classic rules, with the CPU's levels and the players that `clash-arcade sim` offers."""

from functools import partial

from clashapp.rules.fight.body import ticks
from clashapp.rules.fight.bot import BLIND_PLAYERS, HUMAN_DELAY, BotFactory
from clashapp.rules.fight.reader import Reader
from clashapp.rules.fight.ruleset import Ruleset
from clashapp.rules.street.catalogue import CATALOGUES
from clashapp.rules.street.cpu import ClassicCpu, Skill
from clashapp.rules.street.duel import StreetDuel

NORMAL = Skill(ticks(0.25), attack=110, special=45, dodge=480, punish=540)
HARD = Skill(ticks(0.23), attack=450, special=90, dodge=600, punish=600, leap=1, spaces=True)
EXPERT = Skill(ticks(0.17), attack=1000, special=400, dodge=1000, punish=1000, leap=0, spaces=True)
GOOD = Skill(HUMAN_DELAY, attack=1000, special=500, dodge=1000, punish=1000, leap=0, spaces=True)

PLAYERS: dict[str, BotFactory[StreetDuel]] = {"good": partial(ClassicCpu, GOOD), **BLIND_PLAYERS}
# Hard and Expert notice repetition, after this many ticks of it.
CPUS: list[BotFactory[StreetDuel]] = [
    partial(ClassicCpu, NORMAL),
    partial(Reader, partial(ClassicCpu, HARD), 45),
    partial(Reader, partial(ClassicCpu, EXPERT), 30),
]
CLASSIC = Ruleset(StreetDuel, CATALOGUES, PLAYERS, CPUS)
SIMULATOR = CLASSIC.simulator()
