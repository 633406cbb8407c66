import json
from itertools import pairwise

import pytest

from clashapp.cli import main

# Game, player, games, and the range of each figure. The ranges come from the rules' design.
BALANCE = [
    ("shadow", "masher", 300, {"win_rate": (0.30, 0.45)}),
    ("shadow", "good", 300, {"win_rate": (0.7, 1)}),
    ("street", "good", 60, {"win_rate": (0.7, 1)}),
    *(("street", button, 100, {"win_rate": (0, 0.55)}) for button in ("punch", "kick", "special")),
    ("pocket", "burst", 10_000, {"win_rate": (0.865, 0.895), "mean_turns": (17.31, 17.60)}),
    ("pocket", "strike", 10_000, {"win_rate": (0.557, 0.602), "mean_turns": (21.54, 21.83)}),
    ("pocket", "random", 10_000, {"win_rate": (0.237, 0.277), "mean_turns": (33.5, 34.4)}),
    (
        "card",
        "good",
        20,
        {
            "mean_turns": (3, 5),
            "first_pack_wins": (3, 5),
            "first_death_round": (6, 9),
            "first_boss_run": (3, 4),
            "one_turn_share": (0, 0.2),
            "share_owned": (0.1, 0.5),
        },
    ),
    (
        "ladder",
        "random",
        10_000,
        {"win_rate": (0.614, 0.658), "mean_turns": (15.88, 16.16), "mean_score": (856, 870)},
    ),
]


def simulate(capsys, *arguments):
    assert main(["sim", *arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(("game", "player", "games", "ranges"), BALANCE)
def test_balance(capsys, game, player, games, ranges):
    report = simulate(capsys, game, "--player", player, "--games", str(games))
    assert report["games"] == games
    for figure, (low, high) in ranges.items():
        assert low <= report[figure] <= high, figure


def win_rates(capsys, game, player, games, levels):
    arguments = game, "--player", player, "--games", str(games), "--level"
    return [simulate(capsys, *arguments, str(level))["win_rate"] for level in levels]


def test_the_higher_ladders_grow_steadily_harder(capsys):
    rates = win_rates(capsys, "ladder", "good", 200, range(0, 11, 2))
    assert rates[0] > 0.95
    assert 0.15 <= rates[-1] <= 0.35
    assert all(0.03 < easier - harder < 0.3 for easier, harder in pairwise(rates))


def test_the_champion_beats_always_burst(capsys):
    assert win_rates(capsys, "pocket", "burst", 400, [1])[0] < 0.42


def test_each_cpu_level_is_harder(capsys):
    normal, hard, expert = win_rates(capsys, "street", "good", 60, range(3))
    assert normal > hard > expert > 0


def test_a_seed_repeats_whatever_the_case_and_spaces(capsys):
    first = simulate(capsys, "ladder", "--player", "good", "--games", "20", "--seed", "4")
    assert first == simulate(capsys, " Ladder", "--player", "GOOD ", "--games", "20", "--seed", "4")
    assert first != simulate(capsys, "ladder", "--player", "good", "--games", "20", "--seed", "5")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("sim ladder --player nobody", "try random, good"),
        ("sim ladder --player good --games 0", "from 1 to"),
        ("sim ladder --player good --level 11", "levels from 0 to 10"),
        ("sim shadow --player good --level 1", "only level 0"),
        ("chess", "ladder"),
        ("--size huge", "such as 1280x720"),
        ("--size 9x9", "from 320"),
    ],
)
def test_a_bad_command_line_names_its_fault(capsys, arguments, cause):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())
    assert cause in capsys.readouterr().err


def test_choices_and_builds_count_in_card_clash(capsys):
    def best_round(player):
        return simulate(capsys, "card", "--player", player, "--games", "5")["best_round"]

    good = best_round("good")
    assert good >= 1.25 * best_round("random")
    assert best_round("starter") <= 0.8 * good


def test_an_opponent_replaces_the_cpu_and_each_match_up_is_printed(capsys):
    words = ["sim", "street", "--mode", "tournament", "--player", "good", "--games", "12"]
    assert main([*words, "--opponent", " Masher "]) == 0
    assert "blaze" in capsys.readouterr().out.lower()
    for wrong in (["--opponent", "nobody"], ["--opponent", "good", "--level", "1"]):
        with pytest.raises(SystemExit):
            main([*words, *wrong])
        assert "--opponent" in (said := capsys.readouterr().err) or "nobody" in said
