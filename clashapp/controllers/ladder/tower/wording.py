"""The Tower's content and refusals in words, made from the numbers that they play with."""

from dataclasses import replace
from enum import Enum

from clashapp.controllers.ladder.guide import KINDS
from clashapp.controllers.ladder.tower.guide import meaning
from clashapp.rules.checks import Refused
from clashapp.rules.ladder.fight import STORED_ENERGY, STRENGTH, Twist
from clashapp.rules.ladder.rows import HEX
from clashapp.rules.ladder.tower import forecast
from clashapp.rules.ladder.tower.climb import Climb, Refusal
from clashapp.rules.ladder.tower.floors import Room, RoomKind
from clashapp.rules.ladder.tower.rows import (
    CHILL,
    ECHO,
    EXPOSED,
    POISON,
    Card,
    Move,
    Relic,
    TowerCatalogue,
)
from clashapp.rules.ladder.tower.state import SMALLEST_DECK, Phase
from clashapp.rules.phrases import phrase
from clashapp.text import listed, sentences, tr

ACTS = phrase("The Cellars"), phrase("The Library"), phrase("The Spire")
ROOMS = {
    RoomKind.FIGHT: phrase("Fight"),
    RoomKind.ELITE: phrase("Elite"),
    RoomKind.BOSS: phrase("Boss"),
    RoomKind.REST: phrase("Rest"),
    RoomKind.TRADER: phrase("Trader"),
}
PROMISES = {
    RoomKind.FIGHT: phrase("Win it, and choose a card."),
    RoomKind.ELITE: phrase("Win it for a card and a relic."),
    RoomKind.BOSS: phrase("No way leads round it."),
    RoomKind.REST: phrase("Sleep to heal, or train for more max HP."),
    RoomKind.TRADER: phrase("Upgrade a card, or remove one."),
}
PROMPTS = {
    Phase.MAP: phrase("Pick a door."),
    Phase.FIGHT: phrase("Play your cards."),
    Phase.RELIC: phrase("Take a relic"),
    Phase.REWARD: phrase("Choose a card"),
    Phase.REST: phrase("A quiet fire"),
    Phase.TRADER: phrase("The trader owes you one favour"),
    Phase.WON: phrase("The Tower is yours."),
    Phase.LOST: phrase("Your climb ends here."),
}
REFUSALS: dict[Enum, str] = {
    Refusal.NOT_NOW: phrase("You cannot do that now."),
    Refusal.NO_SUCH_CHOICE: phrase("That is out of reach."),
    Refusal.TOO_LITTLE_ENERGY: phrase("Not enough energy for that card."),
    Refusal.ALREADY_UPGRADED: phrase("That card is upgraded already."),
    Refusal.DECK_TOO_SMALL: phrase("A deck cannot be smaller than {size}."),
}


def prompt(phase: Phase) -> str:
    return tr(PROMPTS[phase])


def refusal(refused: Refused) -> str:
    return tr(REFUSALS[refused.reason], size=SMALLEST_DECK)


def named(name: str, text: str) -> str:
    return tr("{name}: {effect}", name=name, effect=text)


def card_name(card: Card) -> str:
    return tr("{card}+", card=tr(card.name)) if card.is_upgraded else tr(card.name)


def card_text(card: Card) -> str:
    return sentences(*card_clauses(card))


