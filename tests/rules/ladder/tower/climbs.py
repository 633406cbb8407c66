"""Climbs to test with."""

from clashapp.rules.boards import WEEKLY
from clashapp.rules.documents import from_data, merged, to_data
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.commands import Command, Verb
from clashapp.rules.ladder.tower.players import PLAYERS
from clashapp.rules.ladder.tower.replay import REPLAYS
from clashapp.rules.ladder.tower.state import Enemy
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng

END_TURN = Command(Verb.END_TURN)


def a_climb(rules=1, hero="wren", **patch):
    state = merged(to_data(Climb.start(1, rules=rules, hero=hero)), patch)
    state["enemies"][state["target"]] = state["enemy"]
    return from_data(state, Climb)


def a_fight(*hand, enemy="golem", enemy_hp=100, enemy_block=0, **patch):
    """There is energy to spare and a Guard to spend it on, so the turn does not end by itself."""
    fight = {"floor": 1, "energy": 9, "hand": [*hand, "guard"], "draw_pile": ["strike"] * 8}
    foe = {"id": enemy, "hp": enemy_hp, "block": enemy_block}
    return a_climb(**fight | {"enemy": foe} | patch)


def group(*enemies, hp=None):
    """The patch that puts these in the room, unhurt unless `hp` says otherwise."""
    rows = [{"id": key, "hp": hp or CATALOGUES.newest.enemies[key].hp} for key in enemies]
    fresh = {"block": 0, "risen": False, "offset": 0, **dict.fromkeys(Enemy.STATUS_IDS, 0)}
    rows = [fresh | row for row in rows]
    return {"enemies": rows, "enemy": rows[0], "target": 0}


def against(enemies, *hand, hp=None, **patch):
    """A fight under the newest rules. The enemies' ids are parted by spaces."""
    fight = {"floor": 1, "energy": 9, "hand": [*hand, "guard"], "draw_pile": ["strike"] * 8}
    return a_climb(None, **fight | group(*enemies.split(), hp=hp) | patch)


def place_of(climb, kind):
    """The patch that leads into the lowest room of this kind."""
    places = enumerate(climb.rooms, 1)
    floor, door = next((f, d) for f, rooms in places for d, r in enumerate(rooms) if r.kind is kind)
    return {"floor": floor, "way": [door * (at == floor) for at in range(1, len(climb.rooms) + 1)]}


def play(climb, cards=1):
    return [event for _ in range(cards) for event in climb.obey(Command(Verb.PLAY, 0))]


def recorded(replay, player):
    """Plays a blank replay to its end."""
    climb, decide = REPLAYS.begin(replay), PLAYERS[player](Rng(1))
    while not climb.is_over:
        climb.obey(command := decide(climb))
        replay.commands.append(command.as_numbers())
    return replay


def blank_weekly(week, rules=CATALOGUES.newest.version):
    return Replay("tower", WEEKLY.seed(week), {"week": week}, rules=rules)
