"""The other graphics back ends, each in a process of its own, and the choice between them."""

import os
import re
import subprocess
import sys
from operator import attrgetter
from pathlib import Path

import PySide6
import pytest
from PySide6.QtCore import QRect, QUrl
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtQml import QQmlAbstractUrlInterceptor

from clashapp.games import GAMES
from clashapp.services import errors
from clashapp.services.storage import ini
from scripts.update_translations import PACKAGE
from tests.ui.checks import is_gold, share_of_pixels

pytestmark = pytest.mark.usefixtures("qapp")

# Qt asks a desktop driver for OpenGL ES only if the default format says so, as it does on Android.
AS_ON_ANDROID = """
from PySide6.QtGui import QSurfaceFormat
es = QSurfaceFormat()
es.setRenderableType(QSurfaceFormat.RenderableType.OpenGLES)
QSurfaceFormat.setDefaultFormat(es)
"""
SIGHTS = {
    "card": (is_gold, QRect(810, 280, 70, 60)),
    "shadow": (lambda colour: colour.green() > colour.red() + 120, QRect(340, 380, 70, 80)),
}


def draw(folder, *arguments, first="", status=0, **environment):
    """Gives the picture, and what Qt said of its back end."""
    code = f"{first}\nimport sys, clashapp.cli\nsys.exit(clashapp.cli.main())"
    fixed = ("--mute", "--seed", "1", "--profile", folder, "--screenshot", folder / "shot.png")
    logging = {"QT_LOGGING_RULES": "qt.rhi.general=true;qt.scenegraph.general=true"}
    result = subprocess.run(
        [sys.executable, "-c", code, *fixed, "--size", "1280x720", *arguments],
        env=os.environ | logging | environment,
        capture_output=True,
        text=True,
        timeout=90,
    )
    assert (result.returncode, "qrc:" in result.stderr) == (status, False), result.stderr
    return QImage(str(folder / "shot.png")), result.stderr


def shows(game, picture):
    return share_of_pixels(picture, *SIGHTS[game]) > 0.05


