"""The Tower's replays. A command is `[verb, target]`, and in a fight may add the enemy."""

from itertools import combinations

from clashapp.rules.checks import require
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.chronicle import CHRONICLE
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.replay import Replay
from clashapp.rules.rulebook import Choices, ReplayRules, levels
from clashapp.rules.saved_runs import obeying


def _choices(rules: int) -> Choices:
    catalogue = CATALOGUES[rules]
    sizes = range(len(catalogue.locks) + 1)
    return {
        "hero": ["", *catalogue.heroes],
        "ascension": levels(len(catalogue.ascensions)),
        "locks": [" ".join(some) for size in sizes for some in combinations(catalogue.locks, size)],
    }


def _begin(replay: Replay) -> Climb:
    """Where no hero is named, as in a week's Tower, the seed picks one."""
    options, heroes = replay.options, [*CATALOGUES[replay.rules].heroes]
    is_plain = options.keys().isdisjoint(_choices(replay.rules))
    require(is_plain or "week" not in options, "a week's Tower is the same for everyone")
    hero = options.get("hero", heroes[replay.seed % len(heroes)])
    ascension, locks = int(options.get("ascension", 0)), options.get("locks", "").split()
    return Climb.start(replay.seed, (), replay.rules, hero, ascension, locks)


REPLAYS = ReplayRules(CATALOGUES, _begin, obeying, CHRONICLE, choices=_choices)
