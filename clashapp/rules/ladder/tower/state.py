"""Where a climb of the Tower stands, and what follows from that."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from clashapp.rules.checks import require, require_known, require_range
from clashapp.rules.deckplay.enemy import BaseEnemy
from clashapp.rules.ladder.fight import LadderFight
from clashapp.rules.ladder.tower import floors
from clashapp.rules.ladder.tower.contents import TowerCatalogue
from clashapp.rules.ladder.tower.floors import LARGEST_GROUP, MOST_LANES, Room
from clashapp.rules.ladder.tower.rows import (
    CHILL,
    EXPOSED,
    FUSE_TURNS,
    MIGHT,
    MOST_WISPS,
    POISON,
    Card,
    EnemyType,
    Hero,
    Move,
    Relic,
)

FIRST_HERO = "wren"
LARGEST_HAND = 6
SMALLEST_DECK, LARGEST_DECK = 5, 200
OFFER_COUNT, MOST_OFFERS = 3, 4
POTION_SLOTS, MOST_POTIONS = 3, 4
MOST_WARES = 12
# The falling ceiling takes this much HP, and twice as much in each next turn.
COLLAPSE_DAMAGE = 5
FAVOURS = ("upgrade", "remove", "copy")
# The player's statuses and counts that start afresh in each fight, beside the Ladder's.
FIGHT_COUNTS = (
    *("echo", "wisps", "bomb", "fuse", "dazed", "brittle"),
    *("cards_played", "cards_in_fight", "hp_payments", "wisps_spent", "hp_lost"),
)
POINTS = ("health_points", "speed_points", "fight_points", "ascension_points")


class Phase(StrEnum):
    MAP = "map"
    FIGHT = "player"
    RELIC = "relic"
    REWARD = "reward"
    REST = "rest"
    TRADER = "trader"
    EVENT = "event"
    # An event lets the player upgrade, remove or copy a card.
    FAVOUR = "favour"
    WON = "won"
    LOST = "lost"


@dataclass
class Enemy(BaseEnemy):
    STATUS_IDS = (MIGHT, POISON, EXPOSED, CHILL)

    id: str
    block: int = 0
    # Its twist that acts once has done so.
    risen: bool = False
    # How far ahead of the fight's turns it is in its pattern.
    offset: int = 0


@dataclass(frozen=True, slots=True)
class Ware:
    # "card", "relic", "potion", or the service "upgrade" or "remove", which has no id.
    kind: str
    id: str
    # Before any relic or ascension changes it.
    price: int
    is_sold: bool = False


@dataclass(kw_only=True)
class TowerState(LadderFight):
    # The target, which is also `enemies[target]`. Between fights it has no HP.
    enemy: Enemy
    enemies: list[Enemy] = field(default_factory=list)
    target: int = 0
    rooms: list[list[Room]]
    deck: list[str]
    hero: str = FIRST_HERO
    ascension: int = 0
    # The achievements that the player lacked when the run began, and so their cards and relics.
    locks: list[str] = field(default_factory=list)
    # The floor that was last entered. The gate is 0.
    floor: int = 0
    # The door taken on each floor, of which only the first `floor` count.
    way: list[int]
    gold: int = 0
    relics: list[str] = field(default_factory=list)
    potions: list[str] = field(default_factory=list)
    has_risen: bool = False
    dilemmas_met: int = 0
    removals: int = 0
    health_points: int = 0
    speed_points: int = 0
    fight_points: int = 0
    ascension_points: int = 0
    # What the room still holds.
    relic_offers: list[str] = field(default_factory=list)
    offers: list[str] = field(default_factory=list)
    trading: bool = False
    wares: list[Ware] = field(default_factory=list)
    resting: bool = False
    dilemma: str = ""
    favour: str = ""
    # These start afresh in each fight.
    echo: int = 0
    wisps: int = 0
    bomb: int = 0
    fuse: int = 0
    dazed: int = 0
    brittle: int = 0
    cards_played: int = 0
    cards_in_fight: int = 0
    hp_payments: int = 0
    wisps_spent: int = 0
    hp_lost: int = 0
    # Played cards wait here until the turn ends, so that no turn is endless.
    played_pile: list[str] = field(default_factory=list)
    # The cards that have left this fight.
    spent_pile: list[str] = field(default_factory=list)
    powers: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        catalogue = self.catalogue
        self.enemies = self.enemies or [self.enemy]
        require_range("enemies", len(self.enemies), 1, LARGEST_GROUP)
        require_range("target", self.target, 0, len(self.enemies) - 1)
        require(self.enemies[self.target] == self.enemy, "the enemy must be the target")
        self.enemies[self.target] = self.enemy
        require_known("enemy", (enemy.id for enemy in self.enemies), catalogue.enemies)
        require_known("hero", [self.hero], catalogue.heroes)
        require_known("lock", self.locks, catalogue.locks)
        require_range("ascension", self.ascension, 0, len(catalogue.ascensions))
        self._check_map()
        self._check_cards()
        self._check_room()
        self.gather_effects()
        super().__post_init__()
        for enemy in self.enemies:
            require_range("enemy hp", enemy.hp, 0, self.max_hp_of(enemy.id))
            require_range("an enemy's figure", min(enemy.block, enemy.offset), 0)
        require(self.floor > 0 or not self.is_opposed, "there is no fight at the gate")
        require_range("enemy_turns", self.enemy_turns, 0, catalogue.collapse_turn + 60)
        for name in (*FIGHT_COUNTS, *POINTS, "gold", "dilemmas_met", "removals"):
            require_range(name, getattr(self, name), 0)
        require_range("wisps", self.wisps, 0, MOST_WISPS)
        require_range("fuse", self.fuse, 0, FUSE_TURNS)
        self.find_target()

    def _check_map(self) -> None:
        catalogue = self.catalogue
        require_range("floor", self.floor, 0, top := catalogue.floors)
        require(len(self.rooms) == len(self.way) == top, f"the Tower has {top} floors")
        for rooms, door in zip(self.rooms, self.way, strict=True):
            require_range("rooms on a floor", len(rooms), 1, MOST_LANES)
            require_range("door", door, 0, len(rooms) - 1)
            require_known("enemy", (key for room in rooms for key in room.group), catalogue.enemies)
            require_known("relic", (room.relic for room in rooms if room.relic), catalogue.relics)
        for below, rooms in zip(self.rooms, self.rooms[1:], strict=False):
            lanes = (floors.lane_of(below, door) for door in range(len(below)))
            require(all(floors.doors_from(lane, rooms) for lane in lanes), "a room has no way up")

    def _check_cards(self) -> None:
        in_play = self.all_cards() + self.played_pile + self.powers
        cards = self.deck + in_play + self.offers + self.spent_pile
        require_known("card", cards, self.catalogue.cards)
        require_range("cards in the deck", len(self.deck), 1, LARGEST_DECK)
        require_range("cards in play", len(in_play), 0, 10 * LARGEST_DECK)
        require_range("cards in hand", len(self.hand), 0, LARGEST_HAND)
        require_range("offers", len(self.offers), 0, MOST_OFFERS)
        require(all(self.card(card).power for card in self.powers), "only a power stays in play")

    def _check_room(self) -> None:
        catalogue, held = self.catalogue, self.relics + self.relic_offers
        require_known("relic", held, catalogue.relics)
        require_range("relic offers", len(self.relic_offers), 0, OFFER_COUNT)
        require(len(set(held)) == len(held), "each relic exists once")
        require_known("potion", self.potions, catalogue.potions)
        require_range("potions", len(self.potions), 0, MOST_POTIONS)
        require_known("event", filter(None, [self.dilemma]), catalogue.dilemmas)
        require_known("favour", filter(None, [self.favour]), FAVOURS)
        require_range("wares", len(self.wares), 0, MOST_WARES)
        stock = {"card": catalogue.cards, "relic": catalogue.relics, "potion": catalogue.potions}
        for ware in self.wares:
            require_known("ware", [ware.kind], [*stock, "upgrade", "remove"])
            require_known(ware.kind, [ware.id], stock.get(ware.kind, [""]))
            require_range("price", ware.price, 0)

    @property
    def catalogue(self) -> TowerCatalogue:
        raise NotImplementedError

    def gather_effects(self) -> None:
        raise NotImplementedError

    def max_hp_of(self, enemy: str) -> int:
        raise NotImplementedError

    @property
    def enemy_block(self) -> int:
        return self.enemy.block

    @enemy_block.setter
    def enemy_block(self, block: int) -> None:
        self.enemy.block = block

    @property
    def enemy_risen(self) -> bool:
        return self.enemy.risen

    @enemy_risen.setter
    def enemy_risen(self, risen: bool) -> None:
        self.enemy.risen = risen

    @property
    def standing(self) -> list[int]:
        """The places of the enemies that are alive."""
        return [place for place, enemy in enumerate(self.enemies) if enemy.hp]

    @property
    def is_opposed(self) -> bool:
        return self.enemy.hp > 0 or any(enemy.hp for enemy in self.enemies)

    @property
    def goes_on(self) -> bool:
        return self.hp > 0 and self.is_opposed

    @property
    def phase(self) -> Phase:
        if not self.hp:
            return Phase.LOST
        if self.is_opposed:
            return Phase.FIGHT
        waiting = (
            (self.favour, Phase.FAVOUR),
            (self.relic_offers, Phase.RELIC),
            (self.offers, Phase.REWARD),
            (self.dilemma, Phase.EVENT),
            (self.trading, Phase.TRADER),
            (self.resting, Phase.REST),
            (self.floor == len(self.rooms), Phase.WON),
        )
        return next((phase for holds, phase in waiting if holds), Phase.MAP)

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    @property
    def act(self) -> int:
        return self.catalogue.act_of(self.floor)

    @property
    def room(self) -> Room:
        return self.rooms[self.floor - 1][self.way[self.floor - 1]]

    @property
    def lane(self) -> int | None:
        at = self.floor - 1
        return floors.lane_of(self.rooms[at], self.way[at]) if self.floor else None

    @property
    def doors(self) -> list[int]:
        """The rooms of the next floor that the player can enter now."""
        is_free = self.phase is Phase.MAP
        return floors.doors_from(self.lane, self.rooms[self.floor]) if is_free else []

    @property
    def hero_row(self) -> Hero:
        return self.catalogue.heroes[self.hero]

    @property
    def hand_size(self) -> int:
        return self.catalogue.hand_size

    @property
    def enemy_type(self) -> EnemyType:
        return self.catalogue.enemies[self.enemy.id]

    @property
    def enemy_max_hp(self) -> int:
        return self.max_hp_of(self.enemy.id)

    @property
    def enemy_move(self) -> Move:
        pattern = self.enemy_type.pattern
        return pattern[(self.enemy_turns + self.enemy.offset) % len(pattern)]

    def card(self, card_id: str) -> Card:
        return self.catalogue.cards[card_id]

    def relic(self, relic_id: str) -> Relic:
        """A hero's gift acts as one."""
        gift = self.hero_row.gift
        return gift if gift and gift.id == relic_id else self.catalogue.relics[relic_id]

    def aim(self, place: int) -> None:
        self.target, self.enemy = place, self.enemies[place]

    def find_target(self) -> None:
        """Turns from a fallen target to the first enemy that stands."""
        if not self.enemy.hp and (standing := self.standing):
            self.aim(standing[0])

    def clone(self) -> Self:
        clone = super().clone()
        clone.enemies = [clone.enemy if e is self.enemy else e.clone() for e in self.enemies]
        return clone

    def levels(self) -> dict[str, int]:
        """Of every status, the player's and the target's."""
        statuses = self.catalogue.statuses.items()
        return {
            key: getattr(self, key) if s.is_players else self.stacks(key) for key, s in statuses
        }
