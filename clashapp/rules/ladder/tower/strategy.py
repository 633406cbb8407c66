"""How the good player chooses between fights: its way, its cards, its purchases and its rests."""

from dataclasses import dataclass

from clashapp.rules.ladder.rows import HEX
from clashapp.rules.ladder.tower import floors
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.commands import Command, Verb
from clashapp.rules.ladder.tower.dealings import FAVOUR_VERBS
from clashapp.rules.ladder.tower.floors import Room, RoomKind
from clashapp.rules.ladder.tower.rows import Consequence, Option, Rarity, School
from clashapp.rules.ladder.tower.state import SMALLEST_DECK, Phase, Ware

# A card with a lower rating is left. The bar rises with each card of the deck.
WORTH_TAKING, FOR_EACH_CARD = 3.4, 0.12
FLOORS_AHEAD = 4
# All other worths are in points of a card's rating above that bar.
GOLD, UPGRADE, REMOVAL, POTION = 1 / 26, 2.2, 2.2, 0.9
LEAVE = Command(Verb.LEAVE)


@dataclass(frozen=True)
class Strategy:
    # With one, it takes no card of its hero's other two builds.
    build: School | None = None
    # How much more it dislikes a fight, and twice that an elite.
    dread: float = 0

    def choose(self, climb: Climb) -> Command:
        match climb.phase:
            case Phase.MAP:
                return Command(Verb.ENTER, max(climb.doors, key=lambda d: self._prospect(climb, d)))
            case Phase.RELIC:
                return _best([self._relic(climb, key) for key in climb.relic_offers], -99)
            case Phase.REWARD:
                return _best([self._card(climb, key) for key in climb.offers], 0)
            case Phase.EVENT:
                options = climb.catalogue.dilemmas[climb.dilemma].options
                return _best([self._option(climb, option) for option in options], -99)
            case Phase.FAVOUR:
                return self._change(climb, FAVOUR_VERBS[climb.favour])
            case Phase.REST:
                return self._rest(climb)
        return self._trade(climb)

    def _prospect(self, climb: Climb, door: int, ahead: int = 0, health: float = -1) -> float:
        """What a room is worth, with the best of the ways that it leads to."""
        floor = climb.floor + ahead
        rooms, health = climb.rooms[floor], climb.hp / climb.max_hp if health < 0 else health
        value, health = self._room(climb, rooms[door], health)
        if ahead + 1 == FLOORS_AHEAD or rooms[door].kind is RoomKind.BOSS:
            return value + (14 if rooms[door].enemy else 9) * min(health + 0.1, 0.9)
        onward = floors.doors_from(floors.lane_of(rooms, door), climb.rooms[floor + 1])
        return value + max(self._prospect(climb, each, ahead + 1, health) for each in onward)

    def _room(self, climb: Climb, room: Room, health: float) -> tuple[float, float]:
        """Its worth, and the share of the HP that may be left after it."""
        match room.kind:
            case RoomKind.ELITE:
                risk = 40 * max(0, 0.62 - health) + 2 * self.dread
                return self._relic(climb, room.relic) + 5.5 - risk, max(0, health - 0.2)
            case RoomKind.FIGHT:
                return 5 - 30 * max(0, 0.3 - health) - self.dread, max(0, health - 0.11)
            case RoomKind.REST:
                return (0, health + 0.35) if health < 0.65 else (UPGRADE, health)
            case RoomKind.TRADER:
                return (min(climb.gold, 260) - 40) * GOLD * 0.7 if climb.gold else UPGRADE, health
            case RoomKind.UNKNOWN:
                return 1.6, health
        return 0, health

    def _kin(self, climb: Climb, school: School | None) -> float:
        """How much the deck and the relics lean to this school."""
        if not school:
            return 1.5
        cards = sum(climb.card(card).school is school for card in climb.deck)
        relics = sum(climb.catalogue.relics[relic].school is school for relic in climb.relics)
        return min(6, cards + relics)

    def _rating(self, climb: Climb, name: str) -> float:
        card = climb.card(name)
        is_payoff = bool(card.bonus or card.block_bonus or card.action or card.power)
        return (
            card.rating + (0.3 + 0.2 * is_payoff) * self._kin(climb, card.school) - 0.6 * is_payoff
        )

    def _card(self, climb: Climb, name: str) -> float:
        card, deck = climb.card(name), [*map(climb.card, climb.deck)]
        if self.build and card.school not in (None, self.build):
            return -9
        copies = sum(owned.base_id == card.base_id for owned in deck)
        blocks = sum(owned.block > 0 for owned in deck) / len(deck)
        need = 8 * (0.38 - blocks) * (card.block > 0)
        bar = WORTH_TAKING + FOR_EACH_CARD * len(deck)
        return self._rating(climb, name) + 1.6 * card.is_upgraded + need - 0.6 * copies - bar

    def _relic(self, climb: Climb, key: str) -> float:
        relic = climb.catalogue.relics[key]
        kin = 0.6 * (self._kin(climb, relic.school) - 4) if relic.school else 0
        return relic.rating + relic.fit(climb) + kin

    def _option(self, climb: Climb, option: Option) -> float:
        def worth(what: Consequence) -> float:
            healed = min(what.hp, climb.max_hp - climb.hp)
            cards = {None: 0, Rarity.COMMON: 1, Rarity.UNCOMMON: 2, Rarity.RARE: 3.5}[what.cards]
            gains = 5.5 * (what.relics - what.gives_relics) + UPGRADE * 0.7 * what.upgrades
            gains += POTION * (what.potions - what.gives_potions) + 2.4 * bool(what.favour) + cards
            hp = healed * (0.42 - 0.3 * climb.hp / climb.max_hp) + 0.3 * what.max_hp
            return gains + hp + GOLD * what.gold - 2.6 * what.hexes - 0.3 * what.forgets

        lucky = option.chance / 100
        value = lucky * worth(option.consequence) + (1 - lucky) * worth(option.otherwise)
        return value if climb.can_afford(option) else -98

    def _change(self, climb: Climb, verb: Verb) -> Command:
        """It upgrades or copies its best card, and removes its worst."""
        deck = climb.deck
        if verb is Verb.REMOVE:
            worst = min(deck, key=lambda key: -9 if key == HEX else self._rating(climb, key))
            is_poor = len(deck) > SMALLEST_DECK and climb.card(worst).rating <= 2
            return Command(verb, deck.index(worst)) if is_poor else LEAVE
        open_to_it = [key for key in deck if verb is Verb.COPY or key in climb.catalogue.upgrades]
        best = max(open_to_it, key=lambda key: self._rating(climb, key), default=None)
        return Command(verb, deck.index(best)) if best else LEAVE

    def _rest(self, climb: Climb) -> Command:
        is_before_boss = not (climb.floor + 1) % climb.catalogue.floors_in_act
        if climb.sleep_hp >= (12 if is_before_boss else 18) or climb.hp < climb.sleep_hp * 2:
            return Command(Verb.SLEEP)
        upgrade = LEAVE if climb.catalogue.is_first else self._change(climb, Verb.UPGRADE)
        return Command(Verb.TRAIN) if upgrade is LEAVE else upgrade

    def _trade(self, climb: Climb) -> Command:
        def deal(index: int, ware: Ware) -> tuple[float, Command]:
            if verb := FAVOUR_VERBS.get(ware.kind):
                order = self._change(climb, verb)
                return (REMOVAL if verb is Verb.REMOVE else UPGRADE) * (order is not LEAVE), order
            if ware.kind == "potion":
                return POTION * climb.has_room_for_potion, Command(Verb.TAKE, index)
            worth = self._card if ware.kind == "card" else self._relic
            return worth(climb, ware.id), Command(Verb.TAKE, index)

        if not climb.wares:
            return self._change(climb, Verb.UPGRADE)
        offers = [
            (worth / max(1, climb.price_of(ware)), order)
            for index, ware in enumerate(climb.wares)
            if not ware.is_sold and climb.price_of(ware) <= climb.gold
            for worth, order in [deal(index, ware)]
        ]
        for_each_coin, order = max(offers, default=(0, LEAVE))
        return order if for_each_coin > GOLD / 2 else LEAVE


def _best(worths: list[float], least: float) -> Command:
    return Command(Verb.TAKE, worths.index(max(worths))) if max(worths) > least else LEAVE
