"""What the career notes of a climb of the Ladder."""

from collections import Counter
from collections.abc import Mapping

from clashapp.rules.career.journal import Chronicle, Stop, subjects
from clashapp.rules.ladder.achievements import TALLIES
from clashapp.rules.ladder.rows import HEX, victory_points
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.state import Phase
from clashapp.rules.replay import Verdict


def _enemy(run: Run) -> str:
    return f"ladder/enemy/{run.enemy_type.id}"


def _sights(run: Run) -> list[str]:
    offered = [upgrade.card.id for upgrade in run.offered if upgrade.card]
    return subjects("ladder", "card", run.all_cards() + offered)


def _judge(run: Run, _options: Mapping[str, str]) -> Verdict:
    won = run.phase is Phase.WON
    victories = min(run.score, sum(map(victory_points, range(1, run.battle + won))))
    deck = subjects("ladder", "card", sorted(card for card in run.all_cards() if card != HEX))
    return Verdict(
        "player" if won else "enemy",
        run.score,
        {"battle": run.battle, "level": run.level},
        parts={"victories": victories, "cards": run.score - victories},
        kit=dict(Counter(deck)),
    )


CHRONICLE = Chronicle[Run](
    _judge,
    lambda run: Stop(run.battle, run.hp, run.score, subject=_enemy(run)),
    lambda run: {_enemy(run): not run.enemy.hp},
    _sights,
    TALLIES,
)
