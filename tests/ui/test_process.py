"""The installed command, in a process of its own."""

import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from clashapp import __version__
from clashapp.controllers.ladder.save import FORMAT
from clashapp.games import main_games
from clashapp.services.storage.instance import Instance
from clashapp.services.storage.profile import Profile

pytestmark = pytest.mark.usefixtures("qapp")

APP = [sys.executable, "-m", "clashapp", "--mute"]
SAVING_FOR_EVER = """
import sys, pathlib
from clashapp.controllers.ladder.save import FORMAT
from clashapp.rules.ladder.run import Run
from clashapp.rules.saved_runs import SavedRun
from clashapp.services.storage.instance import Instance
from clashapp.services.storage.profile import Profile
instance = Instance(folder := pathlib.Path(sys.argv[1]))
instance.claim("")
save = Profile(folder).save(FORMAT)
save.progress.runs = [SavedRun(run := Run.start(1))]
while True:
    run.score += 1
    save.write()
    print(run.score, flush=True)
"""


def run(*arguments, **environment):
    command = [*APP, *map(str, arguments)]
    env = os.environ | environment
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=90)


def test_version():
    assert run("--version").stdout == f"clash-arcade {__version__}\n"


@pytest.mark.parametrize("game", main_games())
def test_a_screenshot_at_double_scale_exits_cleanly(tmp_path, game):
    file = tmp_path / "shot.png"
    result = run(game, "--size", "360x640", "--screenshot", file, QT_SCALE_FACTOR="2")
    assert result.returncode == 0
    assert "qml" not in result.stderr.lower()
    assert QImage(str(file)).size().toTuple() == (720, 1280)


@pytest.mark.parametrize(
    ("environment", "cause"),
    [
        ({"DISPLAY": ""}, "no window can be opened"),
        ({"QT_QUICK_BACKEND": "software"}, "3D graphics are not available"),
        ({"QT_XCB_GL_INTEGRATION": "none", "VK_ICD_FILENAMES": "none"}, "through OpenGL or Vulkan"),
    ],
)
def test_a_machine_that_cannot_draw_gets_the_cause_and_the_cure(tmp_path, environment, cause):
    result = run("ladder", "--screenshot", tmp_path / "shot.png", **environment)
    assert result.returncode == 1
    assert cause in result.stderr


def test_a_second_start_hands_its_game_to_the_first(start, qtbot):
    player = start()
    instance = Instance(player.folder)
    assert instance.claim("")
    instance.requested.connect(player.app.take_request)
    assert run("ladder", "--profile", player.folder).returncode == 0
    player.wait_for("Goblin Gambler")
    instance.release()


def test_a_killed_app_loses_nothing_and_blocks_nobody(qapp, tmp_path):
    command = [sys.executable, "-c", SAVING_FOR_EVER, str(tmp_path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
        written = [int(app.stdout.readline()) for _ in range(20)][-1]
        app.kill()
    instance = Instance(tmp_path)
    assert instance.claim("")
    instance.release()
    assert Profile(tmp_path).save(FORMAT).progress.runs[0].state.score >= written
    assert not list(tmp_path.glob("*damaged*"))
