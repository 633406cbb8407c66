"""What a climb can find: the cards, relics and potions of its hero, and the trader's stock."""

from collections import Counter
from collections.abc import Sequence

from clashapp.rules.ladder.tower.contents import TowerCatalogue
from clashapp.rules.ladder.tower.rows import Card, Hero, Rank, Rarity, Relic, School
from clashapp.rules.ladder.tower.state import TowerState, Ware
from clashapp.rules.rng import Rng

# The weights of the three rarities in an offer, by what was beaten.
RARITY_WEIGHTS = {Rank.COMMON: (56, 36, 8), Rank.ELITE: (30, 48, 22), Rank.BOSS: (0, 0, 1)}
# A card's weight in an offer. Each card of its build in the deck, after the first, adds 1.
USUAL_WEIGHT = 2
# The chance that an offered card is upgraded, in each act.
UPGRADED_PERCENT = (0, 20, 40)
GOLD = {Rank.COMMON: range(16, 27), Rank.ELITE: range(55, 76), Rank.BOSS: range(70, 91)}
POTION_PERCENT = {Rank.COMMON: 30, Rank.ELITE: 60, Rank.BOSS: 100}
STARTING_GOLD = 60
CARD_PRICES = {Rarity.COMMON: 35, Rarity.UNCOMMON: 55, Rarity.RARE: 90}
RELIC_PRICE, POTION_PRICE, UPGRADE_PRICE, REMOVAL_PRICE, REMOVAL_RISE = 125, 35, 45, 45, 20
STOCKED_RARITIES = (Rarity.COMMON, Rarity.UNCOMMON, Rarity.UNCOMMON, Rarity.RARE)


def suits(row: Card | Relic, hero: Hero, locks: Sequence[str]) -> bool:
    return (row.school is None or row.school in hero.schools) and row.lock not in locks


def relics_for(
    catalogue: TowerCatalogue, hero: Hero, locks: Sequence[str], of_boss: bool = False
) -> list[str]:
    """In version 1, a boss offers the same relics as an elite."""
    rows = catalogue.relics.values()
    is_any = catalogue.is_first
    return [r.id for r in rows if is_any or (suits(r, hero, locks) and bool(r.price) == of_boss)]


def free_relics(climb: TowerState, rng: Rng, of_boss: bool = False) -> list[str]:
    """Shuffled, and without those that are owned or wait on a door above."""
    above = [room.relic for rooms in climb.rooms[climb.floor :] for room in rooms]
    relics = rng.shuffled(relics_for(climb.catalogue, climb.hero_row, climb.locks, of_boss))
    return [relic for relic in relics if relic not in climb.relics + above]


def cards(climb: TowerState, rng: Rng, rarities: Sequence[Rarity]) -> list[str]:
    """Different ones, one of each of the rarities. They lean to the builds that the deck has."""
    kin = Counter[School | None](filter(None, (climb.card(key).school for key in climb.deck)))
    pool = [climb.card(key) for key in climb.catalogue.rewards]
    pool = [card for card in pool if suits(card, climb.hero_row, climb.locks)]
    picked: list[str] = []
    for rarity in rarities:
        rest = [card for card in pool if card.rarity is rarity and card.id not in picked]
        weights = [USUAL_WEIGHT + max(0, kin[card.school] - 1) for card in rest]
        picked.append(rest[rng.weighted(weights)].id)
    return _some_upgraded(climb, rng, picked)


def reward_cards(climb: TowerState, rng: Rng, rank: Rank, count: int) -> list[str]:
    if climb.catalogue.is_first:
        return _some_upgraded(climb, rng, rng.shuffled(climb.catalogue.rewards)[:count])
    return cards(climb, rng, [[*Rarity][rng.weighted(RARITY_WEIGHTS[rank])] for _ in range(count)])


def stock(climb: TowerState, rng: Rng) -> list[Ware]:
    def ware(kind: str, key: str, price: int) -> Ware:
        return Ware(kind, key, price * (85 + rng.below(31)) // 100)

    def price_of(card: Card) -> int:
        return CARD_PRICES[card.rarity] + UPGRADE_PRICE // 2 * card.is_upgraded

    on_offer = map(climb.card, cards(climb, rng, STOCKED_RARITIES))
    return [
        *(ware("card", card.id, price_of(card)) for card in on_offer),
        *(ware("relic", key, RELIC_PRICE) for key in free_relics(climb, rng)[:2]),
        *(
            ware("potion", key, POTION_PRICE)
            for key in rng.shuffled([*climb.catalogue.potions])[:2]
        ),
        Ware("upgrade", "", UPGRADE_PRICE),
        Ware("remove", "", REMOVAL_PRICE + REMOVAL_RISE * climb.removals),
    ]


def _some_upgraded(climb: TowerState, rng: Rng, keys: list[str]) -> list[str]:
    upgrades, chance = climb.catalogue.upgrades, UPGRADED_PERCENT[climb.act]
    return [upgrades[key] if rng.percent(chance) else key for key in keys]
