"""The commands of Card Clash's menus. Each takes effect in the battle at once."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import TypeVar

from clashapp.rules.card import items
from clashapp.rules.card.cards import CARDS, HIGHEST_CARD_LEVEL, LARGEST_DECK, SMALLEST_DECK
from clashapp.rules.card.events import Found
from clashapp.rules.card.game import Game
from clashapp.rules.card.hero import Hero
from clashapp.rules.card.items import ITEMS, SPARES_A_MERGE, Item
from clashapp.rules.card.packs import PACKS
from clashapp.rules.card.rarity import Rarity
from clashapp.rules.card.refusals import Refusal
from clashapp.rules.card.training import GOLD_SPENT_AN_XP, MASTERIES, SKILLS, UPGRADES
from clashapp.rules.checks import allow
from clashapp.rules.deckplay.events import Event

T = TypeVar("T")
Command = Callable[[Game, str], list[Event]]
COMMANDS: dict[str, Command] = {}


def _command(change: Callable[[Game, str], list[Event] | None]) -> Command:
    """Wounds stay as they are when maximum HP changes, so swapping armor never heals."""

    @wraps(change)
    def command(game: Game, subject: str) -> list[Event]:
        before, run = game.stats(), game.run
        events = change(game, subject) or []
        after = game.stats()
        if not run.is_over:
            run.hp += after.max_hp - before.max_hp
            if after.energy < before.energy:
                run.energy = min(run.energy, after.energy)
            run.follow_deck(game.hero.deck, after.energy)
        return events

    COMMANDS[change.__name__] = command
    return command


def _look_up(table: Mapping[str, T], key: str) -> T:
    allow(key in table, Refusal.NO_SUCH_THING)
    return table[key]


def _owned(hero: Hero, item_id: str) -> Item:
    item = _look_up(ITEMS, item_id)
    allow(item_id in hero.items, Refusal.NOT_OWNED)
    return item


def _pay(hero: Hero, price: int) -> list[Event]:
    allow(hero.gold >= price, Refusal.TOO_LITTLE_GOLD, gold=price - hero.gold)
    hero.gold -= price
    return hero.gain_xp(price // GOLD_SPENT_AN_XP)


def pool(hero: Hero, holds: str, rarity: Rarity) -> list[str]:
    """What a pack can give at one rarity. All of it is equally likely."""
    if holds == "card":
        known = (c for c in CARDS.values() if not c.unlock_wins or c.id in hero.unlocked)
        return [card.id for card in known if card.rarity is rarity]
    return [i.id for i in ITEMS.values() if i.rarity is rarity and i.is_pet == (holds == "pet")]


def _receive(hero: Hero, prize: str) -> Found:
    if prize in CARDS:
        found = Found(prize, new=not hero.copies(prize))
        hero.gain_card(prize)
        return found
    item = ITEMS[prize]
    if prize not in hero.items:
        hero.gain_item(prize)
        return Found(prize, new=True)
    if item.is_pet:
        hero.earn(items.PET_REFUNDS[item.rarity])
        return Found(prize, new=False, refund=items.PET_REFUNDS[item.rarity])
    hero.spares[prize] = hero.spares.get(prize, 0) + 1
    return Found(prize, new=False)


@_command
def buy_pack(game: Game, pack_id: str) -> list[Event]:
    hero, pack = game.hero, _look_up(PACKS, pack_id)
    events = _pay(hero, pack.price)
    for rarity in sorted(pack.roll(hero.pack_rng)):
        events.append(_receive(hero, hero.pack_rng.pick(pool(hero, pack.holds, rarity))))
    return events


@_command
def buy_upgrade(game: Game, upgrade_id: str) -> list[Event]:
    upgrade, level = _look_up(UPGRADES, upgrade_id), game.hero.upgrades.get(upgrade_id, 0)
    allow(level < upgrade.highest_level, Refusal.AT_HIGHEST_LEVEL)
    events = _pay(game.hero, upgrade.price(level))
    game.hero.upgrades[upgrade_id] = level + 1
    return events


@_command
def learn_skill(game: Game, skill_id: str) -> None:
    """Takes a skill or a mastery."""
    hero, skill = game.hero, _look_up(SKILLS | MASTERIES, skill_id)
    levels = hero.levels_of(skill)
    allow(levels.get(skill_id, 0) < skill.highest_level, Refusal.AT_HIGHEST_LEVEL)
    if skill.needs:
        is_mastered = hero.skills.get(skill.needs) == SKILLS[skill.needs].highest_level
        allow(is_mastered, Refusal.SKILL_NOT_MASTERED, skill=skill.needs)
    allow(hero.skill_points, Refusal.NO_SKILL_POINT)
    hero.skill_points -= 1
    levels[skill_id] = levels.get(skill_id, 0) + 1
    hero.last_learned = skill_id


@_command
def unlearn_skill(game: Game, skill_id: str) -> None:
    """Takes back the point that was spent last."""
    hero, skill = game.hero, _look_up(SKILLS | MASTERIES, skill_id)
    levels = hero.levels_of(skill)
    allow(skill_id == hero.last_learned and levels.get(skill_id), Refusal.NOT_THE_LAST_POINT)
    allow(game.run.is_over or game.run.hp > skill.stats.max_hp, Refusal.TOO_HURT)
    levels[skill_id] -= 1
    hero.skill_points, hero.last_learned = hero.skill_points + 1, ""


@_command
def take_boon(game: Game, boon_id: str) -> None:
    allow(not game.run.is_over, Refusal.RUN_IS_OVER)
    allow(boon_id in game.run.offer, Refusal.NO_SUCH_BOON)
    game.run.boons.append(boon_id)
    game.run.boons_due -= 1


@_command
def add_card(game: Game, card_id: str) -> None:
    allow(game.hero.storage.get(card_id), Refusal.NONE_IN_STORAGE)
    allow(len(game.hero.deck) < LARGEST_DECK, Refusal.DECK_IS_FULL, cards=LARGEST_DECK)
    game.hero.storage[card_id] -= 1
    game.hero.deck.append(card_id)


@_command
def store_card(game: Game, card_id: str) -> None:
    allow(card_id in game.hero.deck, Refusal.NONE_IN_DECK)
    allow(len(game.hero.deck) > SMALLEST_DECK, Refusal.DECK_TOO_SMALL, cards=SMALLEST_DECK)
    game.hero.deck.remove(card_id)
    game.hero.storage[card_id] = game.hero.storage.get(card_id, 0) + 1


@_command
def merge_card(game: Game, card_id: str) -> None:
    hero = game.hero
    allow(hero.card_level(card_id) < HIGHEST_CARD_LEVEL, Refusal.AT_HIGHEST_LEVEL)
    allow(hero.copies(card_id) >= 2, Refusal.TOO_FEW_COPIES)
    if hero.storage.get(card_id):
        hero.storage[card_id] -= 1
    else:
        allow(len(hero.deck) > SMALLEST_DECK, Refusal.DECK_TOO_SMALL, cards=SMALLEST_DECK)
        hero.deck.remove(card_id)
    hero.card_levels[card_id] = hero.card_level(card_id) + 1


@_command
def buy_gear(game: Game, item_id: str) -> list[Event]:
    item = _look_up(ITEMS, item_id)
    allow(not item.is_pet, Refusal.ONLY_FROM_EGGS)
    allow(not item.exclusive, Refusal.ONLY_FROM_PACKS)
    allow(item_id not in game.hero.items, Refusal.OWNED_ALREADY)
    events = _pay(game.hero, items.GEAR_PRICES[item.rarity])
    game.hero.gain_item(item_id)
    return events


def _free_slot(game: Game, slot: str, hp_gained: int = 0) -> None:
    if worn := game.hero.in_slot(slot):
        lost = ITEMS[worn].stats.at_level(game.hero.items[worn]).max_hp - hp_gained
        allow(game.run.is_over or game.run.hp > lost, Refusal.TOO_HURT)
        game.hero.equipped.remove(worn)


@_command
def equip(game: Game, item_id: str) -> None:
    item = _owned(game.hero, item_id)
    _free_slot(game, item.slot, item.stats.at_level(game.hero.items[item_id]).max_hp)
    game.hero.equipped.append(item_id)


@_command
def unequip(game: Game, item_id: str) -> None:
    allow(item_id in game.hero.equipped, Refusal.NOT_EQUIPPED)
    _free_slot(game, ITEMS[item_id].slot)


def pet_price(pet: Item, level: int) -> int:
    return items.PET_TRAINING_PRICES[pet.rarity] * level


@_command
def improve(game: Game, item_id: str) -> list[Event]:
    """Gear is merged from spares, and a pet is upgraded with gold."""
    hero, item = game.hero, _owned(game.hero, item_id)
    allow(hero.items[item_id] < item.highest_level, Refusal.AT_HIGHEST_LEVEL)
    events = []
    if item.is_pet:
        events = _pay(hero, pet_price(item, hero.items[item_id]))
    else:
        spares = hero.spares.get(item_id, 0)
        allow(spares >= SPARES_A_MERGE, Refusal.TOO_FEW_SPARES, spares=SPARES_A_MERGE)
        hero.spares[item_id] -= SPARES_A_MERGE
    hero.items[item_id] += 1
    return events
