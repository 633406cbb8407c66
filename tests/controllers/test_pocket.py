import re
from dataclasses import replace

from clashapp.controllers.pocket.guide import glossary
from clashapp.rules.pocket.champion import SQUADS
from clashapp.rules.pocket.links import to_link
from clashapp.rules.pocket.trainer import Trainer
from tests.careers import best_game
from tests.controllers.bench import burst_to_the_end
from tests.profiles import games_in


def test_tips_use_words_and_not_the_cards_abbreviations():
    assert [tip for tip in glossary().values() if re.search(r"ATK|BURST|SPD", tip)] == []


def test_a_creatures_tip_says_who_is_faster():
    tips = glossary()
    assert tips["duskimp"].endswith("No other species is faster.")
    assert tips["emberwing"].endswith("Only slower than Glimmerboo and Duskimp.")
    assert tips["mosshorn"].endswith("Every other species attacks before it does.")


def test_a_replay_knows_the_champion_from_a_friend_who_poses_as_it(start):
    def watched_level(bench, replay):
        bench.game.watch(replay, 0)
        return bench.state["level"]

    def recording(bench):
        burst_to_the_end(bench)
        return games_in(bench)[0].replay()

    bench = start("pocket")
    bench.game.startSolo(1)
    real = recording(bench)
    unmarked = replace(real, options={k: v for k, v in real.options.items() if k != "level"})
    bench = start(to_link(Trainer("Champion", list(SQUADS[0]))), profile="other")
    bench.game.startChallenge()
    posed = recording(bench)
    assert [watched_level(bench, replay) for replay in (real, unmarked, posed)] == [1, 1, 0]


def test_a_win_over_the_champion_is_the_best_game_whatever_health_is_left(start):
    bench = start("pocket")

    def play_until(level, is_wanted):
        """Gives the verdict, and that of the best game."""
        for _ in range(50):
            bench.game.startSolo(level)
            burst_to_the_end(bench)
            latest, best = games_in(bench)[0].verdict, best_game(bench, "pocket").verdict
            if is_wanted(latest):
                return latest, best
        raise AssertionError("no battle went that way")

    play_until(0, lambda verdict: verdict.score > 90)
    crowning, best = play_until(1, lambda verdict: 0 < verdict.score < 90)
    assert best == crowning
    assert play_until(0, lambda verdict: verdict.score > 90)[1] == crowning
