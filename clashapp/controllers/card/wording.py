"""Card Clash's cards, bonuses and refusals in words, made from the numbers that they play with."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum

from clashapp.rules.card.cards import BLOCK, CARDS, Card, Payoff
from clashapp.rules.card.forecast import CardForecast
from clashapp.rules.card.perks import GEAR_PERKS, Perk
from clashapp.rules.card.rarity import Rarity
from clashapp.rules.card.refusals import Refusal
from clashapp.rules.card.stats import Stats
from clashapp.rules.card.statuses import STATUSES
from clashapp.rules.card.training import SKILLS, Training
from clashapp.rules.checks import Refused
from clashapp.rules.phrases import phrase
from clashapp.text import number, tr

SLOT_NAMES = {
    "weapon": phrase("Weapon"),
    "armor": phrase("Armor"),
    "charm": phrase("Charm"),
    "pet": phrase("Pet"),
}
# Each rarity's name, and a pack's promise of it.
RARITIES = {
    Rarity.COMMON: (phrase("Common"), phrase("{count} common+")),
    Rarity.RARE: (phrase("Rare"), phrase("{count} rare+")),
    Rarity.EPIC: (phrase("Epic"), phrase("{count} epic+")),
    Rarity.LEGENDARY: (phrase("Legendary"), phrase("{count} legendary+")),
    Rarity.MYTHIC: (phrase("Mythic"), phrase("{count} mythic+")),
}
# Each stat's name, and a bonus to it.
STATS = {
    "attack": (phrase("Attack damage"), phrase("+{amount} attack damage")),
    "max_hp": (phrase("Max HP"), phrase("+{amount} max HP")),
    "energy": (phrase("Max energy"), phrase("+{amount} max energy")),
    "block_power": (phrase("Block on cards"), phrase("+{amount} block on cards")),
    "start_block": (phrase("Starting block"), phrase("+{amount} starting block")),
    "victory_gold": (phrase("Victory gold"), phrase("+{amount} victory gold")),
    "gold_percent": (phrase("Gold bonus"), phrase("+{amount}% gold bonus")),
    "xp_percent": (phrase("XP bonus"), phrase("+{amount}% XP bonus")),
    "damage_percent": (phrase("Card damage"), phrase("+{amount}% card damage")),
    "block_percent": (phrase("Card block"), phrase("+{amount}% card block")),
    "status_percent": (phrase("All statuses"), phrase("+{amount}% Burn, Chill and Doom")),
    "burn_percent": (phrase("Burn"), phrase("+{amount}% Burn")),
    "chill_percent": (phrase("Chill"), phrase("+{amount}% Chill")),
    "doom_percent": (phrase("Doom"), phrase("+{amount}% Doom")),
}
REFUSALS: dict[Enum, str] = {
    Refusal.RUN_IS_OVER: phrase("This run is over. Start a new one."),
    Refusal.NO_SUCH_CARD: phrase("There is no such card in your hand."),
    Refusal.TOO_LITTLE_ENERGY: phrase("{card} needs {cost} energy."),
    Refusal.NO_SUCH_THING: phrase("There is no such thing here."),
    Refusal.NOT_OWNED: phrase("You do not own it."),
    Refusal.OWNED_ALREADY: phrase("You own it already."),
    Refusal.NOT_EQUIPPED: phrase("It is not equipped."),
    Refusal.TOO_LITTLE_GOLD: phrase("You need {gold} more gold."),
    Refusal.NO_SKILL_POINT: phrase("Level up to earn a skill point."),
    Refusal.NOT_THE_LAST_POINT: phrase("Only the last point can be taken back."),
    Refusal.AT_HIGHEST_LEVEL: phrase("It is at max level."),
    Refusal.NONE_IN_STORAGE: phrase("No copy is in storage."),
    Refusal.NONE_IN_DECK: phrase("No copy is in your deck."),
    Refusal.DECK_IS_FULL: phrase("A deck holds at most {cards} cards."),
    Refusal.DECK_TOO_SMALL: phrase("A deck needs at least {cards} cards."),
    Refusal.TOO_FEW_COPIES: phrase("A merge needs 2 copies."),
    Refusal.TOO_FEW_SPARES: phrase("A merge needs {spares} spares from packs."),
    Refusal.ONLY_FROM_EGGS: phrase("Hatches from eggs in the shop."),
    Refusal.ONLY_FROM_PACKS: phrase("Found only in gear packs."),
    Refusal.TOO_HURT: phrase("Your HP is too low for that."),
    Refusal.SKILL_NOT_MASTERED: phrase("Max out {skill} first."),
    Refusal.NO_SUCH_BOON: phrase("That boon is not on offer."),
    Refusal.START_NOT_OPEN: phrase("You cannot start in that round yet."),
}


def refusal(refused: Refused) -> str:
    facts = refused.facts
    tables: dict[str, Mapping[str, Card | Training]] = {"card": CARDS, "skill": SKILLS}
    named = {key: tr(tables[key][str(facts[key])].name) for key in tables if key in facts}
    return tr(REFUSALS[refused.reason], **facts | named)


def slot_name(slot: str) -> str:
    return tr(SLOT_NAMES[slot])


def rarity_name(rarity: Rarity) -> str:
    return tr(RARITIES[rarity][0])


def at_least(rarity: Rarity, count: int) -> str:
    return tr(RARITIES[rarity][1], count=count)


def inflicted(status: str, stacks: int) -> str:
    return tr("{status} {stacks}.", status=tr(STATUSES[status].name), stacks=stacks)


def _source(payoff: Payoff) -> str:
    return tr("your block") if payoff.source == BLOCK else tr(STATUSES[payoff.source].name)


def _counted_payoff(payoff: Payoff) -> str:
    """The sentence for a payoff that the card's shown figure already includes."""
    if payoff.consumes:
        return tr("Uses up {source}.", source=_source(payoff))
    return tr("Includes {percent}% of {source}.", source=_source(payoff), percent=payoff.percent)


