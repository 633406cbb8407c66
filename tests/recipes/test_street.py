"""A new fighter or stage is played in every tournament mode, and in no stored replay or run."""

import shutil
from dataclasses import replace

import pytest

from clashapp.controllers.street.move_list import MoveLists
from clashapp.replays import verify
from clashapp.rules.catalogue import table
from clashapp.rules.fight.content import Stage
from clashapp.rules.rng import Rng
from clashapp.rules.street.arcade.run import FIGHTS, Run
from clashapp.rules.street.tournament.catalogue import CATALOGUES, V1, V2
from clashapp.services.storage import replay_file
from clashapp.sim import simulate
from tests.controllers.bench import fight_to_the_end, frames
from tests.recipes.checks import FIXTURES

_BLAZE = V2.fighters["blaze"]
_FLARE = replace(_BLAZE.moves["special"], name="Flare", sound="power")
EMBER = replace(
    _BLAZE,
    id="ember",
    name="Ember",
    health=170,
    moves={**_BLAZE.moves, **table(_FLARE, V2.fighters["onyx"].moves["dive"])},
)
TEMPLE = Stage("temple", "Temple")


def kept_replay(bench, mode):
    (path,) = bench.folder.glob(f"replays/{mode}-2*")
    return replay_file.load(path)


def choose(bench, fighter):
    bench.game.lobby.choose(fighter)
    bench.game.start()
    return bench.game


def test_the_simulator_plays_a_fighter_on_both_sides_and_the_classic_game_never(release):
    classic = simulate("street", "good", 5, 1)
    release(CATALOGUES, fighters=[EMBER])
    match_ups = [
        name.split("_beats_") for name in simulate("tournament", "good", 30, 1) if "_beats_" in name
    ]
    assert all("ember" in side for side in zip(*match_ups, strict=True))
    assert simulate("arcade", "good", 1, 1)["mean_fights_won"] > 0
    assert simulate("street", "good", 5, 1) == classic


def test_a_fighter_is_chosen_in_tournament_and_its_replay_names_the_new_rules(release, start):
    new = release(CATALOGUES, fighters=[EMBER])
    game = choose(bench := start("tournament"), "ember")
    assert (game.player.name, game.player.maxHealth) == ("Ember", 170)
    fight_to_the_end(bench, "special")
    assert "power" in bench.sounds
    replay = kept_replay(bench, "tournament")
    assert (replay.rules, verify(replay).winner) == (new.version, game.winner)


def test_the_classic_game_keeps_its_three_fighters(release, start):
    release(CATALOGUES, fighters=[EMBER])
    bench = start("tournament")
    bench.game.lobby.choose("ember")
    bench.game.lobby.handOver()
    bench.shell.host.open("street")
    assert [row.fighter_id for row in bench.game.lobby.roster.rows] == ["blaze", "volt", "glacier"]
    assert choose(bench, "ember").player.fighterId == "blaze"


def test_a_fighter_clears_arcade_and_keeps_a_record(release, start):
    new = release(CATALOGUES, fighters=[EMBER])
    game = choose(bench := start("arcade"), "ember")
    game.start()
    fight_to_the_end(bench, "special")
    replay = kept_replay(bench, "arcade")
    assert (replay.rules, verify(replay).winner) == (new.version, game.winner)

    game = (bench := start("arcade", seed=None)).game
    assert bench.state["run"]["rules"] == new.version
    while bench.state["run"]["fight"] < FIGHTS:
        game.select()
        game.start()
        bench.patch(winner="player")
    assert game.enemy.name == "Onyx"
    assert "cleared once" in game.flow.summary.records["ember"]


@pytest.mark.parametrize("added", [1, 2, 5])
def test_with_more_fighters_arcade_meets_them_all_and_still_ends_on_the_boss(release, added):
    new = release(CATALOGUES, fighters=[replace(EMBER, id=f"ember_{n}") for n in range(added)])
    runs = [Run("volt", seed, rules=new.version).rivals for seed in range(30)]
    assert {(len(set(rivals)), rivals[-1]) for rivals in runs} == {(FIGHTS, "onyx")}
    assert {rival for rivals in runs for rival in rivals} == new.fighters.keys() - {"volt"}


def test_a_saved_arcade_run_keeps_its_rivals_and_its_rules(release, start, tmp_path):
    def resumed(profile):
        (tmp_path / profile).mkdir()
        shutil.copy(FIXTURES / "arcade-v1.ini", tmp_path / profile / "arcade.ini")
        return start("arcade", profile, seed=None)

    fights = resumed("before").game.flow.summary.fights
    release(CATALOGUES, fighters=[EMBER], stages=[TEMPLE])
    bench = resumed("after")
    assert bench.game.flow.summary.fights == fights
    bench.game.start()
    fight_to_the_end(bench, "kick")
    assert kept_replay(bench, "arcade").rules == 1


def test_a_fighter_trains_and_stands_in_as_the_dummy(release, start):
    new = release(CATALOGUES, fighters=[EMBER])
    game = choose(bench := start("training"), "ember")
    assert {"Flare", "Falling Star"} <= {
        row["name"] for row in MoveLists().movesOf("ember", new.version)
    }
    game.flow.setDummy("ember")
    game.player.press("special")
    frames(bench, 60)
    assert (game.enemy.name, game.flow.readout.move) == ("Ember", "Flare")
    assert start("training").game.flow.dummy == "ember"


def test_a_stage_comes_up_in_tournament_and_changes_no_other_choice(release, start):
    def matches(profile):
        game = choose(bench := start("tournament", profile), "blaze")
        for _ in range(12):
            frames(bench, 150)
            yield game.stage, bench.state["fighters"]
            bench.patch(winner="draw")
            game.rematch()

    release(CATALOGUES)
    _, before = zip(*matches("before"), strict=True)
    release(CATALOGUES, stages=[TEMPLE])
    stages, after = zip(*matches("after"), strict=True)
    assert ("temple" in stages, after) == (True, before)


def test_only_from_the_next_version_on_each_purpose_has_its_own_generator(release):
    def draws(catalogue, drawn_for_the_rival):
        rivals, stages = catalogue.generators(Rng(1), "rival", "stage")
        rivals.shuffled(range(drawn_for_the_rival))
        return stages.next()

    new = release(CATALOGUES)
    assert draws(V1, 3) != draws(V1, 4)
    assert draws(new, 3) == draws(new, 4)
