"""One climb of the Tower, and the commands that change it."""

from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from typing import NamedTuple, Self

from clashapp.rules.checks import allow
from clashapp.rules.deckplay.events import Event, RunLost
from clashapp.rules.ladder.events import EnemyDefeated
from clashapp.rules.ladder.tower import floors, scoring
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.events import CardRemoved, CardTaken, RelicFound, RoomEntered
from clashapp.rules.ladder.tower.fight import Fight
from clashapp.rules.ladder.tower.floors import FLOORS, RoomKind
from clashapp.rules.ladder.tower.moments import RelicIsFound
from clashapp.rules.ladder.tower.rows import TowerCatalogue
from clashapp.rules.ladder.tower.state import OFFER_COUNT, SMALLEST_DECK, Enemy, Phase
from clashapp.rules.rng import MASK, Rng

# Shares of the maximum HP.
SLEEP_PERCENT, BOSS_HEAL_PERCENT = 35, 60
TRAINING_HP = 6
# The chance that an offered card is upgraded, in each act.
UPGRADED_PERCENT = (0, 20, 40)


class Verb(IntEnum):
    """Replays store these numbers."""

    ENTER = 0
    PLAY = 1
    END_TURN = 2
    TAKE = 3
    LEAVE = 4
    SLEEP = 5
    TRAIN = 6
    UPGRADE = 7
    REMOVE = 8


class Command(NamedTuple):
    verb: Verb
    # The index of a door, a card in hand, an offer or a card in the deck.
    target: int = 0


class Refusal(Enum):
    NOT_NOW = auto()
    NO_SUCH_CHOICE = auto()
    TOO_LITTLE_ENERGY = auto()
    ALREADY_UPGRADED = auto()
    DECK_TOO_SMALL = auto()


