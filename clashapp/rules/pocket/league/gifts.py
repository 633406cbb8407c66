"""What each kind of gift does, and who can take it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from clashapp.rules.checks import require, require_known, require_range
from clashapp.rules.pocket.league.contents import LeagueCatalogue
from clashapp.rules.pocket.league.creature import LEARNED, MOST_PERCENT, LeagueCreature
from clashapp.rules.pocket.league.offers import Gift, Offer, Reward
from clashapp.rules.pocket.league.party import MOST_HEALS

FOR_THE_SQUAD = (Reward.DRILL, Reward.REST, Reward.REMEDY, Reward.COINS)


class Target(NamedTuple):
    """A creature's slot, and which of its learned moves a new one takes the place of."""

    slot: int = 0
    place: int = 0


@dataclass(frozen=True, slots=True)
class Holdings:
    """All that gifts can change."""

    team: list[LeagueCreature]
    coins: int
    heals: int

    def targets(self, offer: Offer) -> list[Target]:
        """Each way to take an offer. There is none if it costs too much, or suits nobody."""
        if offer.price > self.coins:
            return []
        if not is_personal(offer):
            return [Target()]
        teaches = any(gift.kind is Reward.MOVE for gift in offer.gifts)
        return [
            Target(slot, place)
            for slot, member in enumerate(self.team)
            if all(self._suits(gift, member) for gift in offer.gifts)
            for place in (_places(member) if teaches else [0])
        ]

    def given(self, gifts: list[Gift], target: Target) -> "Holdings":
        for gift in gifts:
            team = [
                self._changed(member, gift, target.place)
                if gift.kind in FOR_THE_SQUAD or slot == target.slot
                else member
                for slot, member in enumerate(self.team)
            ]
            coins = self.coins + gift.amount * (gift.kind is Reward.COINS)
            heals = min(self.heals + gift.amount * (gift.kind is Reward.REMEDY), MOST_HEALS)
            self = replace(self, team=team, coins=coins, heals=heals)
        return self

    def _suits(self, gift: Gift, member: LeagueCreature) -> bool:
        match gift.kind:
            case Reward.MOVE:
                return gift.id not in member.moves
            case Reward.ITEM:
                return gift.id != member.item
            case Reward.EVOLVE:
                return bool(member.kind.evolves_to)
            case Reward.RECRUIT:  # A squad holds one of each family.
                family = member.catalogue.kinds[gift.id].family
                return all(each is member or each.kind.family != family for each in self.team)
        return True

    def _changed(self, member: LeagueCreature, gift: Gift, place: int) -> LeagueCreature:
        amount, level = gift.amount, member.level
        match gift.kind:
            case Reward.TRAIN:
                room = min(each.level for each in self.team) + member.catalogue.level_lead - level
                return member.renewed(level=level + min(amount, max(1, room)))
            case Reward.DRILL:
                return member.renewed(level=level + amount)
            case Reward.MOVE:
                return member.renewed(
                    moves=[*member.moves[:place], gift.id, *member.moves[place + 1 :]]
                )
            case Reward.ITEM:
                return member.renewed(item=gift.id)
            case Reward.EVOLVE:
                return member.renewed(species=member.kind.evolves_to)
            case Reward.VIGOUR:
                return member.renewed(vigour=min(member.vigour + amount, MOST_PERCENT))
            case Reward.MIGHT:
                return member.renewed(might=min(member.might + amount, MOST_PERCENT))
            case Reward.HURT:
                return member.renewed(member.wounds + member.share(amount))
            case Reward.REST:
                return member.renewed(member.wounds - member.share(amount))
            case Reward.RECRUIT:  # It takes over the leaver's item.
                return recruit_of(member.catalogue, gift).renewed(item=member.item)
        return member


def is_personal(offer: Offer) -> bool:
    return any(gift.kind not in FOR_THE_SQUAD for gift in offer.gifts + offer.otherwise)


def recruit_of(catalogue: LeagueCatalogue, gift: Gift) -> LeagueCreature:
    return LeagueCreature.fresh(catalogue, gift.id, gift.amount, moves=gift.moves)


def check(catalogue: LeagueCatalogue, offer: Offer) -> None:
    """Raises ValueError for a stored offer that cannot be taken."""
    require(bool(offer.gifts), "an offer is empty")
    require_range("chance", offer.chance, 1, 100)
    tables = {
        Reward.MOVE: catalogue.techniques,
        Reward.ITEM: catalogue.items,
        Reward.RECRUIT: catalogue.kinds,
    }
    for gift in offer.gifts + offer.otherwise:
        may_cost = gift.kind in (Reward.TRAIN, Reward.REST, Reward.COINS)
        require_range("a gift", gift.amount, -MOST_PERCENT * may_cost, MOST_PERCENT)
        require_known(gift.kind, [gift.id], tables.get(gift.kind, [""]))
        if gift.kind is Reward.RECRUIT:
            recruit_of(catalogue, gift)


def _places(member: LeagueCreature) -> list[int]:
    return [len(member.moves)] if len(member.moves) < len(LEARNED) else [*range(len(LEARNED))]
