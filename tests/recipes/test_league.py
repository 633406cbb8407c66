"""A new species or trainer is met by new runs, and by no stored one."""

from clashapp.rules.pocket.catalogue import CATALOGUES as POCKET
from clashapp.rules.pocket.league import hooks
from clashapp.rules.pocket.league.catalogue import CATALOGUES as LEAGUE
from clashapp.rules.pocket.league.route import forks
from clashapp.rules.pocket.league.rows import Effect, Kind, Leader, Moment, Technique
from clashapp.rules.pocket.species import MIST, Species
from tests.controllers.bench import burst_to_the_end
from tests.controllers.test_league import begun, play
from tests.recipes.test_ladder import kept_replay

NEWT = Species("newt", "Newt", MIST, "A damp one.", 80, 14, 22, 7, 15, tint="#40c0a0")
KIND = Kind(
    NEWT,
    Effect("slick", "Slick", "Takes {amount}% less.", {Moment.TAKES: hooks.amount}, 10),
    Technique("dive", "Dive", "Hits.", power=130),
)


def a_trainer(rank):
    words = "Ada", "Pond", "Hello.", "Goodbye."
    return Leader("ada", *words, "eager", ("newt",), rank, "teal", "blue", "white")


def test_a_species_is_chosen_and_fights_in_both_games(release, start):
    release(LEAGUE, kinds=[KIND])
    new = release(POCKET, species=[NEWT])
    bench = start("pocket")
    bench.patch(selected_team=["newt"])
    bench.game.startSolo(1)
    assert bench.game.player.name == "Newt"
    burst_to_the_end(bench)
    assert kept_replay(bench).replay().rules == new.version
    assert kept_replay(bench).verdict.winner == bench.state["winner"]

    bench = start("league", profile="league")
    bench.game.toggle("newt")
    bench.game.start()
    play(bench.game)
    assert "newt" in kept_replay(bench).replay().options["player_team"]


def test_a_trainer_is_met_with_a_new_species(release, start):
    new = release(LEAGUE, kinds=[KIND], leaders=[a_trainer(rank=0)])
    benches = (begun(start, profile=f"seed {seed}", seed=seed) for seed in range(12))
    bench = next(bench for bench in benches if bench.state["rival"] == "ada")
    assert bench.game.enemy.name == "Newt"
    play(bench.game)
    assert kept_replay(bench).replay().rules == new.version
    assert kept_replay(bench).verdict.winner == bench.state["winner"]


def test_a_road_keeps_its_length_and_its_champion(release):
    new = release(LEAGUE, kinds=[KIND], leaders=[a_trainer(rank=2)])
    roads = [[paths[0].leader.id for paths in forks(new, seed, ())] for seed in range(20)]
    assert {(len(set(way)), way[-1]) for way in roads} == {(9, "aurelia"), (9, "castor")}
    assert {"ada" in way for way in roads} == {True, False}
