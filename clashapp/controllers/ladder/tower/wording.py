"""The Tower's rooms, enemies, events and refusals in words, made from the numbers of their rows."""

from enum import Enum

from clashapp.rules.checks import Refused
from clashapp.rules.deckplay.effects import Effect
from clashapp.rules.ladder.tower.commands import Refusal
from clashapp.rules.ladder.tower.contents import TowerCatalogue
from clashapp.rules.ladder.tower.floors import Room, RoomKind
from clashapp.rules.ladder.tower.rows import (
    Consequence,
    EnemyType,
    Hero,
    Move,
    Option,
    Rarity,
    Relic,
)
from clashapp.rules.ladder.tower.state import SMALLEST_DECK, Phase
from clashapp.rules.phrases import phrase
from clashapp.text import number, sentences, tr

ACTS = phrase("The Cellars"), phrase("The Library"), phrase("The Spire")
ROOMS = {
    RoomKind.FIGHT: phrase("Fight"),
    RoomKind.ELITE: phrase("Elite"),
    RoomKind.BOSS: phrase("Boss"),
    RoomKind.REST: phrase("Rest"),
    RoomKind.TRADER: phrase("Trader"),
    RoomKind.UNKNOWN: phrase("Unknown"),
}
PROMISES = {
    RoomKind.FIGHT: phrase("Win it for gold and a card."),
    RoomKind.ELITE: phrase("Win it for a relic, gold and a card."),
    RoomKind.BOSS: phrase("Win it for a mighty relic and a rare card."),
    RoomKind.REST: phrase("Sleep to heal, train for more max HP, or upgrade a card."),
    RoomKind.TRADER: phrase("Buy cards, relics and potions, or have a card upgraded or removed."),
    RoomKind.UNKNOWN: phrase("An event, with a choice to make."),
}
FIRST_PROMISES = {
    RoomKind.FIGHT: phrase("Win it, and choose a card."),
    RoomKind.ELITE: phrase("Win it for a card and a relic."),
    RoomKind.BOSS: phrase("You cannot go around it."),
    RoomKind.REST: phrase("Sleep to heal, or train for more max HP."),
    RoomKind.TRADER: phrase("Upgrade a card, or remove one."),
}
PROMPTS = {
    Phase.MAP: phrase("Pick a door."),
    Phase.FIGHT: phrase("Play your cards."),
    Phase.RELIC: phrase("Take a relic"),
    Phase.REWARD: phrase("Choose a card"),
    Phase.REST: phrase("A quiet fire"),
    Phase.TRADER: phrase("The trader waits"),
    Phase.EVENT: phrase("What do you do?"),
    Phase.FAVOUR: phrase("Choose a card"),
    Phase.WON: phrase("The Tower is yours."),
    Phase.LOST: phrase("Your climb ends here."),
}
REFUSALS: dict[Enum, str] = {
    Refusal.NOT_NOW: phrase("You cannot do that now."),
    Refusal.NO_SUCH_CHOICE: phrase("That is out of reach."),
    Refusal.TOO_LITTLE_ENERGY: phrase("Not enough energy for that card."),
    Refusal.TOO_MANY_CARDS: phrase("You cannot play any more cards this turn."),
    Refusal.TOO_LITTLE_GOLD: phrase("You do not have enough gold."),
    Refusal.CANNOT_PAY: phrase("You cannot pay that price."),
    Refusal.NO_ROOM_FOR_POTION: phrase("You have no room for another potion."),
    Refusal.SOLD: phrase("That is sold."),
    Refusal.ALREADY_UPGRADED: phrase("That card is upgraded already."),
    Refusal.DECK_TOO_SMALL: phrase("A deck cannot be smaller than {size}."),
}
RARITIES = {
    Rarity.COMMON: phrase("Choose one of three common cards."),
    Rarity.UNCOMMON: phrase("Choose one of three uncommon cards."),
    Rarity.RARE: phrase("Choose one of three rare cards."),
}
FAVOURS = {
    "upgrade": phrase("Upgrade a card of your choice."),
    "remove": phrase("Remove a card of your choice."),
    "copy": phrase("Copy a card of your choice."),
}


