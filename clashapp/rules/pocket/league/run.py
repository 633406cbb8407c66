"""A League run: nine battles, with one choice between each and the next."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Self

from clashapp.rules.checks import allow, require, require_range
from clashapp.rules.pocket.battle import PLAYER, Move, numbered_moves
from clashapp.rules.pocket.league.battle import Events, LeagueBattle
from clashapp.rules.pocket.league.catalogue import CATALOGUES, LeagueCatalogue, road
from clashapp.rules.pocket.league.habits import HABITS, Habit
from clashapp.rules.pocket.league.party import LEAGUE_ACTIONS, LeagueCreature, Party
from clashapp.rules.pocket.league.rows import Leader
from clashapp.rules.pocket.species import SQUAD_SIZE
from clashapp.rules.replay import Command
from clashapp.rules.rng import MASK, Rng

LEVELS_FOR_A_WIN, LEVELS_FOR_TRAINING = 1, 3
# A recruit has this many levels more than when it was beaten.
LEVELS_FOR_A_RECRUIT = 1
WOUNDS_KEPT_PERCENT = 40
BADGE_POINTS, ROUNDS_FOR_POINTS = 100, 300
# A command gives a move as its place here.
MOVES: tuple[Move, ...] = (*LEAGUE_ACTIONS, *range(SQUAD_SIZE))


class Phase(Enum):
    READY = "ready"
    BATTLE = "battle"
    CLEARED = "cleared"
    CAMP = "camp"
    WON = "won"
    LOST = "lost"


class Step(IntEnum):
    """The first number of a command. Replays store these."""

    ROUND = 0
    REPLACE = 1
    FIGHT = 2
    MOVE_ON = 3
    REST = 4
    TRAIN = 5
    RECRUIT = 6


class RunRefusal(Enum):
    NOT_NOW = auto()
    NO_SUCH_CREATURE = auto()
    ALREADY_IN_SQUAD = auto()


def trainers_party(catalogue: LeagueCatalogue, seed: int, stage: int) -> Party:
    squad, level = road(catalogue, seed)[stage].squad, catalogue.levels[stage]
    return Party([LeagueCreature.fresh(catalogue, species, level) for species in squad])


def battle_at(
    catalogue: LeagueCatalogue,
    seed: int,
    stage: int,
    team: list[LeagueCreature],
    last: Rng | None = None,
) -> LeagueBattle:
    """A stage's battle, before its first round. `last` is the previous battle's generator."""
    is_shared = catalogue.has_one_battle_generator
    rng = (last or Rng.seeded(seed)) if is_shared else Rng.seeded(seed, f"battle {stage}")
    rivals = trainers_party(catalogue, seed, stage)
    return LeagueBattle(Party(team), rivals, rng, rules=catalogue.version)


@dataclass(slots=True)
class LeagueRun:
    seed: int
    # Between battles it is the next one, and holds the squad as it will enter it.
    battle: LeagueBattle
    stage: int = 0
    phase: Phase = Phase.READY
    # The rounds of all the run's battles together.
    rounds: int = 0

    def __post_init__(self) -> None:
        require_range("seed", self.seed, 0, MASK)
        require_range("stage", self.stage, int(self.phase is Phase.CAMP), self.catalogue.last_stage)
        require_range("rounds", self.rounds, 0, 1_000_000)
        if self.phase in (Phase.READY, Phase.CAMP):
            is_standing = all(creature.hp for creature in self.team)
            require(is_standing and not self.battle.winner, "the battle has not begun")
        else:
            self._follow_battle()

    @classmethod
    def start(cls, seed: int, species: list[str], rules: int | None = None) -> Self:
        catalogue = CATALOGUES.or_newest(rules)
        team = [LeagueCreature.fresh(catalogue, key) for key in species]
        return cls(seed & MASK, battle_at(catalogue, seed & MASK, 0, team))

    @property
    def catalogue(self) -> LeagueCatalogue:
        return CATALOGUES[self.battle.rules]

    @property
    def road(self) -> tuple[Leader, ...]:
        return road(self.catalogue, self.seed)

    @property
    def leader(self) -> Leader:
        return self.road[self.stage]

    @property
    def habit(self) -> Habit:
        return HABITS[self.leader.habit]

    @property
    def team(self) -> list[LeagueCreature]:
        return self.battle.player.team

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    @property
    def badges(self) -> int:
        return self.stage + (self.phase in (Phase.CLEARED, Phase.WON))

    @property
    def score(self) -> int:
        haste = max(0, ROUNDS_FOR_POINTS - self.rounds) if self.phase is Phase.WON else 0
        return BADGE_POINTS * self.badges + haste

    def recruits(self) -> list[LeagueCreature]:
        """The creatures that were just beaten, as each would join."""
        if self.phase is not Phase.CAMP:
            return []
        beaten = trainers_party(self.catalogue, self.seed, self.stage - 1).team
        return [creature.promoted(LEVELS_FOR_A_RECRUIT, wounds=0) for creature in beaten]

    def places_for(self, recruit: LeagueCreature) -> list[int]:
        """A squad holds one of each species, so a recruit can only replace its own kind."""
        twins = [slot for slot, member in enumerate(self.team) if member.id == recruit.id]
        return twins or list(range(len(self.team)))

    def trained(self, slot: int) -> LeagueCreature:
        return self.team[slot].promoted(LEVELS_FOR_TRAINING, self.team[slot].wounds)

    def leader_move(self) -> Move:
        """The trainer's move. Its generator is made anew each round, so a save need not hold it."""
        rng = Rng.seeded(self.seed, f"trainer {self.stage} {self.battle.round}")
        odds = self.habit.odds(self.battle)
        return list(odds)[rng.weighted(list(odds.values()))]

    def command_for(self, move: Move) -> Command:
        """The player's move, with the trainer's answer to the battle as it stands."""
        if self.battle.awaits_replacement and isinstance(move, int):
            return [Step.REPLACE, move]
        return [Step.ROUND, MOVES.index(move), MOVES.index(self.leader_move())]

    def obey(self, command: Command) -> Events:
        match command:
            case [Step.ROUND, *moves]:
                return self.play_round(*numbered_moves(MOVES, moves))
            case [Step.REPLACE, slot]:
                return self.replace(slot)
            case [Step.FIGHT, lead]:
                self.fight(lead)
            case [Step.MOVE_ON]:
                self.move_on()
            case [Step.REST]:
                self.rest()
            case [Step.TRAIN, slot]:
                self.train(slot)
            case [Step.RECRUIT, index, slot]:
                self.recruit(index, slot)
            case _:
                require(False, "there is no such command")
        return []

    def lead_with(self, slot: int) -> None:
        self._allow(Phase.READY, Phase.CAMP, slot=slot)
        self.battle.player.active = slot

    def fight(self, lead: int) -> None:
        self._allow(Phase.READY, slot=lead)
        self.battle.player.active, self.phase = lead, Phase.BATTLE

    def play_round(self, player_move: Move, enemy_move: Move) -> Events:
        self._allow(Phase.BATTLE)
        events = self.battle.play_round(player_move, enemy_move)
        self.rounds += 1
        self._follow_battle()
        return events

    def replace(self, slot: int) -> Events:
        self._allow(Phase.BATTLE)
        return self.battle.replace(slot)

    def move_on(self) -> None:
        self._allow(Phase.CLEARED)
        team = [
            member.promoted(LEVELS_FOR_A_WIN, member.wounds * WOUNDS_KEPT_PERCENT // 100)
            for member in self.team
        ]
        self.stage, self.phase = self.stage + 1, Phase.CAMP
        self.battle = battle_at(self.catalogue, self.seed, self.stage, team, self.battle.rng)

    def rest(self) -> None:
        self._allow(Phase.CAMP)
        for member in self.team:
            member.hp = member.species.hp
        self.phase = Phase.READY

    def train(self, slot: int) -> None:
        self._allow(Phase.CAMP, slot=slot)
        self.team[slot], self.phase = self.trained(slot), Phase.READY

    def recruit(self, index: int, slot: int) -> None:
        self._allow(Phase.CAMP, slot=slot)
        recruits = self.recruits()
        allow(0 <= index < len(recruits), RunRefusal.NO_SUCH_CREATURE)
        allow(slot in self.places_for(recruits[index]), RunRefusal.ALREADY_IN_SQUAD)
        self.team[slot], self.phase = recruits[index], Phase.READY

    def _allow(self, *phases: Phase, slot: int = 0) -> None:
        allow(self.phase in phases, RunRefusal.NOT_NOW)
        allow(0 <= slot < len(self.team), RunRefusal.NO_SUCH_CREATURE)

    def _follow_battle(self) -> None:
        if self.battle.winner == PLAYER:
            self.phase = Phase.WON if self.stage == self.catalogue.last_stage else Phase.CLEARED
        else:
            self.phase = Phase.LOST if self.battle.winner else Phase.BATTLE
