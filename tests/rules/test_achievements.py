"""Each achievement can be earned by legal play, and none by doing nothing."""

from dataclasses import replace
from itertools import chain

import pytest

from clashapp import games, replays
from clashapp.games import GAMES
from clashapp.rules.career.achievement import Achievement
from clashapp.rules.career.journal import Journal
from clashapp.rules.career.progress import Career
from clashapp.rules.career.record import Origin
from clashapp.rules.street.arcade import chronicle as arcade
from clashapp.rules.street.arcade.run import Run, Step
from tests.playthroughs import GAME_PLAYERS, played
from tests.profiles import FIXTURES, stored_games

ROWS = games.achievements()
# A game, a style of play from tests/playthroughs.py and its seeds, and what those games earn.
WAYS = {
    (
        "card",
        "burn",
        3,
    ): "card_stagger card_flawless card_burn card_unguarded card_quick card_bosses",
    ("card", "mixed", 0): "card_statuses card_chill",
    ("card", "doom", 0): "card_doom",
    ("ladder", "good", 0): "ladder_crown ladder_flawless career_first_win",
    ("ladder", "fierce", 0, 2, 4): "ladder_big_turn ladder_close ladder_quick",
    ("ladder", "venom", 3): "ladder_toothless",
    ("ladder", "light", 6): "ladder_light",
    ("ladder", "daily", 0, 1, 2): "ladder_daily",
    ("ladder", "top", 3): "ladder_top",
    ("tower", "good", 1): "tower_first_boss tower_elites tower_wall tower_summit tower_powers",
    ("tower", "good", 10): "tower_flawless tower_chain",
    ("tower", "good", *range(5)): " ".join(f"tower_climbs_{count}" for count in range(1, 6)),
    ("tower", "nettle", 1): "tower_poison",
    ("tower", "tallow", 1): "tower_summit",
    ("tower", "highest", 5): "tower_ascension",
    ("tower", "awake", 1): "tower_awake",
    ("tower", "lean", 10): "tower_lean",
    ("tower", "weekly", 1, 2, 3): "tower_weekly",
    ("tower", "racer", 0): "career_ghost",
    ("pocket", "burst", 1, 4, 20): "pocket_quick pocket_all_home pocket_sweep pocket_comeback",
    ("pocket", "strike", 1): "pocket_strikes",
    ("pocket", "wary", 11): "pocket_guard",
    ("pocket", "challenger", 2): "pocket_champion",
    ("league", "good", 0): "league_edge league_title league_clean league_newcomers",
    ("league", "good", 9): "league_wild league_evolved",
    ("league", "tough", 2): "league_unhealed",
    ("league", "signature", 2): "league_signature",
    ("league", "counter", 3): "league_counter",
    ("league", "move1", 2): "league_moves",
    ("league", "highest", 3): "league_tier",
    ("shadow", "good", 14): "shadow_close",
    ("shadow", "parrier", 2, 4, 29): "shadow_riposte shadow_streak shadow_healthy",
    ("street", "bare", 31): "street_air street_fists street_perfect",
    ("street", "good", *range(8)): "street_roster",
    ("street", "freezer", 17): "street_frozen",
    ("street", "challenger", 3): "street_expert",
    ("tournament", "good", 0, 3, 4): "tournament_combo tournament_super tournament_moves",
    ("tournament", "good", 63): "tournament_breaks",
    (
        "tournament",
        "challenger",
        0,
        5,
        13,
    ): "tournament_expert tournament_comeback tournament_anti_air",
    (
        "arcade",
        "good",
        0,
        1,
        2,
        3,
    ): "arcade_clear arcade_boss arcade_one_coin arcade_roster tournament_throws",
    ("netplay", "good", 0): "netplay_win",
}
# These take the games of all the ways together.
LONG_HAULS = {"career_sampler", "career_cast", "career_rivals", "career_tour", "tower_heroes"}


def records_of(way):
    game, style, *seeds = way
    return [record for seed in seeds for record in played(game, style, seed)]


def career_of(records):
    career = Career()
    for record in records:
        career.enter(record, GAMES[record.game].achievements)
    return career


def test_there_are_sixty_or_more_and_a_way_to_earn_each():
    assert len(ROWS) >= 60
    assert set(" ".join(WAYS.values()).split()) | LONG_HAULS == ROWS.keys()
    assert len({row.name for row in ROWS.values()}) == len(ROWS)