@pytest.fixture(scope="module")
def wayland(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wayland")
    folder.chmod(0o700)
    environment = {"XDG_RUNTIME_DIR": str(folder), "WAYLAND_DISPLAY": "test", "DISPLAY": ""}
    screen = ("--backend=headless-backend.so", "--use-gl", "--width=1280", "--height=720")
    command = ["weston", *screen, "--socket=test", "--no-config", "--shell=kiosk-shell.so"]
    with subprocess.Popen(command, env=os.environ | environment, stderr=subprocess.PIPE) as weston:
        assert any(b"shell.so" in line and b"Loading" in line for line in weston.stderr)
        yield environment | {"QT_QPA_PLATFORM": "wayland"}
        weston.terminate()


@pytest.mark.parametrize("game", SIGHTS)
def test_vulkan(tmp_path, game):
    picture, said = draw(tmp_path, game, "--graphics", " Vulkan")
    assert ("backend Vulkan" in said, shows(game, picture)) == (True, True)


@pytest.mark.parametrize("game", SIGHTS)
def test_opengl_es(tmp_path, game):
    picture, said = draw(tmp_path, game, first=AS_ON_ANDROID, QT_XCB_GL_INTEGRATION="xcb_egl")
    assert ("VERSION: OpenGL ES 3" in said, shows(game, picture)) == (True, True)


@pytest.mark.parametrize("game", SIGHTS)
def test_wayland(tmp_path, wayland, game):
    assert shows(game, draw(tmp_path, game, **wayland)[0])


def test_every_shader_compiles_for_direct3d_metal_and_opengl_es(tmp_path):
    """Qt completes our fragments as it draws, and prints the whole with numbered lines."""
    dump = {"QT_RHI_SHADER_DEBUG": "1", "QT_DISABLE_SHADER_DISK_CACHE": "1", "QT_LOGGING_RULES": ""}
    said = "".join(
        draw(tmp_path, "card", "--size", "480x640", "--quality", quality, **dump)[1]
        for quality in ("low", "high")
    )
    qsb, compiled = Path(PySide6.__file__).with_name("qsb"), ""
    listings = re.findall(r"(VERT|FRAG)\w+ SHADER:\n\*+\n\n((?: *\d+  .*\n)+)", said)
    for stage, listing in dict.fromkeys(listings):
        source = re.sub(r"(?m)^ *\d+  ", "", listing)
        if re.search(r"Shader name.*\.(frag|vert)", source):
            (file := tmp_path / f"shader.{stage.lower()}").write_text(source, "utf-8")
            targets = ("--hlsl", "50", "--msl", "21", "--glsl", "300 es")
            subprocess.run([qsb, *targets, "-o", tmp_path / "shader.qsb", file], check=True)
            compiled += source
    for file in (PACKAGE / "qml").rglob("shaders/*"):
        own_name = rf"Shader name.*\b{file.name}"
        assert re.search(own_name, compiled), file.name


@pytest.mark.parametrize(
    "file", sorted((PACKAGE / "qml").rglob("shaders/*")), ids=attrgetter("name")
)
def test_no_smoothstep_has_reversed_edges_which_glsl_and_metal_leave_undefined(file):
    edges = re.findall(r"smoothstep\((-?[\d.]+), (-?[\d.]+),", file.read_text("utf-8"))
    assert [(low, high) for low, high in edges if float(low) >= float(high)] == []


@pytest.mark.parametrize("game", ["card", "ladder", "pocket"])
@pytest.mark.parametrize("quality", ["low", "high"])
def test_shaders_that_work_pass_their_check(start, game, quality):
    player = start(game, size=(320, 320), quality=quality)
    failures = []
    player.app.shell.scene_check.failed.connect(failures.append)
    player.wait(lambda: player.app.shell.scene_check.settled)
    assert failures == []


class Swap(QQmlAbstractUrlInterceptor):
    def __init__(self, name, file):
        super().__init__()
        self._name, self._file = name, file

    def intercept(self, url, _kind):
        return QUrl.fromLocalFile(self._file) if url.fileName() == self._name else url


@pytest.mark.parametrize(
    ("quality", "shader", "notice"),
    [
        ("high", "fine.frag", "cannot handle High quality, so it is now Low."),
        ("low", "model.frag", "cannot draw the 3D scenes."),
    ],
)
def test_a_shader_that_fails_leaves_no_blank_scene_untold(
    start, tmp_path, monkeypatch, capfd, quality, shader, notice
):
    monkeypatch.setattr(errors.destinations, "log", tmp_path / errors.LOG_NAME)
    (broken := tmp_path / shader).write_text("void MAIN() { nonsense }")
    player = start("shadow", size=(320, 320), quality=quality)
    # Qt's loader thread would wait for the GIL to call the interceptor, so it is left no work.
    GAMES["card"].import_controller()
    for file in ("card/GameView.qml", "card/MenuDialog.qml"):
        player.app._engine.compile(file)
    player.app._engine.addUrlInterceptor(swap := Swap(shader, broken))
    player.app.shell.host.open("card")
    player.wait_for(notice)
    assert notice in (tmp_path / errors.LOG_NAME).read_text("utf-8")
    assert player.app.shell.preferences.view.quality == "low"
    player.app._engine.removeUrlInterceptor(swap)
    player.close()
    assert "nonsense" in capfd.readouterr().err


def chosen_api(folder):
    return ini.read(folder / "settings.ini")["progress"]["graphics"]


def test_an_api_that_cannot_draw_gives_way_to_the_next_and_the_player_is_told(tmp_path):
    picture, _ = draw(tmp_path, "shadow", QT_XCB_GL_INTEGRATION="none")
    assert (shows("shadow", picture), chosen_api(tmp_path)) == (True, "vulkan")
    log = (tmp_path / errors.LOG_NAME).read_text("utf-8")
    assert "could not draw with OpenGL, and now uses Vulkan" in log
    assert "backend Vulkan" in draw(tmp_path, "shadow", "--size", "320x320")[1]


def test_a_start_that_crashed_before_its_first_frame_is_followed_by_the_next_api(tmp_path):
    crash = "import os, clashapp.app as app\napp.WindowController.show = lambda _: os._exit(9)"
    draw(tmp_path, "shadow", first=crash, status=9)
    _, said = draw(tmp_path, "shadow", "--size", "320x320")
    assert ("backend Vulkan" in said, chosen_api(tmp_path)) == (True, "vulkan")
    assert list(tmp_path.glob("starting-*")) == []


def test_the_api_is_a_setting_and_the_log_opens_from_there(start, tmp_path, monkeypatch):
    (folder := tmp_path / "profile").mkdir()
    monkeypatch.setattr(errors.destinations, "log", folder / errors.LOG_NAME)
    (folder / "settings.ini").write_text("nonsense")
    player = start(size=(360, 640))
    player.wait_for("The settings save was damaged.")
    errors.log("<b>100%s</b>")
    for button in ("Settings", "Vulkan", "Open log", "Copy the whole log"):
        player.click(button)
    shown = player.one("errorLog").property("text")
    assert re.fullmatch(r".* The settings save was damaged.*\n.* <b>100%s</b>", shown)
    assert (QGuiApplication.clipboard().text(), chosen_api(folder)) == (f"{shown}\n", "vulkan")


def test_auto_quality_starts_low_on_a_phone(start, monkeypatch):
    monkeypatch.setattr("clashapp.services.graphics.is_software", lambda *_: False)
    monkeypatch.setattr("clashapp.services.device.IS_PHONE", True)
    assert not start(quality="auto", size=(360, 640)).app.shell.preferences.highQuality


@pytest.mark.parametrize("frames", [0, 1, 2])
def test_a_game_may_close_while_its_scenery_becomes_a_picture(start, frames):
    def scenery():
        return next(item for item in player.items() if item.property("renderKey"))

    player = start("ladder", size=(400, 400))
    scenery().take()
    player.wait_frames(frames)
    player.app.shell.host.showLauncher()
    player.wait_frames()
    player.app.shell.host.open("ladder")
    player.wait(lambda: scenery().property("step") == "kept")
