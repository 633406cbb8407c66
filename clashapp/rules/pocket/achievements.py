"""Pocket Clash's achievements, and what is counted for them."""

from typing import Any

from clashapp.rules.career.achievement import Achievement, Measure, tallied
from clashapp.rules.career.journal import Tally
from clashapp.rules.career.record import Record
from clashapp.rules.career.tallies import peak, streak
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.battle import ENEMY, PLAYER
from clashapp.rules.pocket.encounter import Encounter
from clashapp.rules.pocket.events import Attacked, Fainted, Healed, Switched
from clashapp.rules.pocket.species import SQUAD_SIZE

QUICK_ROUNDS, GUARDED_ROUNDS = 12, 25


def own_damage(attack: Any, _scene: object) -> int:
    """For an attack of either mode."""
    return int(attack.damage * (attack.side == PLAYER))


def is_knockout(event: object, _scene: object = None) -> bool:
    return event == Fainted(ENEMY)


def _against_a_full_squad(measure: Measure) -> Measure:
    """It takes a win. A challenge link could offer a single creature to beat."""
    return lambda battle: measure(battle) * (battle.won and len(battle.journal.faced) == SQUAD_SIZE)


def _within(rounds: int, battle: Record) -> bool:
    return battle.verdict.figures["rounds"] <= rounds


def _bursts_guarded_in_time(battle: Record) -> int:
    return battle.tally("bursts_guarded") if _within(GUARDED_ROUNDS, battle) else 0


def _beat_the_champion(battle: Record) -> bool:
    return battle.verdict.rank[:2] == (1, 1)


# fmt: off
TALLIES: list[Tally[Encounter]] = [
    Tally("damage", Attacked, own_damage, label=phrase("Damage dealt")),
    peak("best_hit", Attacked, own_damage, phrase("Biggest hit")),
    Tally("healed", Healed, lambda heal, _: heal.amount * (heal.side == PLAYER),
          label=phrase("HP healed")),
    Tally("knockouts", Fainted, is_knockout, label=phrase("Knockouts")),
    Tally("bursts", Attacked, lambda hit, _: hit.side == PLAYER and hit.move == "burst"),
    Tally("bursts_guarded", Attacked,
          lambda hit, _: hit.side == ENEMY and hit.move == "burst" and hit.guarded),
    Tally("knockouts_alone", Fainted,
          lambda event, scene: is_knockout(event) and scene.state.battle.player.left == 1),
    streak("knockouts_unrelieved", (Fainted, Switched), is_knockout,
           lambda event, _: event.side == PLAYER),
]

ACHIEVEMENTS = (
    Achievement("pocket_strikes", phrase("Back to Basics"), phrase("Win without using Burst."),
                _against_a_full_squad(lambda battle: not battle.tally("bursts"))),
    Achievement("pocket_all_home", phrase("Everyone Gets Home"),
                phrase("Win with all {goal} of your creatures standing."),
                _against_a_full_squad(lambda battle: sum(map(bool, battle.verdict.parts.values()))),
                SQUAD_SIZE),
    Achievement("pocket_guard", phrase("Saw It Coming"),
                phrase("Guard against {goal} Bursts, and still win within {rounds} rounds."),
                _against_a_full_squad(_bursts_guarded_in_time),
                3, limits={"rounds": GUARDED_ROUNDS}),
    Achievement("pocket_quick", phrase("Home for Tea"), phrase("Win within {rounds} rounds."),
                _against_a_full_squad(lambda battle: _within(QUICK_ROUNDS, battle)),
                limits={"rounds": QUICK_ROUNDS}),
    Achievement("pocket_champion", phrase("Under New Management"), phrase("Beat the Champion."),
                _beat_the_champion),
    Achievement("pocket_sweep", phrase("One-Monster Show"),
                phrase("Knock out all {goal} rivals with one creature, without switching it out."),
                tallied("knockouts_unrelieved"), SQUAD_SIZE),
    Achievement("pocket_comeback", phrase("The Last Word"),
                phrase("Down to your last creature, knock out all {goal} rivals."),
                tallied("knockouts_alone"), SQUAD_SIZE),
)
# fmt: on