def _payoff(payoff: Payoff) -> str:
    if payoff.consumes:
        sentence = phrase("Use up {source} to deal {percent}% of it.")
    elif payoff.gives == "heal":
        sentence = phrase("Heal {percent}% of {source}.")
    else:
        sentence = phrase("Add {percent}% of {source}.")
    return tr(sentence, source=_source(payoff), percent=payoff.percent)


def effects_now(card: Card, now: CardForecast) -> list[str]:
    """A card's effects in a battle, with all that its payoff and the perks would add."""
    figures = {name: getattr(now, name) for name in ("damage", "block", "heal", "energy", "gold")}
    played = replace(card, inflicts=now.inflicts, **figures)
    if card.payoff and getattr(now, card.payoff.gives) > getattr(card, card.payoff.gives):
        return effects(played, _counted_payoff(card.payoff))
    return effects(played)


def effects(card: Card, payoff: str = "") -> list[str]:
    """One sentence for each thing that the card does."""
    payoffs = [payoff or _payoff(card.payoff)] if card.payoff else []
    own = (
        (card.damage, phrase("Deal {amount} damage.")),
        (card.energy, phrase("Restore {amount} energy.")),
        (card.block, phrase("Gain {amount} block.")),
        (card.heal, phrase("Heal {amount} HP.")),
    )
    return [
        *(tr(sentence, amount=amount) for amount, sentence in own if amount),
        *payoffs,
        *([tr("Breaks a shield first.")] if card.breaks_shield else []),
        *(inflicted(status, stacks) for status, stacks in card.inflicts.items()),
        *([tr("Gain {amount} gold, once a battle.", amount=card.gold)] if card.gold else []),
    ]


def bonuses(stats: Stats) -> str:
    given = stats._asdict().items()
    return ", ".join(tr(STATS[stat][1], amount=amount) for stat, amount in given if amount)


def perk_text(perk: Perk) -> str:
    if perk.text:
        return tr(perk.text, amount=perk.amount)
    return tr("{bonuses}.", bonuses=bonuses(perk.stats))


def item_perk(item_id: str) -> str:
    if perk := GEAR_PERKS.get(item_id):
        return tr("{perk}: {effect}", perk=tr(perk.name), effect=perk_text(perk))
    return ""


def stat_name(stat: str) -> str:
    return tr(STATS[stat][0])


def stat_figure(stat: str, amount: int) -> str:
    return tr("{amount}%", amount=amount) if stat.endswith("_percent") else number(amount)
