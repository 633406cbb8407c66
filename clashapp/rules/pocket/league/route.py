"""A run's route: the forks that its seed lays out, and the squads that wait on them."""

from dataclasses import dataclass
from functools import lru_cache

from clashapp.rules.pocket.league.contents import LeagueCatalogue
from clashapp.rules.pocket.league.creature import LEARNED, LeagueCreature
from clashapp.rules.pocket.league.offers import Dilemma, Stop
from clashapp.rules.pocket.league.party import HEALS, Party
from clashapp.rules.pocket.league.rows import Leader, Tier
from clashapp.rules.pocket.species import SQUAD_SIZE
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng

PATHS = 2
# A fork's paths lead past two different stops. One that is listed more often is the likelier.
STOPS = (*[Stop.WILD, Stop.EVENT] * 3, *[Stop.TRADER, Stop.HEALER] * 2)
# A wild creature's level before the second battle, and how much it rises in two battles.
WILD_LEVEL, WILD_GROWTH = 5, 5


@dataclass(frozen=True, slots=True)
class Path:
    """A stop, then a camp, and then a trainer."""

    stop: Stop
    leader: Leader


@lru_cache(maxsize=16)
def forks(catalogue: LeagueCatalogue, seed: int, way: tuple[int, ...]) -> list[tuple[Path, ...]]:
    """The paths to each stage. `way` has the one taken at each, and is 0 beyond its end."""
    laid: list[tuple[Path, ...]] = []
    unmet = Rng.seeded(seed, "road").shuffled(list(catalogue.leaders.values()))
    for number, stage in enumerate(catalogue.stages):
        leaders, stops = [each for each in unmet if each.rank == stage.rank], [Stop.CAMP]
        if number and not catalogue.is_first:
            rng = Rng.seeded(seed, f"fork {number}")
            leaders, stops = rng.shuffled(leaders), [*dict.fromkeys(rng.shuffled(STOPS))][:PATHS]
        laid.append(paths := tuple(map(Path, stops, leaders)))
        unmet.remove(taken(paths, way, number).leader)
    return laid


def taken(paths: tuple[Path, ...], way: tuple[int, ...], stage: int) -> Path:
    return paths[way[stage] % len(paths) if stage < len(way) else 0]


def drawn(
    catalogue: LeagueCatalogue, rng: Rng, species: str, level: int, moves: int, item: bool = False
) -> LeagueCreature:
    """A creature with random moves, and perhaps a random item."""
    known = rng.shuffled(list(catalogue.techniques))[:moves]
    held = rng.pick(list(catalogue.items)) if item else ""
    return LeagueCreature.fresh(catalogue, species, level, moves=known, item=held)


def trainers_party(
    catalogue: LeagueCatalogue, seed: int, number: int, leader: Leader, tier: Tier
) -> Party:
    stage, rng = catalogue.stages[number], Rng.seeded(seed, f"squad {number} {leader.id}")
    squad = rng.shuffled(leader.pool)[: stage.size] if stage.size else leader.pool
    level, holders = (
        stage.level + tier.levels + leader.levels * (number > 0),
        stage.items + tier.items,
    )
    team = [
        drawn(catalogue, rng, species, level, stage.moves, len(squad) - place <= holders)
        for place, species in enumerate(squad)
    ]
    return Party(team, heals=HEALS + tier.heals)


def wild_creature(catalogue: LeagueCatalogue, seed: int, number: int) -> LeagueCreature:
    """No species is met twice in a run."""
    species = Rng.seeded(seed, "wild").shuffled(catalogue.families)[number]
    level = WILD_LEVEL + WILD_GROWTH * (number - 1) // 2
    return drawn(catalogue, Rng.seeded(seed, f"wild {number}"), species, level, len(LEARNED))


def dilemma(catalogue: LeagueCatalogue, seed: int, number: int) -> Dilemma:
    return Rng.seeded(seed, "events").shuffled(list(catalogue.dilemmas.values()))[number]


def starters_of(catalogue: LeagueCatalogue, replay: Replay) -> list[str]:
    """Where no squad is named, as in a day's League, the seed picks one of three types."""
    if "player_team" in replay.options:
        return replay.options["player_team"].split()
    families = Rng.seeded(replay.seed, "starters").shuffled(catalogue.families)
    by_type = {catalogue.kinds[family].species.type: family for family in families}
    return [*by_type.values()][:SQUAD_SIZE]
