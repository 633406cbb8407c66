"""What the career notes of a Pocket Clash battle."""

from collections.abc import Mapping, Sequence

from clashapp.rules.career.journal import Chronicle, Stop
from clashapp.rules.pocket.achievements import TALLIES
from clashapp.rules.pocket.battle import PLAYER, Creature
from clashapp.rules.pocket.encounter import Encounter
from clashapp.rules.replay import Verdict


def subject_of(creature: Creature) -> str:
    return f"pocket/species/{creature.id}"


def hp_of(team: Sequence[Creature]) -> int:
    return sum(creature.hp for creature in team)


def fainted_in(team: Sequence[Creature]) -> dict[str, bool]:
    return {subject_of(creature): not creature.hp for creature in team}


def _stop(encounter: Encounter) -> Stop:
    battle = encounter.battle
    return Stop(battle.round, hp_of(battle.player.team), rival_hp=hp_of(battle.enemy.team))


def _judge(encounter: Encounter, _options: Mapping[str, str]) -> Verdict:
    battle, team = encounter.battle, encounter.battle.player.team
    # As in the save's record: a win, then one over the Champion, and then the quickest.
    rank = (1, encounter.level, -battle.round) if battle.winner == PLAYER else (0, 0, 0)
    return Verdict(
        str(battle.winner),
        hp_of(team),
        {"rounds": battle.round},
        rank,
        parts={subject_of(creature): creature.hp for creature in team},
        kit=dict.fromkeys(map(subject_of, team), 1),
        rival=encounter.rival,
    )


CHRONICLE = Chronicle[Encounter](
    _judge,
    _stop,
    lambda encounter: fainted_in(encounter.battle.enemy.team),
    lambda encounter: map(subject_of, encounter.battle.player.team),
    TALLIES,
)
