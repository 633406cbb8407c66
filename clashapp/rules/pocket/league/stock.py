"""Draws the offers of a stop from its table, and names each move, item and recruit."""

from dataclasses import dataclass, replace

from clashapp.rules.pocket.league.contents import LeagueCatalogue
from clashapp.rules.pocket.league.creature import LeagueCreature
from clashapp.rules.pocket.league.gifts import Holdings
from clashapp.rules.pocket.league.offers import Gift, Offer, Reward
from clashapp.rules.pocket.league.rows import HIGHEST_LEVEL
from clashapp.rules.rng import Rng

WARES = 4
# Of a camp of the first rules.
LEVELS_FOR_TRAINING = 3


def as_recruit(creature: LeagueCreature, levels: int = 0) -> Gift:
    level = min(creature.level + levels, HIGHEST_LEVEL)
    return Gift(Reward.RECRUIT, level, creature.id, creature.moves)


def first_camp(beaten: list[LeagueCreature]) -> list[Offer]:
    gifts = Gift(Reward.REST, 100), Gift(Reward.TRAIN, LEVELS_FOR_TRAINING)
    return [Offer([gift]) for gift in (*gifts, *(as_recruit(each, 1) for each in beaten))]


@dataclass
class Stock:
    """It offers no move, item or species that the squad has, and none twice."""

    catalogue: LeagueCatalogue
    holdings: Holdings
    rng: Rng
    # The families from which it may offer a recruit.
    strangers: list[str]

    def __post_init__(self) -> None:
        team, catalogue = self.holdings.team, self.catalogue
        had = {key for each in team for key in (each.kind.family, each.item, *each.moves)}
        self._moves, self._items, self._species = (
            [key for key in self.rng.shuffled(list(table)) if key not in had]
            for table in (catalogue.techniques, catalogue.items, self.strangers)
        )

    def named(self, offer: Offer) -> Offer:
        return replace(offer, gifts=[*map(self._named, offer.gifts)])

    def camp(self, count: int) -> list[Offer]:
        by_kind = {offer.gifts[0].kind: offer for offer in self.rng.shuffled(self.catalogue.camp)}
        return [*map(self.named, self._useful([*by_kind.values()])[:count])]

    def trader(self) -> list[Offer]:
        wares = self._useful(self.rng.shuffled(self.catalogue.trader))[:WARES]
        return sorted(map(self.named, wares), key=lambda ware: ware.price)

    def _useful(self, offers: list[Offer]) -> list[Offer]:
        team = self.holdings.team
        needs = {
            Reward.EVOLVE: any(member.kind.evolves_to for member in team),
            Reward.REST: any(member.wounds * 10 > member.hp for member in team),
            Reward.RECRUIT: bool(self._species),
        }
        return [offer for offer in offers if needs.get(offer.gifts[0].kind, True)]

    def _named(self, gift: Gift) -> Gift:
        match gift.kind:
            case Reward.MOVE:
                return replace(gift, id=self._moves.pop())
            case Reward.ITEM:
                return replace(gift, id=self._items.pop())
            case Reward.RECRUIT:
                team = self.holdings.team
                level = max(1, sum(each.level for each in team) // len(team) + gift.amount)
                moves = [self._moves.pop()]
                return Gift(gift.kind, min(level, HIGHEST_LEVEL), self._species.pop(), moves)
        return gift
