"""A League run: nine battles, with a fork, a stop and a camp between each and the next."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import Any, Self

from clashapp.rules.checks import allow, require, require_known, require_range
from clashapp.rules.pocket.battle import ACTIONS, PLAYER, Move, numbered_moves
from clashapp.rules.pocket.league import gifts, route
from clashapp.rules.pocket.league.battle import LeagueBattle
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.contents import LeagueCatalogue
from clashapp.rules.pocket.league.creature import LEARNED, LeagueCreature
from clashapp.rules.pocket.league.events import Events, Evolved, Received
from clashapp.rules.pocket.league.gifts import Holdings, Target
from clashapp.rules.pocket.league.habits import HABITS, WILD, Habit
from clashapp.rules.pocket.league.offers import Dilemma, Offer, Reward, Stop
from clashapp.rules.pocket.league.party import HEALS, MOST_HEALS, Party
from clashapp.rules.pocket.league.rows import Leader
from clashapp.rules.pocket.league.stock import Stock, as_recruit, first_camp
from clashapp.rules.pocket.species import SQUAD_SIZE
from clashapp.rules.replay import Command
from clashapp.rules.rng import MASK, Rng

COINS_FOR_A_WIN = 35
# A command gives a move as its place here.
MOVES: tuple[Move, ...] = (*ACTIONS, "signature", *range(SQUAD_SIZE), *LEARNED)


class Phase(Enum):
    READY = "ready"
    BATTLE = "battle"
    CLEARED = "cleared"
    # At any `Stop`.
    CAMP = "camp"
    WON = "won"
    LOST = "lost"


class Step(IntEnum):
    """The first number of a command. Replays store these."""

    ROUND = 0
    REPLACE = 1
    FIGHT = 2
    MOVE_ON = 3
    # Replays of the first rules have these three in place of TAKE.
    REST = 4
    TRAIN = 5
    RECRUIT = 6
    TAKE = 7
    TRAVEL = 8


class RunRefusal(Enum):
    NOT_NOW = auto()
    NO_SUCH_CREATURE = auto()
    NO_SUCH_CHOICE = auto()


@dataclass(slots=True)
class LeagueRun:
    seed: int
    # Between battles it is the next one, and holds the squad as it will enter it.
    battle: LeagueBattle
    stage: int = 0
    phase: Phase = Phase.READY
    # The rounds of all the run's battles together.
    rounds: int = 0
    tier: int = 0
    # The path that was taken to each stage.
    way: list[int] = field(default_factory=list)
    stop: Stop = Stop.CAMP
    offers: list[Offer] = field(default_factory=list)
    coins: int = 0
    # The squad's Heals in each battle.
    heals: int = HEALS
    # The creatures that stood at the end of each won battle, added up.
    survivors: int = 0
    # The families that have joined on the road.
    recruited: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        catalogue = self.catalogue
        require_range("seed", self.seed, 0, MASK)
        is_on_road = self.phase is Phase.CAMP or self.battle.is_wild
        require_range("stage", self.stage, int(is_on_road), catalogue.last_stage)
        require_range("tier", self.tier, 0, len(catalogue.tiers) - 1)
        require_range("heals", self.heals, 0, MOST_HEALS)
        for figure in (self.rounds, self.coins, self.survivors, *self.way):
            require_range("a count", figure, 0, 1_000_000)
        require_known("species", self.recruited, catalogue.families)
        require(self.stop is Stop.CAMP or not catalogue.is_first, "these rules have only camps")
        for offer in self.offers:
            gifts.check(catalogue, offer)
        if self.phase in (Phase.READY, Phase.CAMP):
            is_standing = all(creature.hp for creature in self.team)
            require(is_standing and not self.battle.winner, "the battle has not begun")
        else:
            self._follow_battle()
        if self.phase is not Phase.CAMP:
            self.offers = []
        elif not self.offers or (self.dilemma and len(self.offers) != len(self.dilemma.labels)):
            self.offers = self._draw_offers()

    @classmethod
    def start(cls, seed: int, species: list[str], rules: int | None = None, tier: int = 0) -> Self:
        """Each starter knows one move, if the rules have any."""
        catalogue, seed = CATALOGUES.or_newest(rules), seed & MASK
        require_known("species", species, catalogue.families)
        team = [route.drawn(catalogue, Rng.seeded(seed, key), key, 1, moves=1) for key in species]
        return cls.before_battle(catalogue, seed, team, tier=tier)

    @classmethod
    def before_battle(
        cls, catalogue: LeagueCatalogue, seed: int, team: list[LeagueCreature], **rest: Any
    ) -> Self:
        unopposed = LeagueBattle(
            Party(team), Party(team), Rng.seeded(seed), rules=catalogue.version
        )
        run = cls(seed, unopposed, **rest)
        run.set_battle(team)
        return run

    @property
    def catalogue(self) -> LeagueCatalogue:
        return CATALOGUES[self.battle.rules]

    @property
    def paths(self) -> tuple[route.Path, ...]:
        """Those that lead to the present stage."""
        return route.forks(self.catalogue, self.seed, tuple(self.way))[self.stage]

    @property
    def road(self) -> list[route.Path]:
        """The path to each stage. Those beyond a fork that is yet to come may change."""
        forks = route.forks(self.catalogue, self.seed, way := tuple(self.way))
        return [route.taken(paths, way, stage) for stage, paths in enumerate(forks)]

    @property
    def leader(self) -> Leader:
        return route.taken(self.paths, tuple(self.way), self.stage).leader

    @property
    def habit(self) -> Habit:
        return WILD if self.battle.is_wild else HABITS[self.leader.habit]

    @property
    def dilemma(self) -> Dilemma | None:
        is_at_one = self.phase is Phase.CAMP and self.stop is Stop.EVENT
        return route.dilemma(self.catalogue, self.seed, self.stage) if is_at_one else None

    @property
    def team(self) -> list[LeagueCreature]:
        return self.battle.player.team

    @property
    def holdings(self) -> Holdings:
        return Holdings(self.team, self.coins, self.heals)

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    @property
    def is_at_fork(self) -> bool:
        return self.phase is Phase.CAMP and self.stop is Stop.FORK

    @property
    def badges(self) -> int:
        return self.stage + (self.phase in (Phase.CLEARED, Phase.WON) and not self.battle.is_wild)

    def party_of(self, leader: Leader, stage: int | None = None) -> Party:
        stage, tier = self.stage if stage is None else stage, self.catalogue.tiers[self.tier]
        return route.trainers_party(self.catalogue, self.seed, stage, leader, tier)

    def leader_move(self) -> Move:
        """The trainer's move. Its generator is made anew each round, so a save need not hold it."""
        who = "wild" if self.battle.is_wild else "trainer"
        rng = Rng.seeded(self.seed, f"{who} {self.stage} {self.battle.round}")
        odds = self.habit.odds(self.battle)
        return list(odds)[rng.weighted(list(odds.values()))]

    def command_for(self, move: Move) -> Command:
        """The player's move, with the trainer's answer to the battle as it stands."""
        if self.battle.awaits_replacement and isinstance(move, int):
            return [Step.REPLACE, move]
        return [Step.ROUND, MOVES.index(move), MOVES.index(self.leader_move())]

    def obey(self, command: Command) -> Events:
        match command, self.catalogue.is_first:
            case [Step.ROUND, *moves], _:
                return self.play_round(*numbered_moves(MOVES, moves))
            case [Step.REPLACE, slot], _:
                self._allow(Phase.BATTLE)
                return self.battle.replace(slot)
            case [Step.FIGHT, lead], _:
                return self.fight(lead)
            case [Step.MOVE_ON], _:
                return self.move_on()
            case [Step.TRAVEL, path], _:
                return self.travel(path)
            case [Step.TAKE, index, slot, place], _:
                return self.take(index, Target(slot, place))
            case [Step.REST], True:
                return self.take(0, Target())
            case [Step.TRAIN, slot], True:
                return self.take(1, Target(slot))
            case [Step.RECRUIT, index, slot], True if index >= 0:
                return self.take(2 + index, Target(slot))
        raise ValueError("there is no such command")

    def lead_with(self, slot: int) -> None:
        self._allow(Phase.READY, Phase.CAMP, slot=slot)
        self.battle.player.active = slot

    def fight(self, lead: int) -> Events:
        self._allow(Phase.READY, slot=lead)
        self.battle.player.active, self.phase = lead, Phase.BATTLE
        return []

    def play_round(self, player_move: Move, enemy_move: Move) -> Events:
        self._allow(Phase.BATTLE)
        events = self.battle.play_round(player_move, enemy_move)
        self.rounds += not self.battle.is_wild
        self._follow_battle()
        self.survivors += self.battle.player.left * (self.badges > self.stage)
        return events

    def move_on(self) -> Events:
        """Leaves a battle that is over, or a stop with what it still offers."""
        self._allow(Phase.CLEARED, Phase.CAMP)
        if self.phase is Phase.CAMP:
            allow(self.stop is not Stop.FORK, RunRefusal.NOT_NOW)
            self._leave_stop()
            return []
        before, catalogue, battle = self.team, self.catalogue, self.battle
        kept = catalogue.tiers[self.tier].wounds_kept
        if battle.is_wild:
            self.set_battle([each.renewed(each.wounds * kept // 100) for each in before])
            self._arrive(Stop.WILD if battle.winner == PLAYER else Stop.CAMP)
            return []
        self.stage, self.coins = self.stage + 1, self.coins + COINS_FOR_A_WIN
        levels = catalogue.levels_for_a_win
        self.set_battle([c.renewed(c.wounds * kept // 100, level=c.level + levels) for c in before])
        self._arrive(Stop.CAMP if catalogue.is_first else Stop.FORK)
        return self._evolutions(before)

    def travel(self, path: int) -> Events:
        allow(self.is_at_fork, RunRefusal.NOT_NOW)
        allow(0 <= path < len(self.paths), RunRefusal.NO_SUCH_CHOICE)
        self.way = [*(self.way + [0] * self.stage)[: self.stage], path]
        stop = self.paths[path].stop
        self.set_battle(self.team, is_wild=stop is Stop.WILD)
        if stop is Stop.WILD:
            self.phase, self.stop = Phase.READY, stop
        else:
            self._arrive(stop)
        return []

    def take(self, index: int, target: Target) -> Events:
        self._allow(Phase.CAMP)
        allow(0 <= index < len(self.offers), RunRefusal.NO_SUCH_CHOICE)
        offer, before = self.offers[index], self.team
        allow(target in self.holdings.targets(offer), RunRefusal.NO_SUCH_CHOICE)
        is_lucky = Rng.seeded(self.seed, f"luck {self.stage}").percent(offer.chance)
        given = offer.gifts if is_lucky else offer.otherwise
        after = self.holdings.given(given, target)
        self.battle.player.team, self.coins = after.team, after.coins
        self.heals = self.battle.player.heals = after.heals
        if recruits := any(gift.kind is Reward.RECRUIT for gift in given):
            self.recruited = [*dict.fromkeys([*self.recruited, self.team[target.slot].kind.family])]
        self.offers = [*self.offers[:index], *self.offers[index + 1 :]]
        if self.stop is not Stop.TRADER or not self.offers:
            self._leave_stop()
        return [
            Received(given, target.slot, is_lucky),
            *([] if recruits else self._evolutions(before)),
        ]

    def _evolutions(self, before: list[LeagueCreature]) -> Events:
        pairs = enumerate(zip(before, self.team, strict=True))
        return [Evolved(slot, old.id, new.id) for slot, (old, new) in pairs if old.id != new.id]

    def set_battle(self, team: list[LeagueCreature], is_wild: bool = False) -> None:
        """The present stage's battle, before its first round."""
        catalogue, seed, stage = self.catalogue, self.seed, self.stage
        rng, rivals = Rng.seeded(seed, f"battle {stage}"), self.party_of(self.leader)
        if is_wild:
            rng = Rng.seeded(seed, f"wild battle {stage}")
            rivals = Party([route.wild_creature(catalogue, seed, stage)], heals=0)
        rng = self.battle.rng if catalogue.is_first else rng
        own = Party(team, heals=0 if is_wild else self.heals)
        self.battle = LeagueBattle(own, rivals, rng, rules=catalogue.version, is_wild=is_wild)

    def _arrive(self, stop: Stop) -> None:
        self.phase, self.stop = Phase.CAMP, stop
        self.offers = self._draw_offers()

    def _leave_stop(self) -> None:
        if self.stop is Stop.CAMP:
            self.phase, self.offers = Phase.READY, []
        else:
            self._arrive(Stop.CAMP)

    def _draw_offers(self) -> list[Offer]:
        catalogue, stage = self.catalogue, self.stage
        beaten = self.party_of(self.road[stage - 1].leader, stage - 1).team
        if catalogue.is_first:
            return first_camp(beaten)
        rng, is_camp = Rng.seeded(self.seed, f"{self.stop} {stage}"), self.stop is Stop.CAMP
        strangers = [each.kind.family for each in beaten] if is_camp else catalogue.families
        stock = Stock(catalogue, self.holdings, rng, strangers)
        match self.stop:
            case Stop.CAMP:
                return stock.camp(catalogue.tiers[self.tier].camp_offers)
            case Stop.TRADER:
                return stock.trader()
            case Stop.HEALER:
                return [*catalogue.healer]
            case Stop.WILD:
                return [Offer([as_recruit(route.wild_creature(catalogue, self.seed, stage))])]
        return [*map(stock.named, self.dilemma.offers)] if self.dilemma else []

    def _allow(self, *phases: Phase, slot: int = 0) -> None:
        allow(self.phase in phases, RunRefusal.NOT_NOW)
        allow(0 <= slot < len(self.team), RunRefusal.NO_SUCH_CREATURE)

    def _follow_battle(self) -> None:
        if not self.battle.winner:
            self.phase = Phase.BATTLE
        elif self.battle.is_wild:
            self.phase = Phase.CLEARED
        elif self.battle.winner == PLAYER:
            self.phase = Phase.WON if self.stage == self.catalogue.last_stage else Phase.CLEARED
        else:
            self.phase = Phase.LOST
