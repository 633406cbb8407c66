"""Tournament, Arcade and Training, through the real window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtQml import QQmlComponent, qmlEngine

from clashapp import replays
from clashapp.rules.fight.body import FULL_METER
from clashapp.rules.fight.inputs import BITS, SPECIAL, SPECIAL2
from clashapp.rules.rng import Rng
from clashapp.rules.street.arcade.run import CONTINUES, FIGHTS
from clashapp.rules.street.tournament.catalogue import CATALOGUES, V2
from clashapp.rules.street.tournament.players import PLAYERS
from clashapp.services.storage import replay_file
from tests.controllers.bench import frames
from tests.recipes.test_street import EMBER
from tests.ui.checks import layout_faults
from tests.ui.test_fights import KEYS, hold, me, stop_the_clock
from tests.ui.test_gamepads import Gamepad

TOURNAMENT_KEYS = KEYS["street"] | {"throw": "T", "super": "Y"}
CLOSE_UP = [{"x": 0.47}, {"x": 0.53}]


def opened(start, mode, *buttons, **options):
    player = start(mode, **options)
    stop_the_clock(player)
    for button in buttons:
        player.click(button)
    return player


def duel_of(player):
    return player.game.session.duel


def past_the_countdown(player):
    while not duel_of(player).is_live:
        frames(player, 1)


def play_well(player, seed=1):
    """To the match's end, by the keys."""
    mind, before = PLAYERS["good"](0, Rng(seed)), 0
    while not player.game.winner:
        bits = mind(duel_of(player))
        hold(player, "S", bits & SPECIAL2)
        bits |= SPECIAL * bool(bits & SPECIAL2)
        for action, key in TOURNAMENT_KEYS.items():
            if (bits ^ before) & BITS[action]:
                hold(player, key, bits & BITS[action])
        before = bits
        frames(player, 1)
    for key in TOURNAMENT_KEYS.values():
        hold(player, key, down=False)


def stored_replays(player, mode):
    return [replay_file.load(path) for path in sorted(player.folder.glob(f"replays/{mode}-2*"))]


def test_the_select_screen_opens_on_the_classic_game_and_carries_a_choice_to_a_mode(start):
    player = start("street")
    assert player.button("Classic").property("checked")
    player.click("Glacier")
    player.click("Tournament")
    player.wait(lambda: player.app.shell.host.gameId == "tournament")
    player.click("Start Fight")
    assert (me(player)["id"], me(player)["health"]) == ("glacier", V2.fighters["glacier"].health)


def test_a_tournament_round_is_counted_in_won_by_keys_and_replayed(start):
    player = opened(start, "tournament", "1 round", "Start Fight")
    frames(player, 2)
    player.wait(lambda: player.one("call").property("text") == "3")
    play_well(player)
    assert player.sees("You Win!")
    (replay,) = stored_replays(player, "tournament")
    assert replays.verify(replay).score == me(player)["health"]


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_fingers_block_throw_and_spend_the_meter(start, size):
    player = opened(start, "training", "Start Training", size=size)
    frames(player, 1)
    assert layout_faults(player) == []
    for action in ("throw", "special2", "super"):
        frames(player, 120)
        player.patch(fighters=CLOSE_UP)
        player.touch(player.one(f"touch:{action}"))
        frames(player, 1)
        assert duel_of(player).fighters[0].move.id == action
    frames(player, 200)
    player.game.flow.teach("block")
    spot = player.spot(player.one("touch:left"))
    player.fingers().press(0, spot).commit()
    frames(player, 400)
    player.fingers().release(0, spot + QPoint(1, 0)).commit()
    assert "block" in player.game.flow._progress.passed or player.game.flow.coach.done


def test_a_pad_reaches_arcade_and_its_shoulders_throw_and_spend_the_meter(start):
    player = start("street")
    pad = Gamepad(player)
    pad.choose("Arcade")
    pad.choose("Start Arcade")
    pad.choose("Fight!")
    stop_the_clock(player)
    past_the_countdown(player)
    for button, move in (("RB", "throw"), ("LB", "super")):
        body = duel_of(player).fighters[0]
        body.meter, body.move = FULL_METER, None
        pad.press(button)
        frames(player, 1)
        assert body.move.id == move
    pad.unplug()


def test_an_arcade_fight_scores_keeps_its_replay_and_survives_a_restart(start):
    player = opened(start, "arcade", "Start Arcade", "Fight!")
    play_well(player)
    run = player.state["run"]
    assert (run["fight"], run["score"] > 1000) == (1, True)
    (replay,) = stored_replays(player, "arcade")
    assert (replays.verify(replay).winner, replay.options["fight"]) == ("player", "1")
    player = start("arcade", seed=None)
    player.wait_for("Fight 2 of 6")
    assert player.state["run"] == run


