"""The `good` player. It knows what the screen tells: the numbers, and the trainer's habit."""

from collections.abc import Callable

from clashapp.rules.pocket.battle import PLAYER, Move
from clashapp.rules.pocket.league import route
from clashapp.rules.pocket.league.creature import LeagueCreature
from clashapp.rules.pocket.league.damage import edge_of
from clashapp.rules.pocket.league.gifts import Holdings, Target
from clashapp.rules.pocket.league.lookahead import best_move
from clashapp.rules.pocket.league.offers import Offer, Stop
from clashapp.rules.pocket.league.rows import PERCENT_A_LEVEL
from clashapp.rules.pocket.league.run import LeagueRun, Step
from clashapp.rules.pocket.league.stock import as_recruit
from clashapp.rules.replay import Command
from clashapp.rules.rng import Rng

# It plans for no move of the rival's that is less likely than this.
UNLIKELY = 0.08
# What an edge adds to a creature's strength, and a further type to a squad's.
EDGE, VARIETY = 0.4, 0.1
# As shares of a squad's strength: a Heal, a coin, and a stop whose offers are not yet seen.
HEAL, COIN, UNSEEN = 0.06, 0.0007, 0.05
# How much each battle after the next counts, beside the next.
LATER_BATTLE = 0.45
# An evolved form's strength beside that of its species, and the part that its trait has in that.
EVOLVED, TRAIT = 1.45, 1.1
# The rating of each further type that a creature can hit as.
COVERAGE = 4


def good_move(run: LeagueRun, _rng: Rng) -> Move:
    battle = run.battle
    if battle.awaits_replacement:
        return max(battle.player.bench(), key=lambda slot: _fitness(run, slot))
    odds = run.habit.odds(battle)
    least = UNLIKELY * sum(odds.values())
    return best_move(battle, PLAYER, {move: odds[move] for move in odds if odds[move] >= least})


def good_lead(run: LeagueRun, _rng: Rng) -> int:
    return max(range(len(run.team)), key=lambda slot: _fitness(run, slot))


def good_choice(
    run: LeagueRun, _rng: Rng, allows: Callable[[Offer, Target], bool] = lambda *_: True
) -> Command:
    if run.is_at_fork:
        return [Step.TRAVEL, max(range(len(run.paths)), key=lambda i: _prospect(run, run.paths[i]))]
    holdings, rivals = run.holdings, run.battle.enemy.team
    options: list[tuple[float, Command]] = [
        (_expected(run, offer, target, rivals), [Step.TAKE, index, *target])
        for index, offer in enumerate(run.offers)
        for target in holdings.targets(offer)
        if allows(offer, target)
    ]
    return max([(_promise(run, holdings, rivals), [Step.MOVE_ON]), *options], key=lambda o: o[0])[1]


def _fitness(run: LeagueRun, slot: int) -> tuple[int, int]:
    return edge_of(run.team[slot], run.battle.enemy.front), run.team[slot].hp


def _prospect(run: LeagueRun, path: route.Path) -> float:
    rivals, offers = run.party_of(path.leader).team, []
    plain = _promise(run, run.holdings, rivals)
    match path.stop:
        case Stop.EVENT:
            return plain * (1 + UNSEEN)
        case Stop.TRADER:
            return plain * (1 + UNSEEN * min(run.coins, 180) / 90)
        case Stop.HEALER:
            offers = [*run.catalogue.healer]
        case Stop.WILD:
            offers = [Offer([as_recruit(route.wild_creature(run.catalogue, run.seed, run.stage))])]
    ways = [(offer, target) for offer in offers for target in run.holdings.targets(offer)]
    return max([plain, *(_expected(run, *way, rivals) for way in ways)])


def _expected(run: LeagueRun, offer: Offer, target: Target, rivals: list[LeagueCreature]) -> float:
    odds = (offer.chance, offer.gifts), (100 - offer.chance, offer.otherwise)
    return sum(
        chance / 100 * _promise(run, run.holdings.given(gifts, target), rivals)
        for chance, gifts in odds
        if chance
    )


def _promise(run: LeagueRun, holdings: Holdings, rivals: list[LeagueCreature]) -> float:
    """The squad's strength in the next battle, and in each after it."""
    total, catalogue = 0.0, run.catalogue
    ahead = range(1, catalogue.last_stage - run.stage + 1)
    for member in holdings.team:
        species = member.species
        edge = sum(edge_of(member, rival) for rival in rivals) / len(rivals)
        fitness = (member.hp + species.heal) / (species.hp + species.heal) * (1 + EDGE * edge)
        later = sum(_future(run, member, battles) for battles in ahead)
        total += _strength(member) * (fitness + LATER_BATTLE * later)
    variety = VARIETY * len({member.species.type.id for member in holdings.team})
    return total * (1 + variety + HEAL * holdings.heals + COIN * holdings.coins * bool(ahead))


def _future(run: LeagueRun, member: LeagueCreature, battles: int) -> float:
    """How its strength changes beside a rival's. A lead in levels counts ever less."""
    gain, kind = battles * run.catalogue.levels_for_a_win, member.kind

    def growth(level: int) -> float:
        return 1 + gain / (100 / PERCENT_A_LEVEL + level - 1)

    lead = growth(member.level) / growth(1 + run.stage * run.catalogue.levels_for_a_win)
    evolves = kind.evolves_to and member.level + gain >= kind.evolves_at
    return lead * lead * (EVOLVED if evolves else 1)


def _strength(member: LeagueCreature) -> float:
    """The damage that it can deal before it falls, give or take a factor."""
    species, catalogue = member.species, member.catalogue
    moves = [catalogue.techniques[key] for key in member.moves]
    types = {move.type for move in moves if move.type and move.power} - {species.type}
    ratings = [move.rating for move in moves] + [COVERAGE] * len(types)
    ratings += [catalogue.items[member.item].rating] if member.item else []
    figures = (species.hp + species.heal) * (2 * species.attack + species.burst)
    return figures * (1 + sum(ratings) / 100) * (TRAIT if member.kind.evolves_from else 1)
