"""Card Clash's achievements, and what is counted for them."""

from clashapp.rules.card import enemies
from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.events import EnemyActs, EnemyStaggered, RoundStarted, RoundWon
from clashapp.rules.card.game import Game
from clashapp.rules.card.statuses import STATUSES
from clashapp.rules.career.achievement import Achievement, tallied
from clashapp.rules.career.journal import Scene, Tally, subjects
from clashapp.rules.career.tallies import peak, streak, without
from clashapp.rules.deckplay.events import CardPlayed, EnemyHarmed, StatusChanged
from clashapp.rules.deckplay.tallies import card_tallies, stacks_of
from clashapp.rules.phrases import phrase

BOSS_TURNS = 3
_BOSSES = subjects("card", "enemy", (boss.id for boss in enemies.BOSSES))


def _was_boss(scene: Scene[Game]) -> bool:
    """Ask it as an enemy falls. The next round has begun by then."""
    return enemies.is_boss(scene.state.run.round - 1)


def _finishes(harm: EnemyHarmed, status: str) -> bool:
    return harm.cause == status and not harm.hp


# fmt: off
TALLIES: list[Tally[Game]] = [
    *card_tallies(RoundStarted),
    stacks_of("chill"),
    Tally("staggers", EnemyStaggered),
    Tally("round_enemy_moves", EnemyActs, resets_on=(RoundStarted,)),
    Tally("round_guards", CardPlayed, lambda play, _: CARDS[play.card].block > 0, (RoundStarted,)),
    streak("flawless_rounds", RoundWon, without("fight_wounds")),
    peak("statuses", StatusChanged, lambda _, scene: len(scene.state.run.enemy.statuses)),
    Tally("burn_finishes", EnemyHarmed, lambda harm, _: _finishes(harm, "burn")),
    Tally("doomed_bosses", EnemyHarmed,
          lambda harm, scene: _finishes(harm, "doom") and _was_boss(scene)),
    Tally("unguarded_bosses", RoundWon,
          lambda _, scene: _was_boss(scene) and not scene.running.get("round_guards")),
    Tally("quick_bosses", RoundWon,
          lambda _, scene: _was_boss(scene)
          and scene.running.get("round_enemy_moves", 0) < BOSS_TURNS),
]

ACHIEVEMENTS = (
    Achievement("card_stagger", phrase("Sorry to Interrupt"),
                phrase("Stagger enemies {goal} times in one run."), tallied("staggers"), 3),
    Achievement("card_flawless", phrase("Not a Scratch"),
                phrase("Win {goal} rounds in a row without losing HP to an attack."),
                tallied("flawless_rounds"), 5),
    Achievement("card_burn", phrase("Slow Cooker"),
                phrase("Let Burn finish {goal} enemies in one run."), tallied("burn_finishes"), 5),
    Achievement("card_chill", phrase("The Cold Shoulder"),
                phrase("Stack {goal} Chill on one enemy."), tallied("chill"), 20),
    Achievement("card_statuses", phrase("One of Everything"),
                phrase("Have Burn, Chill and Doom on an enemy at once."),
                tallied("statuses"), len(STATUSES)),
    Achievement("card_doom", phrase("For Whom the Bell Tolls"),
                phrase("Let Doom finish a boss."), tallied("doomed_bosses")),
    Achievement("card_unguarded", phrase("Glass Cannon"),
                phrase("Beat a boss without playing a card that blocks."),
                tallied("unguarded_bosses")),
    Achievement("card_quick", phrase("A Short Reign"), phrase("Beat a boss within {turns} turns."),
                tallied("quick_bosses"), limits={"turns": BOSS_TURNS}),
    Achievement("card_bosses", phrase("Regime Change"), phrase("Beat each of the {goal} bosses."),
                lambda run: [boss for boss in _BOSSES if run.journal.faced.get(boss)],
                len(_BOSSES)),
)
# fmt: on