def test_arcade_ends_on_the_boss_and_keeps_a_record_for_the_fighter(start):
    player, stages = opened(start, "arcade", "Volt", "Start Arcade", size=(390, 844)), set()
    for fight in range(FIGHTS):
        if fight:
            player.click(player.live_button("Next fight"))
        player.click("Fight!")
        stages.add(player.game.stage)
        player.patch(winner="player")
    assert (len(stages), player.state["fighters"][1]["id"]) == (FIGHTS, "onyx")
    player.wait_dialog("Volt, the champion")
    assert player.sees("You can now play as Onyx.")
    assert layout_faults(player, player.dialog) == []
    player = start("arcade")
    player.click("Volt")
    player.wait_for("cleared once")
    assert player.state["run"] is None
    player.click("Onyx")
    assert me(player)["id"] == "onyx"


def test_the_last_continue_leads_to_game_over(start):
    player = opened(start, "arcade", "Start Arcade", "Fight!")
    for _ in range(CONTINUES):
        player.patch(winner="enemy")
        player.click(player.live_button("Continue"))
        assert player.state["winner"] is None
    player.patch(winner="enemy")
    player.wait_for("Game Over")
    assert start("arcade").state["run"] is None


def test_training_shows_boxes_inputs_damage_and_advantage_and_remembers_its_setup(start):
    player = opened(start, "training", "Start Training")
    player.key("M")
    player.wait_dialog("Tools")
    for choice in ("Block", "Onyx"):
        player.click(choice)
    if not player.game.flow.showsBoxes:
        player.click("Hit boxes")
    player.click("Close")
    player.wait_no_dialog()
    player.patch(fighters=CLOSE_UP)
    player.key("G")
    frames(player, 12)
    assert (len(player.all("hitBox")), len(player.all("hurtBox"))) == (1, 2)
    player.wait_for("Kick, blocked")
    assert player.sees("advantage −9")
    assert player.texts(player.one("inputs"))
    flow = start("training").game.flow
    assert (flow.habit, flow.dummy, flow.showsBoxes) == ("block", "onyx", True)


def test_training_shows_a_hit_taken_in_another_colour_than_a_hit_dealt(start):
    player = opened(start, "training", "Start Training")
    player.patch(fighters=CLOSE_UP)
    player.key("F")
    frames(player, 12)
    success = player.one("blow").property("color")
    for button in ("Tools", "Fight back", "Close"):
        player.click(button)
    player.wait_no_dialog()
    player.wait(lambda: frames(player, 5) or player.game.flow.readout.taken)
    assert player.sees("Hit by ")
    colour = player.one("blow").property("color")
    assert colour.red() > colour.green()
    assert success.red() < success.green()


def test_a_passed_lesson_leads_to_the_next_and_stays_passed(start):
    player = opened(start, "training", "Start the lessons")
    player.wait_for("Block: Hold the direction away")
    hold(player, "A")
    frames(player, 900)
    hold(player, "A", down=False)
    player.wait_for("Throw: The dummy blocks")
    opened(start, "training", "Start the lessons").wait_for("Throw: The dummy blocks")


def test_the_damage_numbers_of_a_combo_keep_clear_of_each_other(start):
    player = opened(start, "training", "Start Training", size=(390, 844))
    boxes = []

    def two_numbers_have_settled():
        numbers = player.all("pop")
        youngest = min((number.property("age") for number in numbers), default=1)
        boxes[:] = map(player.box, numbers)
        if len(numbers) < 2 and youngest > 0.35:
            player.game.enemy.struck.emit(8, False, 0.5, 0)
        return len(numbers) == 2 and youngest > 0.15

    player.wait(two_numbers_have_settled)
    assert not boxes[0].intersects(boxes[1])


def test_onyx_is_locked_until_arcade_is_cleared(start):
    player = opened(start, "tournament", "Onyx")
    player.wait_for("Clear Arcade to play as this fighter.")
    assert me(player)["id"] == "blaze"


def test_a_tournament_match_is_the_best_of_three_against_the_chosen_rival_on_the_chosen_stage(
    start,
):
    game = opened(start, "tournament", "Previous rival", "Previous stage", "Start Fight").game
    assert (game.rounds, game.enemy.fighterId, game.stage) == (3, "gale", "rooftop")


def test_down_and_special_make_the_second_special_by_keys_and_by_pad(start):
    player = opened(start, "training", "Start Training")
    hold(player, "S")
    player.key("H")
    frames(player, 1)
    assert player.game.player.move == "special2"
    hold(player, "S", down=False)
    frames(player, 90)
    pads = player.app.window_controller.gamepads
    for button in ("Down", "Y"):
        pads.changed.emit(0, button, True)
    frames(player, 1)
    assert player.game.player.move == "special2"


