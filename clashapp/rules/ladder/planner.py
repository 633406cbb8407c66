"""The good player. It tries each way to spend a turn on a copy, and never sees the draw order."""

from collections.abc import Iterator

from clashapp.rules.ladder.rows import MAX_ENERGY
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.state import Phase
from clashapp.rules.rng import Rng

# The HP that the player can expect to lose for each HP that the enemy has left.
TOLL = 0.337
# What each point of attack beyond a Guard's block adds to that.
TOLL_OF_ATTACK = 0.021
# What a point of energy next turn, and winning in this turn, are worth in HP.
ENERGY, VICTORY = 1.5, 1.6
# Each point of attack bonus shortens a battle by about this share.
SPEED_UP = 0.11


def good_player(run: Run, _rng: Rng) -> int:
    if run.offers:
        return run.offered.index(max(run.offered, key=lambda upgrade: upgrade.rating))
    affordable = _choices(run)
    if len(affordable) > 1:
        affordable = [max(affordable, key=lambda card: max(_outcomes(run, card)))]
    return run.hand.index(affordable[0])


def _choices(run: Run) -> list[str]:
    cards = [card for card in map(run.card, dict.fromkeys(run.hand)) if card.cost <= run.energy]
    # A free card never does harm, and spending the last energy would end the turn without it.
    return [card.id for card in cards if not card.cost][:1] or [card.id for card in cards]


def _outcomes(run: Run, card: str) -> Iterator[float]:
    run = run.clone_without_piles()
    run.play(run.hand.index(card))
    if run.phase is Phase.PLAYER_TURN:
        for following in _choices(run):
            yield from _outcomes(run, following)
    else:
        yield _worth(run)


def _worth(run: Run) -> float:
    """The HP that the player can expect to have when this battle is won."""
    if run.phase is Phase.ENEMY_TURN:
        run.hand, run.discard_pile = [], []
        run.end_turn()
    if not run.hp:
        return -1000 - run.enemy.hp
    if not run.enemy.hp:
        return run.hp + VICTORY
    toll = max(0.02, TOLL + TOLL_OF_ATTACK * (run.enemy.attack - run.block_of(run.card("guard"))))
    ahead = toll * (run.enemy.hp + run.enemy_block) / (1 + SPEED_UP * run.attack_bonus)
    return run.hp - ahead + ENERGY * (run.energy - MAX_ENERGY)