class Climb(Fight):
    @classmethod
    def start(cls, seed: int, relics: Sequence[str] = (), rules: int | None = None) -> Self:
        seed, catalogue = seed & MASK, CATALOGUES.or_newest(rules)
        climb = cls(
            hand=[],
            draw_pile=[],
            discard_pile=[],
            seed=seed,
            rules=catalogue.version,
            rng=Rng.seeded(seed),
            enemy=Enemy(0, next(iter(catalogue.enemies))),
            rooms=floors.build(catalogue, seed, relics),
            deck=list(catalogue.starting_deck),
        )
        for relic in relics:
            climb._find(relic)
        return climb

    @property
    def catalogue(self) -> TowerCatalogue:
        return CATALOGUES[self.rules]

    @property
    def sleep_hp(self) -> int:
        return min(self.max_hp * SLEEP_PERCENT // 100, self.max_hp - self.hp)

    def obey(self, command: Sequence[int]) -> list[Event]:
        number, target = command
        verb = Verb(number)
        match self.phase, verb:
            case Phase.MAP, Verb.ENTER:
                return self._enter(target)
            case Phase.FIGHT, Verb.PLAY:
                return self._play(target)
            case Phase.FIGHT, Verb.END_TURN:
                return self._pass_turn() + self._settle()
            case Phase.RELIC, Verb.TAKE:
                relic = _chosen(self.relic_offers, target)
                self.relic_offers = []
                self._offer_cards()
                return self._find(relic)
            case Phase.REWARD, Verb.TAKE:
                self.deck.append(_chosen(self.offers, target))
                self.offers = []
                return [CardTaken(self.deck[-1])]
            case Phase.REWARD | Phase.TRADER, Verb.LEAVE:
                self.offers, self.trading = [], False
                return []
            case Phase.REST, Verb.SLEEP | Verb.TRAIN:
                self.resting = False
                sleeps = verb is Verb.SLEEP
                return self.heal(self.sleep_hp) if sleeps else self.gain_max_hp(TRAINING_HP)
            case _:
                is_trade = self.phase is Phase.TRADER and verb in (Verb.UPGRADE, Verb.REMOVE)
                allow(is_trade, Refusal.NOT_NOW)
                return self._trade(verb, target)

    def _enter(self, door: int) -> list[Event]:
        allow(door in self.doors, Refusal.NO_SUCH_CHOICE)
        self.way[self.floor] = door
        self.floor += 1
        # Each floor has its own generator, so that players of one seed meet the same Tower.
        self.rng = self._rng_for("shuffles")
        if self.room.enemy:
            return [RoomEntered(), *self.start_fight(self.room.enemy), *self._settle()]
        self.score += scoring.FLOOR_POINTS
        self.resting = self.room.kind is RoomKind.REST
        self.trading = not self.resting
        return [RoomEntered()]

    def _play(self, index: int) -> list[Event]:
        allow(self.card(_chosen(self.hand, index)).cost <= self.energy, Refusal.TOO_LITTLE_ENERGY)
        events = self.play_card(index)
        if self.both_stand and not self.can_play:
            events += self._pass_turn()
        return events + self._settle()

    def _pass_turn(self) -> list[Event]:
        events = self.end_turn()
        return events + self.start_turn() if self.both_stand else events

    def _trade(self, verb: Verb, index: int) -> list[Event]:
        card = _chosen(self.deck, index)
        if verb is Verb.UPGRADE:
            allow(card in self.catalogue.upgrades, Refusal.ALREADY_UPGRADED)
            done: Event = self.upgrade_card(index)
        else:
            allow(len(self.deck) > SMALLEST_DECK, Refusal.DECK_TOO_SMALL)
            done = CardRemoved(self.deck.pop(index))
        self.trading = False
        return [done]

    def _settle(self) -> list[Event]:
        """Ends the run or the fight, if either side has fallen."""
        if not self.hp:
            self.stored_energy = 0
            return [RunLost()]
        if self.enemy.hp:
            return []
        is_boss = self.room.kind is RoomKind.BOSS
        speed = scoring.for_speed(self.enemy_turns + 1)
        health = scoring.HP_POINTS * self.hp * is_boss
        points = scoring.FLOOR_POINTS + speed + health
        self.score += points
        self.speed_points += speed
        self.health_points += health
        self.reset_figures()
        return [EnemyDefeated(points), *(self._give_rewards() if self.floor < FLOORS else [])]

    def _give_rewards(self) -> list[Event]:
        is_boss = self.room.kind is RoomKind.BOSS
        events = self.win_fight(BOSS_HEAL_PERCENT * is_boss)
        if is_boss:
            above = [room.relic for rooms in self.rooms[self.floor :] for room in rooms]
            taken = self.relics + above
            relics = self._rng_for("relics").shuffled(list(self.catalogue.relics))
            self.relic_offers = [relic for relic in relics if relic not in taken][:OFFER_COUNT]
        elif self.room.relic and self.room.relic not in self.relics:
            self.relic_offers = [self.room.relic]
        if not self.relic_offers:
            self._offer_cards()
        return events

    def _offer_cards(self) -> None:
        rng, chance = self._rng_for("offers"), UPGRADED_PERCENT[floors.act_of(self.floor)]
        cards = rng.shuffled(self.catalogue.rewards)[:OFFER_COUNT]
        upgrades = self.catalogue.upgrades
        self.offers = [upgrades[card] if rng.percent(chance) else card for card in cards]

    def _find(self, relic_id: str) -> list[Event]:
        relic = self.catalogue.relics[relic_id]
        self.relics.append(relic_id)
        self.gather_effects()
        return [RelicFound(relic_id), *self.fire(relic, relic.amount, RelicIsFound())]

    def _rng_for(self, purpose: str) -> Rng:
        door = self.way[self.floor - 1]
        return Rng.seeded(self.seed, f"{purpose} {self.floor} {door}")


def _chosen(options: list[str], index: int) -> str:
    allow(0 <= index < len(options), Refusal.NO_SUCH_CHOICE)
    return options[index]
