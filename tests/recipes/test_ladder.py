"""A new row of the Ladder or the Tower is played by new runs, and by no stored one."""

import shutil
from dataclasses import replace

import pytest

from clashapp.replays import verify
from clashapp.rules.deckplay.moments import FightBegins
from clashapp.rules.ladder import rows as ladder
from clashapp.rules.ladder.catalogue import CATALOGUES as LADDER
from clashapp.rules.ladder.content import offer_of
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.tower import powers
from clashapp.rules.ladder.tower.cards import paired
from clashapp.rules.ladder.tower.catalogue import CATALOGUES as TOWER
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.players import PLAYERS
from clashapp.rules.ladder.tower.rows import Card, EnemyType, Move, Rank, Relic
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng
from tests.controllers.bench import climb
from tests.controllers.test_tower import ascend
from tests.profiles import games_in
from tests.recipes.checks import FIXTURES
from tests.rules.ladder.tower.climbs import recorded

LANCE = Card("lance", "Lance", "🔱", ladder.Kind.ATTACK, 1, damage=30)
BELL = Relic(
    "bell", "Bell", "🔔", "Start with {amount} block.", {FightBegins: powers.gain_block}, 9
)
MOTH = EnemyType("moth", "Moth", 0, Rank.COMMON, 20, (Move(1, blows=2),))
MOTHS = {"enemies": [MOTH], "groups": (*TOWER.newest.groups, ("moth",))}


def kept_replay(bench):
    return games_in(bench)[0]


def test_a_ladder_card_is_offered_taken_and_played(release, start):
    bolt = ladder.Card("bolt", "Bolt", "⚡", ladder.Kind.ATTACK, 1, "Deal {damage}.", damage=20)
    new = release(LADDER, cards=[bolt], upgrades=[offer_of(bolt, rating=99)])
    score = climb(bench := start("ladder"))
    assert any(line.startswith("Bolt!") for line in bench.spoken)
    assert (kept_replay(bench).replay().rules, kept_replay(bench).verdict.score) == (
        new.version,
        score,
    )


def test_a_ladder_enemy_is_one_more_battle(release, start):
    release(LADDER, enemies=(*LADDER.newest.enemies, ladder.EnemyType("moth", "Moth", 9, 1)))
    climb(bench := start("ladder"))
    assert (bench.game.run.enemyName, bench.game.battleCount) == ("Moth", 6)
    assert kept_replay(bench).verdict.figures["battle"] == 6


def test_a_later_ladders_offers_do_not_depend_on_its_shuffles(release):
    def offers(shuffles):
        run = replace(Run.start(3), hand=["spark"], strength=99)
        run.rng.state = shuffles
        run.play(0)
        return run.offers

    assert offers(1) != offers(2)
    release(LADDER)
    assert offers(1) == offers(2)


def first_seed_with(is_met):
    """Of the seeds that `--seed` gives, for a player that plays the first card that it can."""
    for seed in range(500):
        run, decide = (
            Climb.start(Rng.seeded(seed).next(), locks=TOWER.newest.locks),
            PLAYERS["hasty"](Rng(1)),
        )
        while not run.is_over:
            if is_met(run.obey(decide(run)), run):
                return seed
    pytest.fail("no run meets the row")


@pytest.mark.parametrize(
    ("rows", "event", "line"),
    [
        ({"cards": paired(9, LANCE, damage=40)}, "card='lance', energy", "Lance!"),
        ({"relics": [BELL]}, "RelicFired(relic='bell')", "Bell acts."),
        (MOTHS, "moth [", "Moth bars the way."),
    ],
    ids=["card", "relic", "enemy"],
)
def test_a_tower_row_is_met_played_saved_and_replayed(release, start, rows, event, line):
    new = release(TOWER, **rows)
    bench = start(
        "tower", seed=first_seed_with(lambda events, run: event in f"{run.enemy.id} {events}")
    )
    end = ascend(bench, "hasty")
    assert line in bench.spoken
    assert (kept_replay(bench).replay().rules, kept_replay(bench).verdict.score) == (
        new.version,
        end.score,
    )


def test_the_good_player_plans_with_new_rows(release):
    new = release(TOWER, cards=paired(9, LANCE, damage=40), relics=[BELL], **MOTHS)
    assert verify(recorded(Replay("tower", 1, rules=new.version), "good")).score > 0


def test_from_the_next_version_on_a_new_relic_moves_no_room_and_no_enemy(release):
    def maps(catalogue):
        towers = (Climb.start(seed, rules=catalogue.version).rooms for seed in range(200))
        return [[(room.kind, room.enemy) for rooms in tower for room in rooms] for tower in towers]

    assert maps(release(TOWER)) == maps(release(TOWER, relics=[BELL]))


def test_a_saved_climb_goes_on_under_its_own_version(release, start, tmp_path):
    def finished(profile):
        (tmp_path / profile).mkdir()
        shutil.copy(FIXTURES / "tower-v1.ini", tmp_path / profile / "tower.ini")
        return ascend(start("tower", profile=profile, seed=None), "hasty")

    before = finished("before")
    release(TOWER, cards=paired(9, LANCE, damage=40), relics=[BELL], **MOTHS)
    assert finished("after") == before
