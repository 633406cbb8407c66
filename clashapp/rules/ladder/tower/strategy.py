"""How the good player chooses between fights: its way, its cards, its relics and its rests."""

from collections.abc import Callable

from clashapp.rules.ladder.tower import floors
from clashapp.rules.ladder.tower.climb import Climb, Command, Verb
from clashapp.rules.ladder.tower.floors import FLOORS, FLOORS_IN_ACT, RoomKind
from clashapp.rules.ladder.tower.state import Phase

# A card with a lower rating is left.
WORTH_TAKING = 4
FLOORS_AHEAD = 3

RoomValue = Callable[[Climb, RoomKind, int], float]


def room_value(climb: Climb, kind: RoomKind, floor: int) -> float:
    health = climb.hp / climb.max_hp
    is_before_boss = (floor + 1) % FLOORS_IN_ACT == 0
    match kind:
        case RoomKind.ELITE:
            return 14 * health - 6 - 4 * is_before_boss
        case RoomKind.REST:
            return 10 - 9 * health + 2 * is_before_boss
        case RoomKind.TRADER:
            return 3.5
        case _:
            return 1 + 2 * health


def choose(climb: Climb, value_of: RoomValue = room_value) -> Command:
    match climb.phase:
        case Phase.MAP:
            return Command(
                Verb.ENTER, max(climb.doors, key=lambda d: _prospect(climb, value_of, d))
            )
        case Phase.RELIC:
            fits = [
                _kin(climb, climb.catalogue.relics[relic].school) for relic in climb.relic_offers
            ]
            return Command(Verb.TAKE, fits.index(max(fits)))
        case Phase.REWARD:
            ratings = [_rating(climb, card) for card in climb.offers]
            is_worth_it = max(ratings) >= WORTH_TAKING
            return Command(Verb.TAKE, ratings.index(max(ratings))) if is_worth_it else _LEAVE
        case Phase.REST:
            return Command(Verb.SLEEP if climb.sleep_hp >= 10 else Verb.TRAIN)
        case _:
            return _trade(climb)


_LEAVE = Command(Verb.LEAVE)


def _prospect(climb: Climb, value_of: RoomValue, door: int, ahead: int = 0) -> float:
    """What a room is worth, with the best of the ways that it leads to."""
    floor = climb.floor + ahead
    rooms = climb.rooms[floor]
    value = value_of(climb, rooms[door].kind, floor + 1)
    if ahead + 1 == FLOORS_AHEAD or floor + 1 == FLOORS:
        return value
    onward = floors.doors_from(floors.lane_of(rooms, door), climb.rooms[floor + 1])
    return value + 0.7 * max(_prospect(climb, value_of, each, ahead + 1) for each in onward)


def _kin(climb: Climb, school: object) -> int:
    """How many of the player's cards and relics are of this school."""
    if not school:
        return 2
    cards = sum(climb.card(card).school is school for card in climb.deck)
    return cards + sum(climb.catalogue.relics[relic].school is school for relic in climb.relics)


def _rating(climb: Climb, name: str) -> float:
    card = climb.card(name)
    copies = sum(climb.card(owned).base_id == card.base_id for owned in climb.deck)
    return card.rating + 2 * card.is_upgraded + 0.4 * _kin(climb, card.school) - copies


def _trade(climb: Climb) -> Command:
    plain = [card for card in climb.deck if card in climb.catalogue.upgrades]
    best = max(plain, key=lambda card: climb.card(card).rating, default=None)
    if (
        "strike" in climb.deck
        and len(climb.deck) > 10
        and (not best or climb.card(best).rating < 6)
    ):
        return Command(Verb.REMOVE, climb.deck.index("strike"))
    return Command(Verb.UPGRADE, climb.deck.index(best)) if best else _LEAVE