def picture_of(kind: str, row_id: str) -> str:
    """The kind is "cards", "relics", "potions", "signs" or "portraits"."""
    return f"qrc:/qml/ladder/tower/art/{kind}/{row_id}.svg"


def prompt(phase: Phase) -> str:
    return tr(PROMPTS[phase])


def refusal(refused: Refused) -> str:
    return tr(REFUSALS[refused.reason], size=SMALLEST_DECK)


def named(name: str, text: str) -> str:
    return tr("{name}: {effect}", name=name, effect=text)


def hero_name(hero: Hero) -> str:
    return tr("{name} {title}", name=hero.name, title=tr(hero.title))


def effect_text(effect: Effect, amount: int) -> str:
    price = effect.price if isinstance(effect, Relic) else ""
    return sentences(tr(effect.text, amount=amount), price and tr(price))


def named_effect(effect: Effect, amount: int) -> str:
    return named(tr(effect.name), effect_text(effect, amount))


def blows(attack: int, count: int) -> str:
    return tr("{attack}×{blows}", attack=attack, blows=count) if count > 1 else number(attack)


def moves_of(enemy: EnemyType, hp: int) -> str:
    moves = " → ".join(map(_move_text, enemy.pattern))
    return tr("{hp} HP. Its moves: {moves}.", hp=hp, moves=moves)


def _move_text(move: Move) -> str:
    parts = (
        (move.attack, tr("attack {blows}", blows=blows(move.attack, move.blows))),
        (move.block, tr("block {amount}", amount=move.block)),
        (move.might, tr("might +{amount}", amount=move.might)),
        (move.heal, tr("heal {amount}", amount=move.heal)),
        (move.for_all, tr("for its whole group")),
        (move.hexes, tr("Hex ×{amount}", amount=move.hexes)),
        (move.dazes, tr("daze")),
        (move.cracks, tr("make brittle")),
        (move.summons, tr("call for help")),
    )
    return ", ".join(text for amount, text in parts if amount)


def promise(catalogue: TowerCatalogue, floor: int, kind: RoomKind) -> str:
    if floor == catalogue.floors:
        return tr("Win it, and the Tower is yours.")
    return tr((FIRST_PROMISES if catalogue.is_first else PROMISES).get(kind, PROMISES[kind]))


def room_name(catalogue: TowerCatalogue, room: Room) -> str:
    return tr(catalogue.enemies[room.enemy].name if room.enemy else ROOMS[room.kind])


def option_text(option: Option) -> str:
    does = _consequence_text(option.consequence)
    if option.chance == 100:
        return does
    chances = (option.chance, does), (100 - option.chance, _consequence_text(option.otherwise))
    return "\n".join(tr("{chance}%: {effect}", chance=odds, effect=text) for odds, text in chances)


def _consequence_text(what: Consequence) -> str:
    """The price comes first."""
    parts = (
        (what.gold < 0, tr("Pay {amount} gold.", amount=-what.gold)),
        (what.hp < 0, tr("Lose {amount} HP.", amount=-what.hp)),
        (what.max_hp < 0, tr("Lose {amount} max HP.", amount=-what.max_hp)),
        (what.gives_relics, tr("Give up the first relic that you found.")),
        (what.gives_potions, tr("Give up your oldest potion.")),
        (what.forgets, tr("Lose {n} random cards.", "", what.forgets)),
        (what.hexes, tr("Add {n} Hexes to your deck.", "", what.hexes)),
        (what.gold > 0, tr("Gain {amount} gold.", amount=what.gold)),
        (what.hp > 0, tr("Heal {amount} HP.", amount=what.hp)),
        (what.max_hp > 0, tr("Gain {amount} max HP.", amount=what.max_hp)),
        (what.relics, tr("Find a relic.")),
        (what.potions, tr("Find {n} potions.", "", what.potions)),
        (what.upgrades, tr("Upgrade {n} random cards.", "", what.upgrades)),
        (what.cards, tr(RARITIES[what.cards]) if what.cards else ""),
        (what.favour, tr(FAVOURS[what.favour]) if what.favour else ""),
    )
    return sentences(*(text for holds, text in parts if holds)) or tr("Nothing happens.")


def headcount(enemy: EnemyType, count: int) -> str:
    return tr("{card} ×{count}", card=tr(enemy.name), count=count) if count > 1 else tr(enemy.name)
