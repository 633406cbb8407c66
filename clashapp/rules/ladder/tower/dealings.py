"""What a climb does between fights: it gains things, trades, and chooses in events."""

from dataclasses import replace

from clashapp.rules.checks import allow
from clashapp.rules.deckplay.events import Event
from clashapp.rules.ladder.rows import HEX
from clashapp.rules.ladder.tower import events as own
from clashapp.rules.ladder.tower import loot
from clashapp.rules.ladder.tower.commands import Refusal, Verb, chosen
from clashapp.rules.ladder.tower.events import Harm
from clashapp.rules.ladder.tower.fight import Fight
from clashapp.rules.ladder.tower.moments import RelicIsFound
from clashapp.rules.ladder.tower.rows import Consequence, Option
from clashapp.rules.ladder.tower.state import OFFER_COUNT, SMALLEST_DECK, Ware
from clashapp.rules.rng import Rng

FAVOUR_VERBS = {"upgrade": Verb.UPGRADE, "remove": Verb.REMOVE, "copy": Verb.COPY}


class Dealings(Fight):
    @property
    def has_room_for_potion(self) -> bool:
        return len(self.potions) < self.limits.potion_slots

    def price_of(self, ware: Ware) -> int:
        return ware.price * self.limits.price_percent // 100

    def can_afford(self, option: Option) -> bool:
        """No event kills, or takes what the player lacks."""
        return all(
            self.gold + each.gold >= 0
            and self.hp + each.hp > 0
            and self.max_hp + each.max_hp > 0
            and len(self.relics) >= each.gives_relics
            and len(self.potions) >= each.gives_potions
            and (not each.forgets or len(self.deck) - each.forgets >= SMALLEST_DECK)
            for each in (option.consequence, option.otherwise)
        )

    def rng_for(self, purpose: str) -> Rng:
        """Each room has its own generators, so that players of one seed meet the same Tower."""
        return Rng.seeded(self.seed, f"{purpose} {self.floor} {self.way[self.floor - 1]}")

    def find_relic(self, relic_id: str) -> list[Event]:
        relic = self.catalogue.relics[relic_id]
        self.relics.append(relic_id)
        self.gather_effects()
        return [own.RelicFound(relic_id), *self.fire(relic, relic.amount, RelicIsFound())]

    def find_potion(self, potion: str) -> list[Event]:
        if not self.has_room_for_potion:
            return []
        self.potions = [*self.potions, potion]
        return [own.PotionFound(potion)]

    def take_card(self, card: str) -> list[Event]:
        self.deck.append(card)
        return [own.CardTaken(card)]

    def change_card(self, verb: Verb, place: int) -> list[Event]:
        card = chosen(self.deck, place)
        if verb is Verb.UPGRADE:
            allow(card in self.catalogue.upgrades, Refusal.ALREADY_UPGRADED)
            return [self.upgrade_card(place)]
        if verb is Verb.COPY:
            return self.take_card(card)
        allow(len(self.deck) > SMALLEST_DECK, Refusal.DECK_TOO_SMALL)
        return [own.CardRemoved(self.deck.pop(place))]

    def buy(self, index: int) -> list[Event]:
        ware = chosen(self.wares, index)
        allow(ware.id, Refusal.NOT_NOW)
        self._check_purchase(ware)
        allow(ware.kind != "potion" or self.has_room_for_potion, Refusal.NO_ROOM_FOR_POTION)
        allow(ware.kind != "relic" or ware.id not in self.relics, Refusal.SOLD)
        gain = {"card": self.take_card, "relic": self.find_relic, "potion": self.find_potion}
        return self._pay(index) + gain[ware.kind](ware.id)

    def buy_service(self, verb: Verb, place: int) -> list[Event]:
        """A trader without stock does one for free, and that ends the visit."""
        if not self.wares:
            events, self.trading = self.change_card(verb, place), False
            return events
        indexes = [i for i, ware in enumerate(self.wares) if FAVOUR_VERBS.get(ware.kind) is verb]
        self._check_purchase(self.wares[index := chosen(indexes, 0)])
        events = self.change_card(verb, place)
        self.removals += verb is Verb.REMOVE
        return self._pay(index) + events

    def decide(self, index: int) -> list[Event]:
        option = chosen(self.catalogue.dilemmas[self.dilemma].options, index)
        allow(self.can_afford(option), Refusal.CANNOT_PAY)
        self.dilemma, is_lucky = "", self.rng.percent(option.chance)
        told: list[Event] = [own.ChanceFell(is_lucky)] if option.chance < 100 else []
        return told + self._bear(option.consequence if is_lucky else option.otherwise)

    def _check_purchase(self, ware: Ware) -> None:
        allow(not ware.is_sold, Refusal.SOLD)
        allow(self.price_of(ware) <= self.gold, Refusal.TOO_LITTLE_GOLD)

    def _pay(self, index: int) -> list[Event]:
        self.wares[index] = replace(self.wares[index], is_sold=True)
        return self.gain_gold(-self.price_of(self.wares[index]))

    def _bear(self, what: Consequence) -> list[Event]:
        events, rng = self.gain_gold(what.gold), self.rng
        if what.hp < 0:
            events += self.lose_hp(Harm.EVENT, -what.hp)
        events += self.gain_max_hp(what.max_hp) if what.max_hp else []
        events += self.heal(what.hp) if what.hp > 0 else []
        # They are drawn first, so that what is given up never comes straight back.
        relics = loot.free_relics(self, rng)[: what.relics] if what.relics else []
        events += [own.RelicLost(self.relics.pop(0)) for _ in range(what.gives_relics)]
        events += [own.PotionLost(self.potions.pop(0)) for _ in range(what.gives_potions)]
        self.gather_effects()
        for _ in range(what.forgets):
            events += self.change_card(Verb.REMOVE, rng.below(len(self.deck)))
        events += self.upgrade_at_random(what.upgrades) if what.upgrades else []
        for _ in range(what.hexes):
            events += self.take_card(HEX)
        for relic in relics:
            events += self.find_relic(relic)
        for _ in range(what.potions):
            events += self.find_potion(rng.pick([*self.catalogue.potions]))
        self.offers = loot.cards(self, rng, [what.cards] * OFFER_COUNT) if what.cards else []
        self.favour = what.favour
        return events
