"""The Tower's achievements, and what is counted for them."""

from clashapp.rules.career.achievement import Achievement, tallied
from clashapp.rules.career.journal import Scene, Tally
from clashapp.rules.career.record import Record
from clashapp.rules.career.tallies import peak
from clashapp.rules.deckplay.events import Healed
from clashapp.rules.deckplay.tallies import card_tallies, stacks_of
from clashapp.rules.ladder.events import EnemyDefeated
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.events import FightStarted, PowerGained
from clashapp.rules.ladder.tower.floors import FLOORS, FLOORS_IN_ACT, RoomKind
from clashapp.rules.ladder.tower.rows import POISON
from clashapp.rules.phrases import phrase

LEAN_DECK = 12


def _is_in(kind: RoomKind, scene: Scene[Climb]) -> bool:
    return scene.state.floor > 0 and scene.state.room.kind is kind


def _floors_cleared(climb: Record) -> int:
    return climb.verdict.figures["floor"] - (not climb.won)


def _week_with_a_boss(climb: Record) -> list[str]:
    week = climb.setup.options.get("week")
    return [week] if week and _floors_cleared(climb) >= FLOORS_IN_ACT else []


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
    Achievement("tower_first_boss", phrase("A Bone to Pick"),
                phrase("Beat the boss on floor {goal}."), _floors_cleared, FLOORS_IN_ACT),
    Achievement("tower_chain", phrase("Sleight of Hand"),
                phrase("Play {goal} cards in one turn."), tallied("turn_cards"), 8),
    Achievement("tower_powers", phrase("Power Trip"),
                phrase("Have {goal} powers at work in one fight."), tallied("powers"), 4),
    Achievement("tower_elites", phrase("Big Game Hunter"),
                phrase("Beat {goal} elites in one climb."), tallied("elites"), 4),
    Achievement("tower_poison", phrase("Double, Double"),
                phrase("Stack {goal} poison on one enemy."), tallied(POISON), 30),
    Achievement("tower_wall", phrase("Another Brick"),
                phrase("Hold {goal} block at once."), tallied("block"), 40),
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
                phrase("Beat a boss without a blow getting through."), tallied("flawless_bosses")),
)
# fmt: on
