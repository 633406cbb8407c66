"""What the career notes of a climb of the Tower."""

from collections import Counter
from collections.abc import Mapping

from clashapp.rules.career.journal import Chronicle, Stop, subjects
from clashapp.rules.ladder.tower.achievements import TALLIES
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.state import Phase
from clashapp.rules.replay import Verdict


def _stop(climb: Climb) -> Stop:
    """The gate belongs to the first floor."""
    if not climb.floor:
        return Stop(1, climb.hp)
    room = climb.room
    met = f"tower/enemy/{room.enemy}" if room.enemy else f"tower/room/{room.kind}"
    return Stop(climb.floor, climb.hp, climb.score, subject=met)


def _rivals(climb: Climb) -> dict[str, bool]:
    enemy = climb.floor and climb.room.enemy
    return {f"tower/enemy/{enemy}": not climb.enemy.hp} if enemy else {}


def _sights(climb: Climb) -> list[str]:
    cards = subjects("tower", "card", climb.deck + climb.offers + climb.hand)
    return cards + subjects("tower", "relic", climb.relics + climb.relic_offers)


def _judge(climb: Climb, _options: Mapping[str, str]) -> Verdict:
    health, speed = climb.health_points, climb.speed_points
    kit = subjects("tower", "relic", climb.relics) + subjects("tower", "card", sorted(climb.deck))
    return Verdict(
        "player" if climb.phase is Phase.WON else "enemy",
        climb.score,
        {"floor": climb.floor},
        parts={"height": climb.score - health - speed, "health": health, "speed": speed},
        kit=dict(Counter(kit)),
    )


CHRONICLE = Chronicle(_judge, _stop, _rivals, _sights, TALLIES)
