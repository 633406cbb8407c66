"""Climbs to test with."""

from clashapp.rules.boards import WEEKLY
from clashapp.rules.documents import from_data, merged, to_data
from clashapp.rules.ladder.tower.climb import Climb, Command, Verb
from clashapp.rules.ladder.tower.players import PLAYERS
from clashapp.rules.ladder.tower.replay import REPLAYS
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng

END_TURN = Command(Verb.END_TURN)


def a_climb(**patch):
    return from_data(merged(to_data(Climb.start(1)), patch), Climb)


def a_fight(*hand, enemy="golem", enemy_hp=100, **patch):
    """There is energy to spare and a Guard to spend it on, so the turn does not end by itself."""
    fight = {"floor": 1, "energy": 9, "hand": [*hand, "guard"], "draw_pile": ["strike"] * 8}
    return a_climb(**fight | {"enemy": {"id": enemy, "hp": enemy_hp}} | patch)


def play(climb, cards=1):
    return [event for _ in range(cards) for event in climb.obey(Command(Verb.PLAY, 0))]


def recorded(replay, player):
    """Plays a blank replay to its end."""
    climb, decide = REPLAYS.begin(replay), PLAYERS[player](Rng(1))
    while not climb.is_over:
        climb.obey(command := decide(climb))
        replay.commands.append([command.verb.value, command.target])
    return replay


def blank_weekly(week):
    return Replay("tower", WEEKLY.seed(week), {"week": week})
