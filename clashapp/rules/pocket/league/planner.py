"""The `good` player. It knows what the screen tells: the numbers, and the trainer's habit."""

from clashapp.rules.pocket.battle import PLAYER, Move
from clashapp.rules.pocket.league.damage import edge_of
from clashapp.rules.pocket.league.lookahead import best_move
from clashapp.rules.pocket.league.party import LeagueCreature
from clashapp.rules.pocket.league.run import LeagueRun, Step
from clashapp.rules.replay import Command
from clashapp.rules.rng import Rng

# What an edge adds to a creature's might, and a further type to a squad's.
EDGE, VARIETY = 0.3, 0.08
# How much each battle after the next counts, beside the next.
LATER_BATTLE = 0.45


def good_move(run: LeagueRun, _rng: Rng) -> Move:
    battle = run.battle
    if battle.awaits_replacement:
        return max(battle.player.bench(), key=lambda slot: _fitness(run, slot))
    return best_move(battle, PLAYER, run.habit.odds(battle))


def good_lead(run: LeagueRun, _rng: Rng) -> int:
    return max(range(len(run.team)), key=lambda slot: _fitness(run, slot))


def good_choice(run: LeagueRun, _rng: Rng) -> Command:
    def with_member(slot: int, member: LeagueCreature) -> list[LeagueCreature]:
        return [*run.team[:slot], member, *run.team[slot + 1 :]]

    options: list[tuple[Command, list[LeagueCreature]]] = [
        ([Step.REST], [member.promoted(0, wounds=0) for member in run.team]),
        *(([Step.TRAIN, s], with_member(s, run.trained(s))) for s in range(len(run.team))),
        *(
            ([Step.RECRUIT, index, slot], with_member(slot, recruit))
            for index, recruit in enumerate(run.recruits())
            for slot in run.places_for(recruit)
        ),
    ]
    return max(options, key=lambda option: _promise(run, option[1]))[0]


def _fitness(run: LeagueRun, slot: int) -> tuple[int, int]:
    return edge_of(run.team[slot], run.battle.enemy.front), run.team[slot].hp


def _promise(run: LeagueRun, team: list[LeagueCreature]) -> float:
    rivals, now, later = run.battle.enemy.team, 0.0, 0.0
    for member in team:
        species = member.species
        blows = 2 * species.attack + species.burst
        edge = sum(edge_of(member, rival) for rival in rivals) / len(rivals)
        now += (member.hp + species.heal) * blows * (1 + EDGE * edge)
        later += (species.hp + species.heal) * blows
    variety = 1 + VARIETY * len({member.species.type.id for member in team})
    return variety * (now + LATER_BATTLE * (run.catalogue.last_stage - run.stage) * later)
