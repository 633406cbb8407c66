"""What a card or a potion does, in whole sentences made from the numbers that it plays with."""

from dataclasses import replace

from clashapp.controllers.ladder.guide import KINDS
from clashapp.controllers.ladder.tower.guide import meaning
from clashapp.rules.ladder.fight import STORED_ENERGY, STRENGTH
from clashapp.rules.ladder.rows import HEX
from clashapp.rules.ladder.tower import forecast
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.rows import BOMB, CHILL, ECHO, EXPOSED, POISON, WISPS, Card, School
from clashapp.text import listed, sentences, tr


def card_name(card: Card) -> str:
    return tr("{card}+", card=tr(card.name)) if card.is_upgraded else tr(card.name)


def card_text(card: Card) -> str:
    return sentences(*_printed_clauses(card))


def describe_card(card: Card, fight: Climb | None = None) -> tuple[str, str]:
    """The text on its face, and its tip.

    In a fight, its figures are what it would do to the target now, with any echo and relic.
    """
    clauses, notes = _printed_clauses(card), []
    if fight:
        now, printed = forecast.of_card(fight, card.id), clauses
        clauses = _forecast_clauses(card, fight, now)
        if clauses != printed:
            notes.append(tr("By itself: {effect}", effect=sentences(*printed)))
        names = [tr(fight.relic(relic).name) for relic in now.relics] + [tr("Echo")] * now.is_echoed
        if names:
            notes.append(tr("The numbers include {sources}.", sources=listed(names)))
    lead, *terms = card_details(card)
    tip = lead, sentences(*clauses), sentences(*notes), *terms
    return " ".join(clauses), "\n".join(filter(None, tip))


def _printed_clauses(card: Card) -> list[str]:
    return _clauses(card, card.damage + card.strength * card.attacks)


def _forecast_clauses(card: Card, fight: Climb, now: forecast.CardForecast) -> list[str]:
    is_even = card.attacks and now.damage == fight.damage_of(card) * card.hits
    played = replace(
        card,
        hits=card.hits if is_even else 1,
        block=now.block,
        hp_cost=now.hp_cost,
        energy=now.energy,
        draw=now.draw,
        hexes=now.hexes,
        heal=now.heal,
        gold=now.gold,
        strength=now.statuses[STRENGTH],
        poison=now.statuses[POISON],
        expose=now.statuses[EXPOSED],
        chill=now.statuses[CHILL],
        echo=now.statuses[ECHO] * (card.echo > 0),
        stored_energy=now.statuses[STORED_ENERGY],
        bomb=now.statuses[BOMB],
        wisps=now.statuses[WISPS],
        amount=card.amount * (len(now.powers) if card.power else 1),
        block_factor=1,
        poison_factor=1,
        # The figures hold these already, and the tip explains them.
        bonus=None,
        block_bonus=None,
        action=None if card.action and card.action.is_counted else card.action,
    )
    return _clauses(played, now.damage // played.hits) or [tr("It would do nothing now.")]


def _clauses(card: Card, damage: int) -> list[str]:
    def said(text: str, amount: int) -> str:
        return text if amount else ""

    amount, bonus, block_bonus = card.amount, card.bonus, card.block_bonus
    clauses = [
        said(tr("Pay {amount} HP.", amount=card.hp_cost), card.hp_cost),
        said(tr("Gain {amount} attack.", amount=card.strength), card.strength),
        said(_hits(card, damage), damage),
        tr(bonus.text, amount=amount) if bonus else "",
        said(tr("Gain {amount} block.", amount=card.block), card.block),
        tr(block_bonus.text, amount=amount) if block_bonus else "",
        said(_times_block(card), card.block_factor - 1),
        *_inflictions(card),
        said(tr("Your next card plays twice."), card.echo),
        said(tr("Gain {amount} energy.", amount=card.energy), card.energy),
        said(tr("Gain {amount} energy next turn.", amount=card.stored_energy), card.stored_energy),
        said(tr("Heal {amount} HP.", amount=card.heal), card.heal),
        said(tr("Gain {amount} gold.", amount=card.gold), card.gold > 0),
        said(tr("Add {amount} to your bomb.", amount=card.bomb), card.bomb),
        said(tr("Light {n} wisps.", "", card.wisps), card.wisps),
        said(tr("Gain {n} Hexes.", "", card.hexes), card.hexes),
        tr(card.power.text, amount=amount) if card.power and amount else "",
        tr(card.action.text, amount=amount) if card.action else "",
        said(tr("Draw {n} cards.", "", card.draw), card.draw),
        said(tr("It works once a fight."), card.once and not card.power and card.id != HEX),
        said(tr("Play it to remove it."), card.id == HEX),
    ]
    return [clause for clause in clauses if clause]


def _hits(card: Card, damage: int) -> str:
    if card.hits == 1 and card.hits_all:
        return tr("Deal {damage} damage to all.", damage=damage)
    if card.hits == 1:
        return tr("Deal {damage} damage.", damage=damage)
    if card.hits_all:
        return tr("Deal {damage} damage to all {n} times.", "", card.hits, damage=damage)
    return tr("Deal {damage} damage {n} times.", "", card.hits, damage=damage)


def _times_block(card: Card) -> str:
    return tr("Then multiply your block by {amount}.", amount=card.block_factor)


def _times_poison(card: Card) -> str:
    return tr("Then multiply their poison by {amount}.", amount=card.poison_factor)


def _inflictions(card: Card) -> list[str]:
    if card.hits_all:
        poison = tr("Inflict {amount} poison on all.", amount=card.poison)
        expose = tr("Expose all for {n} turns.", "", card.expose)
        chill = tr("Chill all for {n} turns.", "", card.chill)
    else:
        poison = tr("Inflict {amount} poison.", amount=card.poison)
        expose = tr("Expose it for {n} turns.", "", card.expose)
        chill = tr("Chill it for {n} turns.", "", card.chill)
    amounts = card.poison, card.poison_factor - 1, card.expose, card.chill
    clauses = poison, _times_poison(card), expose, chill
    return [clause for clause, amount in zip(clauses, amounts, strict=True) if amount]


def card_details(card: Card) -> list[str]:
    """Its kind and its cost, and then what each of its terms means."""
    terms = (
        (card.strength, STRENGTH),
        (card.block, "block"),
        (card.poison or card.school is School.POISON, POISON),
        (card.expose, EXPOSED),
        (card.chill, CHILL),
        (card.echo, ECHO),
        (card.school is School.BOMB, BOMB),
        (card.school in (School.SWARM, School.FLARE), WISPS),
        (card.school is School.HEX, HEX),
    )
    lead = sentences(tr(KINDS[card.kind]), tr("Costs {cost} energy.", cost=card.cost))
    lasts = [tr("It stays in play for the rest of the fight.")] if card.power else []
    return [lead, *lasts, *(meaning(term) for has, term in terms if has)]
