"""How all of Card Clash's computer players spend, and keep their decks."""

from collections import Counter
from contextlib import suppress

from clashapp.rules.card import shop
from clashapp.rules.card.builds import Build
from clashapp.rules.card.cards import CARDS, SMALLEST_DECK
from clashapp.rules.card.game import Game
from clashapp.rules.card.items import ITEMS, SLOTS
from clashapp.rules.card.packs import PACKS
from clashapp.rules.card.training import MASTERIES, UPGRADES
from clashapp.rules.checks import Refused

SKILLS_BEST_FIRST = ("focus_core", "battle_training", "guard_mastery", "vitality", "fortune_path")
# What it saves up for, in turn. After the last it starts again from `ROUTINE_FROM`.
WISHES = (
    *("starter_pack", "max_hp", "power_rune", "rare_pack", "small_egg", "armor_rune"),
    *("gear_pack", "mythic_pack", "upgrade", "rare_pack", "pet", "relic_pack", "upgrade"),
    *("rare_pack", "glowing_egg", "upgrade", "rare_pack", "cosmic_pack", "upgrade"),
)
ROUTINE_FROM = WISHES.index("mythic_pack")


class Shopper:
    def __init__(self, game: Game, builds: list[Build]) -> None:
        """The shopper follows whichever of `builds` the hero's cards suit best."""
        self._game, self._hero, self._builds = game, game.hero, builds
        self.build = builds[0]
        self._copies_wanted: Counter[str] = Counter(CARDS.keys())
        for build in builds:
            self._copies_wanted |= Counter(
                card for place in build.places for card in place.split()[:2]
            )
        self._wish = 0
        self.first_pack_wins = 0

    def visit(self) -> None:
        with suppress(Refused):
            while True:
                self._buy(WISHES[self._wish])
                self.first_pack_wins = self.first_pack_wins or self._hero.wins
                self._wish = self._wish + 1 if self._wish + 1 < len(WISHES) else ROUTINE_FROM
                self._tidy()
        for skill in SKILLS_BEST_FIRST if self._hero.skill_points else ():
            self._repeat(shop.learn_skill, skill)
        with suppress(Refused):
            while self._hero.skill_points:
                least = min(MASTERIES, key=lambda key: self._hero.masteries.get(key, 0))
                shop.learn_skill(self._game, least)

    def rethink(self) -> None:
        self.build = max(self._builds, key=lambda build: build.progress(self._game))
        self._arrange_deck()

    def _buy(self, wish: str) -> None:
        levels = self._hero.upgrades
        if wish == "upgrade":
            open_ones = [u for u in UPGRADES.values() if levels.get(u.id, 0) < u.highest_level]
            wish = min(open_ones, key=lambda u: u.price(levels.get(u.id, 0))).id
        if wish == "pet":
            pet = self._hero.in_slot("pet")
            if self._hero.items[pet] < ITEMS[pet].highest_level:
                shop.improve(self._game, pet)
        else:
            (shop.buy_pack if wish in PACKS else shop.buy_upgrade)(self._game, wish)

    def _tidy(self) -> None:
        game, hero = self._game, self._hero
        self._arrange_deck()
        for item in list(hero.spares):
            self._repeat(shop.improve, item)
        for slot in SLOTS:
            owned = [ITEMS[item] for item in hero.items if ITEMS[item].slot == slot]
            if owned:
                with suppress(Refused):
                    shop.equip(game, max(owned, key=lambda i: i.power(hero.items[i.id])).id)

    def _arrange_deck(self) -> None:
        game, hero = self._game, self._hero
        wanted, held = Counter(self.build.deck(game)), Counter(hero.deck)
        for card in (wanted - held).elements():
            shop.add_card(game, card)
        for card in (held - wanted).elements():
            if len(hero.deck) > SMALLEST_DECK:
                shop.store_card(game, card)
        for card in hero.storage:
            with suppress(Refused):
                while hero.storage[card] and hero.copies(card) > self._copies_wanted[card]:
                    shop.merge_card(game, card)

    def _repeat(self, command: shop.Command, subject: str) -> None:
        with suppress(Refused):
            while True:
                command(self._game, subject)
