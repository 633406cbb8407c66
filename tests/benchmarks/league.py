"""The League's balance, beyond what `sim` prints. It plays the seeds of `sim --seed 0`.

python -m tests.benchmarks.league PLAYER RUNS [TIER [STARTERS]]

STARTERS is how many of the first species it picks from: 4 for a new player.
"""

import sys
from collections import Counter
from statistics import fmean

from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.events import Evolved, Parted
from clashapp.rules.pocket.league.offers import Stop
from clashapp.rules.pocket.league.players import PLAYERS
from clashapp.rules.pocket.league.run import LeagueRun, Phase, Step
from clashapp.rules.rng import Rng


def shares(title, shares):
    ranked = sorted(shares.items(), key=lambda each: -each[1])
    print(f"  {title}:", ", ".join(f"{key} {share:.0%}" for key, share in ranked))


def report(player, count, tier=0, pool=None):
    catalogue, seeds, runs = CATALOGUES.newest, Rng.seeded(0, "sim"), []
    offered, taken, seen = Counter(), Counter(), Counter()
    for seed in (seeds.next() for _ in range(int(count))):
        rng = Rng.seeded(seed, "players")
        starters = rng.shuffled(catalogue.families[: pool and int(pool)])[:3]
        runs.append((starters, run := LeagueRun.start(seed, starters, tier=int(tier))))
        while not run.is_over:
            command = PLAYERS[player].command(run, rng)
            if run.phase is Phase.CAMP and (run.is_at_fork or run.stop is Stop.CAMP):
                kinds = [o.gifts[0].kind for o in run.offers] or [path.stop for path in run.paths]
                offered.update(kinds)
                taken.update([] if command[0] == Step.MOVE_ON else [kinds[command[1]]])
            events = run.obey(command)
            seen.update(e if isinstance(e, Parted) else type(e) for e in events)
    wins = [run for _, run in runs if run.phase is Phase.WON]
    deaths = Counter(run.stage + 1 for _, run in runs if run.phase is Phase.LOST)
    print(
        f"{player} tier {tier}: wins {len(wins) / len(runs):.1%}; "
        f"badges {fmean(run.badges for _, run in runs):.2f}; "
        f"rounds of a win {fmean([run.rounds for run in wins] or [0]):.0f}; "
        f"evolutions {seen[Evolved] / len(runs):.1f}; "
        f"wild won over {seen[Parted(True)]}, lost {seen[Parted(False)]}; "
        f"losses by battle {sorted(deaths.items())}"
    )
    if (player, int(tier)) != ("good", 0):
        return
    shares("taken when offered", {kind: taken[kind] / offered[kind] for kind in offered})
    started = {key for starters, _ in runs for key in starters}
    shares(
        "wins by starter",
        {key: fmean(r.phase is Phase.WON for s, r in runs if key in s) for key in started},
    )
    held = Counter(
        key
        for run in wins
        for key in {k for each in run.team for k in (each.kind.family, each.item, *each.moves)}
    )
    tables = {
        "species": catalogue.families,
        "moves": catalogue.techniques,
        "items": catalogue.items,
    }
    for title, table in tables.items():
        shares(f"{title} in winning squads", {key: held[key] / len(wins) for key in table})


if __name__ == "__main__":
    report(*sys.argv[1:])
