"""The Tower's achievements, and what is counted for them."""

from collections.abc import Iterable

from clashapp.rules.career.achievement import Achievement, in_a_win, tallied
from clashapp.rules.career.journal import Scene, Tally
from clashapp.rules.career.record import Record
from clashapp.rules.career.tallies import peak
from clashapp.rules.deckplay.events import Healed
from clashapp.rules.deckplay.tallies import card_tallies, stacks_of
from clashapp.rules.ladder.events import EnemyDefeated
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.events import FightStarted, PowerGained
from clashapp.rules.ladder.tower.floors import RoomKind
from clashapp.rules.ladder.tower.rows import POISON, Card, Hero, Relic
from clashapp.rules.phrases import phrase

LEAN_DECK = 14
FLOORS, FLOORS_IN_ACT = CATALOGUES.newest.floors, CATALOGUES.newest.floors_in_act


def _is_in(kind: RoomKind, scene: Scene[Climb]) -> bool:
    return scene.state.floor > 0 and scene.state.room.kind is kind


def _floors_cleared(climb: Record) -> int:
    return climb.verdict.figures["floor"] - (not climb.won)


def _week_with_a_boss(climb: Record) -> list[str]:
    week = climb.setup.options.get("week")
    return [week] if week and _floors_cleared(climb) >= FLOORS_IN_ACT else []


def _real_climb(climb: Record) -> list[str]:
    return [climb.id] if _floors_cleared(climb) > 0 else []


def _for_climbs(count: int, name: str, text: str) -> Achievement:
    """It unlocks every row that names it as its lock."""
    key, catalogue = f"tower_climbs_{count}", CATALOGUES.newest
    cards = [catalogue.cards[card] for card in catalogue.rewards]
    tables: dict[str, Iterable[Hero | Card | Relic]] = {
        "hero": catalogue.heroes.values(),
        "card": cards,
        "relic": catalogue.relics.values(),
    }
    unlocks = tuple(
        f"tower/{kind}/{row.id}" for kind, rows in tables.items() for row in rows if row.lock == key
    )
    return Achievement(key, name, text, _real_climb, count, unlocks)


# fmt: off
TALLIES: list[Tally[Climb]] = [
    *card_tallies(FightStarted),
    stacks_of(POISON),
    Tally("powers", PowerGained, resets_on=(FightStarted,)),
    Tally("sleeps", Healed, lambda _, scene: _is_in(RoomKind.REST, scene)),
    Tally("elites", EnemyDefeated, lambda _, scene: _is_in(RoomKind.ELITE, scene)),
    Tally("flawless_bosses", EnemyDefeated,
          lambda _, scene: _is_in(RoomKind.BOSS, scene) and not scene.running.get("fight_wounds")),
    peak("floor_won_awake", EnemyDefeated,
         lambda _, scene: 0 if scene.running.get("sleeps") else scene.state.floor),
    peak("floor_won_lean", EnemyDefeated,
         lambda _, scene: scene.state.floor * (len(scene.state.deck) <= LEAN_DECK)),
]

ACHIEVEMENTS = (
    _for_climbs(1, phrase("A Foot in the Door"),
                phrase("Finish a climb that gets past the first floor.")),
    _for_climbs(2, phrase("Second Wind"), phrase("Finish a second climb.")),
    _for_climbs(3, phrase("A Light in the Window"), phrase("Finish a third climb.")),
    _for_climbs(4, phrase("A Key of Your Own"), phrase("Finish a fourth climb.")),
    _for_climbs(5, phrase("Part of the Furniture"), phrase("Finish a fifth climb.")),
    Achievement("tower_first_boss", phrase("A Bone to Pick"),
                phrase("Beat the boss on floor {goal}."), _floors_cleared, FLOORS_IN_ACT),
    Achievement("tower_chain", phrase("Sleight of Hand"),
                phrase("Play {goal} cards in one turn."), tallied("turn_cards"), 10),
    Achievement("tower_powers", phrase("Power Trip"),
                phrase("Have {goal} powers active in one fight."), tallied("powers"), 4),
    Achievement("tower_elites", phrase("Big Game Hunter"),
                phrase("Beat {goal} elites in one climb."), tallied("elites"), 4),
    Achievement("tower_poison", phrase("Double, Double"),
                phrase("Stack {goal} poison on one enemy."), tallied(POISON), 60),
    Achievement("tower_wall", phrase("Another Brick"),
                phrase("Hold {goal} block at once."), tallied("block"), 80),
    Achievement("tower_awake", phrase("Night Owl"),
                phrase("Beat the boss on floor {goal} without ever sleeping."),
                tallied("floor_won_awake"), 2 * FLOORS_IN_ACT),
    Achievement("tower_lean", phrase("Hand Luggage Only"),
                phrase("Beat the boss on floor {goal} with {cards} cards or fewer."),
                tallied("floor_won_lean"), 2 * FLOORS_IN_ACT, limits={"cards": LEAN_DECK}),
    Achievement("tower_weekly", phrase("Season Ticket"),
                phrase("Beat a boss in the weekly Tower of {goal} different weeks."),
                _week_with_a_boss, 3),
    Achievement("tower_summit", phrase("A Room with a View"),
                phrase("Climb all {goal} floors, and win the summit."),
                _floors_cleared, FLOORS),
    Achievement("tower_flawless", phrase("Not a Hair out of Place"),
                phrase("Beat a boss without losing HP to an attack."), tallied("flawless_bosses")),
    Achievement("tower_heroes", phrase("Three Flags"),
                phrase("Win the summit with each of the {goal} heroes."),
                lambda climb: climb.cast if climb.won else [], len(CATALOGUES.newest.heroes)),
    Achievement("tower_ascension", phrase("Above the Clouds"),
                phrase("Win the summit at ascension {goal}."),
                in_a_win(lambda climb: int(climb.setup.options.get("ascension", 0))),
                len(CATALOGUES.newest.ascensions)),
)
# fmt: on