def test_the_manual_lists_each_as_it_is():
    manual = (FIXTURES.parents[1] / "docs/achievements.md").read_text("utf-8")
    assert f"There are {len(ROWS)}." in manual
    for row in ROWS.values():
        assert f"| {row.name} | {row.text.format(goal=row.goal, **row.limits)} |" in manual


def test_every_game_that_leaves_a_record_has_some_of_its_own_and_tallies_to_show():
    assert {row.group for row in ROWS.values()} == {"career", *GAME_PLAYERS}
    for rulebook in (GAMES[game].rulebook for game in GAME_PLAYERS):
        for chronicle in filter(
            None, [rulebook.unrecorded, rulebook.replays and rulebook.replays.chronicle]
        ):
            assert sum(bool(tally.label) for tally in chronicle.tallies) in (3, 4)
            assert len({tally.id for tally in chronicle.tallies}) == len(chronicle.tallies)


@pytest.mark.parametrize("way", WAYS, ids=WAYS.values())
def test_legal_play_earns_it(way):
    assert set(WAYS[way].split()) <= career_of(records_of(way)).earned.keys()


def test_a_long_career_earns_those_across_games_and_no_single_game_does():
    records = list(chain.from_iterable(map(records_of, WAYS)))
    assert career_of(records).earned.keys() == ROWS.keys()
    assert all(LONG_HAULS.isdisjoint(career_of([record]).earned) for record in records)


@pytest.mark.parametrize(
    ("game", "style"),
    [*((game, "idle") for game in GAME_PLAYERS), ("shadow", "blocker"), ("tournament", "blocker")],
)
def test_an_idle_loss_earns_nothing(game, style):
    """The Ladder has no way to pass, so its idler plays the weakest cards, and often wins."""
    seeds = range(1 if game == "arcade" else 20 if game in ("ladder", "league") else 4)
    losses = [record for record in records_of((game, style, *seeds)) if not record.won]
    assert losses
    assert career_of(losses).earned == {}


@pytest.mark.parametrize(
    "change",
    [
        *({"origin": origin} for origin in Origin if origin is not Origin.PLAYED),
        {"is_neutral": True},
    ],
    ids=str,
)
def test_only_the_players_own_honest_game_counts(change):
    (crowned,) = played("ladder", "good", 0)
    assert career_of([replace(crowned, **change)]) == Career() != career_of([crowned])


def test_a_fight_of_arcade_is_not_yet_a_win_and_its_run_is_not_a_fight():
    *fights, run = played("arcade", "good", 2)
    assert {"arcade_clear", "career_first_win"}.isdisjoint(career_of(fights).earned)
    assert career_of([run]).earned.keys() == {"arcade_clear", "arcade_one_coin", "career_first_win"}


def test_a_continue_ends_the_one_coin_and_leaves_one_stop_for_each_fight():
    run, journal = Run("blaze", 1), Journal()
    for command in (
        [Step.WIN, 9],
        [Step.WIN, 9],
        [Step.LOSE],
        [Step.CONTINUE],
        [Step.DRAW],
        [Step.WIN, 9],
    ):
        arcade.RUN.note(journal, run, run.obey(command))
    assert [(stop.stage, stop.hp) for stop in journal.stops] == [(1, 3), (2, 3), (3, 2)]
    assert (journal.tallies["wins"], journal.tallies["streak"]) == (3, 2)


def test_progress_is_the_best_single_game_and_the_nearest_is_the_furthest_along():
    row, career = ROWS["tower_summit"], career_of(records_of(("tower", "good", 0)))
    assert 0 < career.progress_of(row) == played("tower", "good", 0)[0].verdict.figures["floor"] - 1
    assert career.nearest([ROWS["tower_poison"], row]) is row


def test_earning_one_unlocks_its_subjects_for_good():
    row = Achievement("ladder_test", "", "", lambda run: run.won, unlocks=("tower/card/meteor",))
    career, (crowned,) = Career(), played("ladder", "good", 0)
    assert career.locked([row]) == {"tower/card/meteor": row}
    assert career.enter(crowned, [row]) == [row]
    assert (career.locked([row]), career.enter(crowned, [row])) == ({}, [])
    assert Career().joined(career).locked([row]) == {}


def test_a_later_version_unlocks_what_an_earned_one_has_gained():
    career = career_of(played("ladder", "good", 0))
    career.settle([row := replace(ROWS["ladder_crown"], unlocks=("tower/relic/anchor",))])
    assert career.locked([row]) == {}


def test_counting_changes_no_stored_replay():
    for record in stored_games():
        assert record.tally("damage") > 0
        assert replays.verify(record.replay()) == record.verdict
