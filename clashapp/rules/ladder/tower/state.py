"""Where a climb of the Tower stands, and what follows from that."""

from dataclasses import dataclass, field
from enum import StrEnum

from clashapp.rules.checks import require, require_known, require_range
from clashapp.rules.deckplay.enemy import BaseEnemy
from clashapp.rules.ladder.fight import LadderFight
from clashapp.rules.ladder.tower import floors
from clashapp.rules.ladder.tower.floors import FLOORS, LANES, MIDDLE, Room
from clashapp.rules.ladder.tower.rows import (
    CHILL,
    EXPOSED,
    EXPOSED_PERCENT,
    MIGHT,
    POISON,
    Card,
    EnemyType,
    Move,
    TowerCatalogue,
)

STARTING_HP = 50
LARGEST_HAND = 6
SMALLEST_DECK, LARGEST_DECK = 5, 200
OFFER_COUNT = 3
# From this turn of a fight, the ceiling takes this much HP, and twice as much in each next turn.
COLLAPSE_TURN, COLLAPSE_DAMAGE = 12, 5


class Phase(StrEnum):
    MAP = "map"
    FIGHT = "player"
    RELIC = "relic"
    REWARD = "reward"
    REST = "rest"
    TRADER = "trader"
    WON = "won"
    LOST = "lost"


@dataclass
class Enemy(BaseEnemy):
    STATUS_IDS = (MIGHT, POISON, EXPOSED, CHILL)

    id: str


@dataclass(kw_only=True)
class TowerState(LadderFight):
    # Between fights it has no HP.
    enemy: Enemy
    rooms: list[list[Room]]
    deck: list[str]
    # The floor that was last entered. The gate is 0.
    floor: int = 0
    # The door taken on each floor, of which only the first `floor` count.
    way: list[int] = field(default_factory=lambda: [0] * FLOORS)
    hp: int = STARTING_HP
    max_hp: int = STARTING_HP
    relics: list[str] = field(default_factory=list)
    has_risen: bool = False
    health_points: int = 0
    speed_points: int = 0

    # What the room still holds.
    relic_offers: list[str] = field(default_factory=list)
    offers: list[str] = field(default_factory=list)
    trading: bool = False
    resting: bool = False

    # These start afresh in each fight.
    echo: int = 0
    cards_played: int = 0
    # Played cards wait here until the turn ends, so that no turn is endless.
    played_pile: list[str] = field(default_factory=list)
    powers: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        catalogue = self.catalogue
        require_range("floor", self.floor, 0, FLOORS)
        require(len(self.rooms) == len(self.way) == FLOORS, f"the Tower has {FLOORS} floors")
        for rooms, door in zip(self.rooms, self.way, strict=True):
            require(len(rooms) in (1, LANES), f"a floor has 1 room or {LANES}")
            require_range("door", door, 0, len(rooms) - 1)
            require_known("enemy", (room.enemy for room in rooms if room.enemy), catalogue.enemies)
            require_known("relic", (room.relic for room in rooms if room.relic), catalogue.relics)
        require_known("enemy", [self.enemy.id], catalogue.enemies)
        super().__post_init__()
        require(self.floor > 0 or not self.enemy.hp, "there is no fight at the gate")
        require_range("enemy_turns", self.enemy_turns, 0, COLLAPSE_TURN + 60)
        for name in ("echo", "cards_played", "health_points", "speed_points"):
            require_range(name, getattr(self, name), 0)
        self._check_cards()
        require_known("relic", self.relics + self.relic_offers, catalogue.relics)
        require_range("relic offers", len(self.relic_offers), 0, OFFER_COUNT)
        held = self.relics + self.relic_offers
        require(len(set(held)) == len(held), "each relic exists once")

    def _check_cards(self) -> None:
        in_play = self.all_cards() + self.played_pile + self.powers
        require_known("card", self.deck + in_play + self.offers, self.catalogue.cards)
        require_range("cards in the deck", len(self.deck), 1, LARGEST_DECK)
        require_range("cards in play", len(in_play), 0, 2 * LARGEST_DECK)
        require_range("cards in hand", len(self.hand), 0, LARGEST_HAND)
        require_range("offers", len(self.offers), 0, OFFER_COUNT)
        require(all(self.card(card).power for card in self.powers), "only a power stays in play")

    @property
    def catalogue(self) -> TowerCatalogue:
        raise NotImplementedError

    @property
    def phase(self) -> Phase:
        if not self.hp:
            return Phase.LOST
        if self.enemy.hp:
            return Phase.FIGHT
        if self.relic_offers:
            return Phase.RELIC
        if self.offers:
            return Phase.REWARD
        if self.trading:
            return Phase.TRADER
        if self.resting:
            return Phase.REST
        return Phase.WON if self.floor == FLOORS else Phase.MAP

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    @property
    def room(self) -> Room:
        return self.rooms[self.floor - 1][self.way[self.floor - 1]]

    @property
    def lane(self) -> int:
        at = self.floor - 1
        return floors.lane_of(self.rooms[at], self.way[at]) if self.floor else MIDDLE

    @property
    def doors(self) -> list[int]:
        """The rooms of the next floor that the player can enter now."""
        is_free = self.phase is Phase.MAP
        return floors.doors_from(self.lane, self.rooms[self.floor]) if is_free else []

    @property
    def enemy_type(self) -> EnemyType:
        return self.catalogue.enemies[self.enemy.id]

    @property
    def enemy_max_hp(self) -> int:
        return self.enemy_type.hp

    @property
    def enemy_move(self) -> Move:
        pattern = self.enemy_type.pattern
        return pattern[self.enemy_turns % len(pattern)]

    @property
    def collapse(self) -> int:
        """The HP that the ceiling will take when this turn ends."""
        overdue = self.enemy_turns + 1 - COLLAPSE_TURN
        return COLLAPSE_DAMAGE << overdue if overdue >= 0 else 0

    def card(self, card_id: str) -> Card:
        return self.catalogue.cards[card_id]

    def levels(self) -> dict[str, int]:
        """Of every status, the player's and the enemy's."""
        statuses = self.catalogue.statuses.items()
        return {
            key: getattr(self, key) if s.is_players else self.stacks(key) for key, s in statuses
        }

    def damage_of(self, card: Card) -> int:
        """What each of the card's hits would deal now, once it has given its own strength."""
        damage = card.damage + self.strength + card.strength
        if card.bonus:
            damage += card.amount * card.bonus.count(self)
        return damage * (100 + EXPOSED_PERCENT) // 100 if self.stacks(EXPOSED) else damage
