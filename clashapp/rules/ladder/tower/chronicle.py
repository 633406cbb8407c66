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
    """A group is beaten only as a whole."""
    group = [enemy.id for enemy in climb.enemies] if climb.floor and climb.room.enemy else []
    return dict.fromkeys(subjects("tower", "enemy", group), not climb.is_opposed)


def _sights(climb: Climb) -> list[str]:
    return [
        f"tower/hero/{climb.hero}",
        *subjects("tower", "card", climb.deck + climb.offers + climb.hand),
        *subjects("tower", "relic", climb.relics + climb.relic_offers),
        *subjects("tower", "potion", climb.potions),
        *(f"tower/{ware.kind}/{ware.id}" for ware in climb.wares if ware.id),
    ]


def _judge(climb: Climb, _options: Mapping[str, str]) -> Verdict:
    parts = {"health": climb.health_points, "speed": climb.speed_points}
    kit = subjects("tower", "relic", climb.relics) + subjects("tower", "card", sorted(climb.deck))
    if not climb.catalogue.is_first:
        parts = {"fights": climb.fight_points} | parts
        parts |= {"ascension": climb.ascension_points} if climb.ascension else {}
        kit.insert(0, f"tower/hero/{climb.hero}")
    return Verdict(
        "player" if climb.phase is Phase.WON else "enemy",
        climb.score,
        {"floor": climb.floor},
        parts={"height": climb.score - sum(parts.values())} | parts,
        kit=dict(Counter(kit)),
    )


CHRONICLE = Chronicle(_judge, _stop, _rivals, _sights, TALLIES)
