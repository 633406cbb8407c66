"""Finished runs for the career's tests, as computer players play them."""

from clashapp.games import GAMES
from clashapp.rules.career.run_links import to_link
from clashapp.rules.ladder.players import PLAYERS as LADDER_PLAYERS
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.state import Phase
from clashapp.rules.pocket.league.players import PLAYERS as LEAGUE_PLAYERS
from clashapp.rules.pocket.league.replay import REPLAYS as LEAGUE
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng
from tests.rules.ladder.tower.climbs import recorded

SQUAD = "emberwing mosshorn duskimp"


def a_run(game, seed=1, computer="random", **options):
    """The replay of a whole run of the Ladder, the Tower or the League."""
    rng = Rng(1)
    if game == "tower":
        return recorded(Replay(game, seed, options, rules=2), computer)
    if game == "ladder":
        replay, run = (
            Replay(game, seed, options, rules=2),
            Run.start(seed, int(options.get("level", 0)), 2),
        )
        while not run.is_over:
            command = [] if run.phase is Phase.ENEMY_TURN else [LADDER_PLAYERS[computer](run, rng)]
            run.obey(command)
            replay.commands += [command] * len(command)
        return replay
    squad = {} if "day" in options else {"player_team": SQUAD}
    replay = Replay(game, seed, {"player": "Ann"} | squad | options, rules=2)
    run = LEAGUE.begin(replay)
    while not run.is_over:
        run.obey(command := LEAGUE_PLAYERS[computer].command(run, rng))
        replay.commands.append([*map(int, command)])
    return replay


def a_link(game, seed=1, computer="random", **options):
    return to_link(a_run(game, seed, computer, **{"player": "Ann"} | options))


def best_game(bench, game):
    """The one that the statistics lead to."""
    history = bench.shell.history
    history.filter(GAMES[game].mode_of or game, game)
    return bench.shell.keeper.games.history.get(history.view.statistics["games"][0]["bestId"])


def replay_files(player):
    """The oldest first."""
    return sorted(
        player.folder.glob("replays/*.json"), key=lambda path: path.name.partition("-")[2]
    )


def watch(bench, record):
    bench.shell.requests.watch_record(record)
    bench.shell.profile.worker.finish()
