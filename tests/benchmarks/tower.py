"""The Tower's balance, beyond what `sim` prints. It plays the seeds of `sim --seed 0`.

python -m tests.benchmarks.tower PLAYER RUNS [ASCENSION [HERO]]
"""

import sys
from collections import Counter
from statistics import fmean, median
from typing import NamedTuple

from clashapp.rules.ladder.tower import loot, players
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.state import Phase
from clashapp.rules.rng import Rng

# Fewer runs than this say too little about a card or a relic.
FEWEST_HOLDERS = 100


class Played(NamedTuple):
    climb: Climb
    best_turns: list[int]
    # The cards and relics with which it began the second act, if it came so far.
    early_kit: set[str]

    @property
    def won(self):
        return self.climb.phase is Phase.WON


def kit_of(climb):
    return {*(climb.card(card).base_id for card in climb.deck), *climb.relics}


def play(player, seed, hero, ascension):
    climb, early_kit = Climb.start(seed, hero=hero, ascension=ascension), set()
    decide = players.PLAYERS[player](Rng.seeded(seed, "player"))

    def decide_and_note(climb):
        if climb.floor == climb.catalogue.floors_in_act and climb.phase is Phase.MAP:
            early_kit.update(kit_of(climb))
        return decide(climb)

    return Played(climb, players.play(climb, decide_and_note), early_kit)


def never_in_a_win(runs):
    climb = runs[0].climb
    rows = [*map(climb.card, climb.catalogue.rewards), *climb.catalogue.relics.values()]
    found = {row.id for row in rows if loot.suits(row, climb.hero_row, [])}
    return sorted(found.difference(*(kit_of(run.climb) for run in runs if run.won)))


def lifts(runs):
    """Of the runs that beat the first boss: the wins with a thing by then, less those without."""
    runs = [run for run in runs if run.early_kit]
    for thing in set().union(*(run.early_kit for run in runs)):
        holders = [run.won for run in runs if thing in run.early_kit]
        others = [run.won for run in runs if thing not in run.early_kit]
        if min(len(holders), len(others)) >= FEWEST_HOLDERS:
            yield round(100 * (fmean(holders) - fmean(others))), thing, len(holders)


def report(player, count, ascension=0, hero=""):
    for each in [hero] if hero else players.heroes_for(player):
        seeds = Rng.seeded(0, "sim")
        runs = [play(player, seeds.next(), each, int(ascension)) for _ in range(int(count))]
        wins = [run for run in runs if run.won]
        deaths = Counter(run.climb.floor for run in runs if not run.won)
        worst = ", ".join(f"{at}: {n / deaths.total():.0%}" for at, n in deaths.most_common(4))
        growth = median([max(run.best_turns) / run.best_turns[0] for run in wins] or [0])
        first = median([run.best_turns[0] for run in wins] or [0])
        print(
            f"{player} {each} {ascension}: wins {len(wins) / len(runs):.1%}; deaths on {worst}; "
            f"best turn ×{growth:.1f}, from {first:.0f}; "
            f"score {fmean(run.climb.score for run in runs):.0f}; "
            f"turns of a win {fmean([run.climb.turns for run in wins] or [0]):.0f}",
            flush=True,
        )
        if (player, int(ascension)) == ("good", 0):
            print("  in no win:", *never_in_a_win(runs))
            print("  lifts:", *(f"{t} {n:+} ({of})" for n, t, of in sorted(lifts(runs))[:-7:-1]))


if __name__ == "__main__":
    report(*sys.argv[1:])
