"""Searches for a blind loop of inputs that beats the CPU.

python -m tests.benchmarks.loops street|tournament LEVEL [LOOPS [RETRIES]]

Each random loop has a fighter, and one to four steps. It plays one round. Each that wins plays on,
until it has lost more than it has won. The ten best then play RETRIES rounds on fresh seeds.
"""

import sys
from typing import NamedTuple

from clashapp.rules.fight.bot import Looper
from clashapp.rules.fight.inputs import BITS, JUMP, LEFT, RIGHT
from clashapp.rules.rng import Rng
from clashapp.rules.street.players import CLASSIC
from clashapp.rules.street.tournament.players import TOURNAMENT

RULESETS = {"street": CLASSIC, "tournament": TOURNAMENT}
STEP_TICKS = (2, 4, 6, 10, 15, 20, 25, 30, 40)
FINALISTS, MOST_HEATS = 10, 10
# A loop that is behind by this share of its health counts as beaten, except in the retries.
HOPELESS = 0.4


class Loop(NamedTuple):
    fighter: str
    steps: tuple[tuple[int, int], ...]

    def __str__(self):
        names = BITS | {"back": LEFT, "forward": RIGHT, "left": 0, "right": 0}
        steps = (
            f"{'+'.join(name for name, bit in names.items() if bits & bit) or 'wait'} {count}"
            for bits, count in self.steps
        )
        return f"{self.fighter}: {', '.join(steps)}"


def random_loop(rules, rng):
    fighter = rng.pick(list(rules.catalogues.newest.fighters.values()))
    buttons = [0, *(BITS[key] for key in fighter.moves if key in BITS)]

    def step():
        bits = rng.pick([0, LEFT, RIGHT]) | JUMP * rng.percent(20) | rng.pick(buttons)
        return bits, rng.pick(STEP_TICKS)

    return Loop(fighter.id, tuple(step() for _ in range(1 + rng.below(4))))


def wins(rules, level, loop, seed, hopeless=1.0):
    rng = Rng.seeded(seed, "loops")
    duel = rules.start(loop.fighter, rules.catalogues.newest.pick_rival(loop.fighter, rng))
    player, cpu = Looper(loop.steps, 0, rng), rules.cpus[level](1, rng)
    while not duel.winner:
        duel.tick((player(duel), cpu(duel)))
        mine, theirs = duel.fighters
        if theirs.health / theirs.character.health - mine.health / mine.character.health > hopeless:
            return False
    return duel.winner == "player"


def heats(rules, level, loop, seed):
    """Its wins less its losses."""
    lead = 0
    for heat in range(MOST_HEATS):
        lead += 1 if wins(rules, level, loop, seed * MOST_HEATS + heat, HOPELESS) else -1
        if lead < 0:
            return heat - MOST_HEATS
    return lead


def search(game, level, count=2000, retries=60):
    rules, rng, level, retries = RULESETS[game], Rng(1), int(level), int(retries)
    loops = [random_loop(rules, rng) for _ in range(int(count))]
    leads = {loop: heats(rules, level, loop, seed) for seed, loop in enumerate(loops)}
    print(
        game, level, "first rounds won:", sum(n > -MOST_HEATS for n in leads.values()), flush=True
    )
    for loop in sorted(leads, key=leads.get, reverse=True)[:FINALISTS]:
        won = sum(wins(rules, level, loop, 10**6 + seed) for seed in range(retries))
        print(f"  {won / retries:.0%} {loop}", flush=True)


if __name__ == "__main__":
    search(*sys.argv[1:])