@pytest.mark.parametrize(
    ("mode", "buttons", "texts"),
    [
        ("street", ["Start Fight"], ["Damage 18"]),
        ("tournament", ["Start Fight"], ["On block: −9.", "Kick → Fireball", "26 damage"]),
        ("arcade", ["Start Arcade", "Fight!"], ["Rising Flame"]),
        ("training", ["Start Training"], ["Rising Flame"]),
    ],
)
def test_the_pause_menu_leads_to_the_move_list(start, mode, buttons, texts):
    player = opened(start, mode, *buttons, "Menu", "Move list", size=(360, 640))
    player.wait_dialog("Move list")
    assert all(map(player.sees, texts))
    assert layout_faults(player, player.dialog) == []


def test_a_demonstration_earns_nothing_and_a_passed_trial_leads_to_the_next(start):
    player = opened(start, "training", "Combo trials", "Show me")
    frames(player, 60)
    assert player.game.enemy.combo == 2
    frames(player, 200)
    player.wait_for("Trial 1: Kick → Fireball")
    assert not player.game.flow.coach.trials.rows[0].passed
    for key, wait in (("G", 13), ("H", 200)):
        player.key(key)
        frames(player, wait)
    player.wait_for("Trial 2: Punch → Rising Flame")
    opened(start, "training", "Combo trials").wait_for("Trial 2")


def test_the_dummy_plays_back_what_was_recorded_also_after_a_restart(start):
    player = opened(start, "training", "Start Training")
    for key in ("N", "H"):
        player.key(key)
    frames(player, 30)
    assert (player.game.player.move, player.game.enemy.move) == ("", "special")
    player.click("Stop recording")
    frames(player := opened(start, "training", "Start Training"), 3)
    assert (player.game.flow.habit, player.game.enemy.move) == ("playback", "special")


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)])
def test_a_bracket_of_three_people_outlives_a_restart_and_crowns_one(start, size):
    steps = "More players", "More players", "Next player", "Next player", "Draw the bracket"
    player, fought = opened(start, "bracket", *steps, size=size), set()
    entrants = player.state["run"]["entrants"]
    assert sorted((each["person"], each["fighter"]) for each in entrants)[-3:] == [
        (1, "blaze"),
        (2, "volt"),
        (3, "glacier"),
    ]
    player = opened(start, "bracket", seed=None, size=size)
    assert player.state["run"]["entrants"] == entrants
    board = player.game.flow.board
    while player.wait(lambda: board.awaitsPeople or board.champion) or not board.champion:
        assert layout_faults(player) == []
        player.click("Fight!")
        fought |= {len(player.game.session.people)}
        player.patch(winner="player")
        player.click(player.live_button("To the bracket"))
    player.wait_for("Player 1 (Blaze) is the champion!")
    assert fought == {1, 2}
    player.click("New bracket")
    player.wait_for("Player 1, choose your fighter.")


def test_a_bracket_that_the_cpu_wins_congratulates_nobody(start):
    player = opened(start, "bracket", "Draw the bracket")
    player.wait(lambda: player.game.flow.board.awaitsPeople)
    player.click("Fight!")
    player.patch(winner="enemy")
    player.click(player.live_button("To the bracket"))
    player.wait_for("The CPU takes the title")


def test_playing_back_with_nothing_recorded_starts_a_recording(start):
    player = opened(start, "training", "Start Training", "Tools", "Play back")
    assert (player.game.flow.isRecording, player.game.flow.habit) == (True, "stand")


def give_a_look(player, fighter):
    """Stands in for the fighter's entry in StreetSkin.qml."""
    script = f"StreetSkin.looks.{fighter} = StreetSkin.twinOf('volt')"
    source = (
        f'import QtQml; import "qrc:/qml/street"; QtObject {{ Component.onCompleted: {script} }}'
    )
    (component := QQmlComponent(qmlEngine(player.window))).setData(
        source.encode(), "qrc:/qml/Probe.qml"
    )
    assert component.create(), component.errorString()


@pytest.mark.parametrize("size", [(960, 540), (360, 640)])
def test_a_new_fighter_needs_only_its_row_and_its_look(start, monkeypatch, size):
    new = CATALOGUES.newest.next_version(fighters=[EMBER])
    monkeypatch.setitem(CATALOGUES, new.version, new)
    player = start(size=size)
    give_a_look(player, "ember")
    player.app.take_request("tournament")
    stop_the_clock(player)
    for button in ("Ember", "2 players"):
        player.click(button)
    assert layout_faults(player) == []
    player.click("Start Fight")
    past_the_countdown(player)
    player.key("H")
    frames(player, 20)
    player.wait_for("Ember: Flare!")
    assert player.all("shot")
    play_well(player)
    (replay,) = stored_replays(player, "tournament")
    assert (replay.rules, replays.verify(replay).winner) == (new.version, player.game.winner)