def card_clauses(card: Card, fight: Climb | None = None) -> list[str]:
    """In a fight, its figures are what it would do now, with any echo, power and relic."""
    if card.id == HEX and not fight:
        return [tr("Play it to be rid of it.")]
    if not fight:
        return _clauses(card, card.damage + card.strength, shows_bonus=True)
    now = forecast.of_card(fight, card.id)
    is_even = now.damage == fight.damage_of(card) * card.hits
    played = replace(
        card,
        hits=card.hits if is_even else 1,
        block=now.block,
        hp_cost=now.hp_cost,
        energy=now.energy,
        draw=now.draw,
        strength=now.statuses[STRENGTH],
        poison=now.statuses[POISON],
        expose=now.statuses[EXPOSED],
        chill=now.statuses[CHILL],
        echo=now.statuses[ECHO],
        stored_energy=now.statuses[STORED_ENERGY],
        amount=card.amount * (len(now.powers) if card.power else 1),
        block_factor=1,
        poison_factor=1,
        once=card.once and card.id != HEX,
    )
    counts = bool(card.bonus and card.bonus.count(fight))
    clauses = _clauses(played, now.damage // played.hits, shows_bonus=not counts)
    if card.id == HEX:
        return [*clauses, tr("Play it to be rid of it.")]
    return clauses or [tr("It would do nothing now.")]


def _clauses(card: Card, damage: int, shows_bonus: bool) -> list[str]:
    hit = phrase("Deal {damage} ×{hits}.") if card.hits > 1 else phrase("Deal {damage}.")
    clauses = (
        (card.hp_cost, phrase("Lose {amount} HP.")),
        (card.strength, phrase("+{amount} attack.")),
        (damage, hit if shows_bonus else phrase("Deal {damage} with its bonus.")),
        (card.amount, card.bonus.text if card.bonus and shows_bonus else ""),
        (card.block, phrase("Block {amount}.")),
        (card.block_factor * (card.block_factor > 1), phrase("Block ×{amount}.")),
        (card.poison, phrase("Poison {amount}.")),
        (card.poison_factor * (card.poison_factor > 1), phrase("Poison ×{amount}.")),
        (card.expose, phrase("Expose {amount}.")),
        (card.chill, phrase("Chill {amount}.")),
        (card.echo, phrase("Next card twice.")),
        (card.energy, phrase("+{amount} energy.")),
        (card.stored_energy, phrase("+{amount} energy next turn.")),
        (card.draw, phrase("Draw {amount}.")),
        (card.amount, card.power.text if card.power else ""),
        (card.once and not card.power, phrase("Once.")),
    )
    figures = {"damage": damage, "hits": card.hits}
    return [tr(text, amount=n, **figures) for n, text in clauses if n and text]


def _sources(card: Card, fight: Climb) -> str:
    """The rules behind the figures that a card has in a fight."""
    now = forecast.of_card(fight, card.id)
    names = [tr(fight.catalogue.relics[relic].name) for relic in now.relics]
    names += [tr("Echo")] * now.is_echoed
    counts = card.bonus and card.bonus.count(fight)
    return sentences(
        tr(card.bonus.text, amount=card.amount) if card.bonus and counts else "",
        tr("Block ×{amount}.", amount=card.block_factor) if card.block_factor > 1 else "",
        tr("Poison ×{amount}.", amount=card.poison_factor) if card.poison_factor > 1 else "",
        tr("Its figures include {sources}.", sources=listed(names)) if names else "",
    )


def explain_card(card: Card, fight: Climb | None = None) -> str:
    terms = (
        (card.strength, STRENGTH),
        (card.block, "block"),
        (card.poison, POISON),
        (card.expose, EXPOSED),
        (card.chill, CHILL),
        (card.echo, ECHO),
        (card.once and not card.power and card.id != HEX, "once"),
    )
    lead = sentences(tr(KINDS[card.kind]), tr("Costs {cost} energy.", cost=card.cost))
    lasts = [tr("It stays in play for the rest of the fight.")] if card.power else []
    does = sentences(*card_clauses(card, fight)), _sources(card, fight) if fight else ""
    meanings = (meaning(term) for has, term in terms if has)
    return "\n".join(filter(None, [lead, *does, *lasts, *meanings]))


def effect_text(effect: Relic | Twist, amount: int) -> str:
    return tr(effect.text, amount=amount)


def named_effect(effect: Relic | Twist, amount: int) -> str:
    return named(tr(effect.name), effect_text(effect, amount))


def blows(attack: int, count: int) -> str:
    if count > 1:
        return tr("{attack}×{blows}", attack=attack, blows=count)
    return tr("{attack}", attack=attack)


def _move_text(move: Move) -> str:
    parts = (
        (move.attack, tr("attack {blows}", blows=blows(move.attack, move.blows))),
        (move.block, tr("block {amount}", amount=move.block)),
        (move.might, tr("might +{amount}", amount=move.might)),
        (move.hexes, tr("Hex ×{amount}", amount=move.hexes)),
    )
    return ", ".join(text for amount, text in parts if amount)


def room_name(catalogue: TowerCatalogue, room: Room) -> str:
    return tr(catalogue.enemies[room.enemy].name if room.enemy else ROOMS[room.kind])


def explain_room(catalogue: TowerCatalogue, room: Room) -> str:
    promise = named(tr(ROOMS[room.kind]), tr(PROMISES[room.kind]))
    if not room.enemy:
        return promise
    enemy = catalogue.enemies[room.enemy]
    moves = " → ".join(map(_move_text, enemy.pattern))
    lines = [promise, tr("{hp} HP. Its moves: {moves}.", hp=enemy.hp, moves=moves)]
    lines += [named_effect(catalogue.twists[key], amount) for key, amount in enemy.twists.items()]
    relic = catalogue.relics.get(room.relic)
    return "\n".join([*lines, named_effect(relic, relic.amount)] if relic else lines)
