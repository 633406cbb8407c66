"""Any source of commands may sit in either seat."""

import pytest

from clashapp.controllers.fight.person import FightPerson
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.pocket.seating import Seating
from clashapp.controllers.seats import Computer
from clashapp.rules.ladder.players import good_player
from clashapp.rules.ladder.run import Run
from clashapp.rules.pocket.battle import ENEMY, Battle
from clashapp.rules.pocket.encounter import Encounter
from clashapp.rules.rng import Rng
from clashapp.rules.saved_runs import SavedRun
from clashapp.rules.street.players import CLASSIC
from tests.controllers.bench import burst_to_the_end, fight_to_the_end, frames
from tests.profiles import files_in, games_in, progress_in


def test_a_person_in_street_clashs_second_seat_is_the_player(start):
    bench = start("street")
    game, dummy = bench.game, Computer(lambda _duel: 0)
    game.flow.play(FightSession(CLASSIC.start("blaze", "volt"), (dummy, FightPerson()), local=1))
    assert (game.player.name, game.enemy.name, game.player.x > 0.5) == ("Volt", "Blaze", True)
    assert game.setGameState(bench.state)
    fight_to_the_end(bench, "kick")
    assert (game.winner, game.roundWinner, bench.sounds[-1]) == ("player", "player", "victory")
    assert [each["health"] for each in bench.state["fighters"]] == [98, 0]
    bench.shell.profile.worker.finish()
    saves, replays = progress_in(bench.folder)
    assert (saves["street"].most_health_left, len(replays)) == (98, 1)
    (game,) = games_in(bench)
    assert (game.won, game.score, game.cast) == (True, 98, ["street/fighter/volt"])
    assert game.journal.faced == {"street/fighter/blaze": True}


def test_a_person_in_pocket_clashs_second_seat_is_the_player(start):
    bench = start("pocket")
    battle = Battle.start(1, ["glimmerboo"], ["duskimp", "mosshorn", "emberwing"])
    bench.game.play(SavedRun(Encounter(battle, rival_rng=Rng(1))), Seating.against_rival(ENEMY))
    assert (bench.game.player.name, bench.game.enemy.name) == ("Duskimp", "Glimmerboo")
    assert bench.game.setGameState(bench.state)
    burst_to_the_end(bench)
    assert (battle.winner, bench.game.winner, bench.state["winner"]) == (ENEMY, "player", "player")
    assert bench.state["log"][:2] == ["Rift Tamer wins the clash.", "Rival Glimmerboo faints."]
    assert progress_in(bench.folder)[0]["pocket"].wins == 1


def test_a_computer_can_climb_the_ladder(start):
    game = start("ladder").game
    game.play(SavedRun(Run.start(5)), Computer(lambda run: [good_player(run, None)]))
    game.run.skip()
    assert game.run.phase == "won"


@pytest.mark.parametrize("depth", [1, 7])
def test_ticks_run_again_silently_and_end_the_same(start, depth):
    bench = start("street")
    seats = tuple(Computer(CLASSIC.cpus[2](seat, Rng(seat))) for seat in (0, 1))
    bench.game.flow.play(session := FightSession(CLASSIC.start("glacier", "volt"), seats))
    while not session.winner:
        snapshot = session.save()
        frames(bench, depth)
        told, reached = (list(bench.sounds), files_in(bench.folder)), session.save()
        inputs = session.history[snapshot.ticks :]
        session.load(snapshot)
        for both in inputs + [(0, 0)] * (depth - len(inputs)):
            session.advance(both)
        assert (session.save(), (bench.sounds, files_in(bench.folder))) == (reached, told)
    assert "hurt" in bench.sounds
