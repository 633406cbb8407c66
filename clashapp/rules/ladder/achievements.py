"""Arcane Ladder's achievements, and what is counted for them."""

from clashapp.rules.career.achievement import Achievement, in_a_win, tallied
from clashapp.rules.career.journal import Scene, Tally
from clashapp.rules.career.record import Record
from clashapp.rules.career.tallies import without
from clashapp.rules.deckplay.events import TurnStarted
from clashapp.rules.deckplay.tallies import card_tallies
from clashapp.rules.ladder.catalogue import CATALOGUES
from clashapp.rules.ladder.events import BattleStarted, EnemyDefeated, EnemyWeakened
from clashapp.rules.ladder.run import Run
from clashapp.rules.phrases import phrase

BATTLES = len(CATALOGUES.newest.enemies)
CLOSE_HP, QUICK_TURNS = 3, 12


def _has_taken_no_card(_won: EnemyDefeated, scene: Scene[Run]) -> bool:
    return not any(upgrade.card for upgrade in scene.state.taken)


def _day_won(run: Record) -> list[str]:
    return [run.setup.options["day"]] if run.won and "day" in run.setup.options else []


# fmt: off
TALLIES: list[Tally[Run]] = [
    *card_tallies(BattleStarted),
    # No event tells of the first turn.
    Tally("later_turns", TurnStarted),
    Tally("wins", EnemyDefeated),
    Tally("flawless_wins", EnemyDefeated, without("fight_wounds")),
    Tally("light_wins", EnemyDefeated, _has_taken_no_card),
    Tally("weakened", EnemyWeakened, lambda loss, _: loss.amount, (BattleStarted,)),
]

ACHIEVEMENTS = (
    Achievement("ladder_crown", phrase("Heavy Is the Head"),
                phrase("Win all {goal} battles, and claim the crown."), tallied("wins"), BATTLES),
    Achievement("ladder_big_turn", phrase("Showstopper"),
                phrase("Deal {goal} damage in one turn."), tallied("turn_damage"), 33),
    Achievement("ladder_toothless", phrase("All Bark, No Bite"),
                phrase("Take {goal} off one enemy’s attack with Venom."), tallied("weakened"), 8),
    Achievement("ladder_flawless", phrase("Untouchable"),
                phrase("Win {goal} battles in one climb without losing HP to an attack."),
                tallied("flawless_wins"), 4),
    Achievement("ladder_light", phrase("Travelling Light"),
                phrase("Win all {goal} battles without adding a card."),
                tallied("light_wins"), BATTLES),
    Achievement("ladder_close", phrase("By a Whisker"),
                phrase("Claim the crown with {hp} HP or less."),
                in_a_win(lambda run: run.journal.stops[-1].hp <= CLOSE_HP),
                limits={"hp": CLOSE_HP}),
    Achievement("ladder_quick", phrase("Two Rungs at a Time"),
                phrase("Claim the crown within {turns} turns."),
                in_a_win(lambda run: run.tally("later_turns") < QUICK_TURNS),
                limits={"turns": QUICK_TURNS}),
    Achievement("ladder_daily", phrase("Daily Bread"),
                phrase("Win the Daily Ladder on {goal} different days."), _day_won, 3),
    Achievement("ladder_top", phrase("Thin Air"), phrase("Claim the crown of Ladder {goal}."),
                in_a_win(lambda run: run.verdict.figures["level"]), 10),
)
# fmt: on
