"""Sound through a real server. The player is a process of its own, as Qt connects only once."""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from subprocess import PIPE

import numpy as np
import pytest
from PySide6.QtCore import QDeadlineTimer
from scipy.signal import correlate

from clashapp.services.sound.samples import RATE
from tests.assets.test_sounds import built
from tests.pulse import Pulse

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="PulseAudio is Linux's")

# It ends when its input closes, which it notices only while its event loop is alive.
PLAYER = """
import sys
from PySide6.QtCore import QCoreApplication, QSocketNotifier, QTimer
from clashapp.services.qml_engine import load_resources
from clashapp.services.audio import Audio
app = QCoreApplication([])
load_resources()
if sys.argv[3] == "qt":  # As on Windows, macOS and Android.
    import clashapp.services.audio, clashapp.services.sound.qt_output as qt
    clashapp.services.audio.output_type = lambda: qt.QtOutput
audio = Audio()
audio.set_volumes(int(sys.argv[4]), 100)
audio.start()
audio.play_music(sys.argv[1])
clicks = QTimer(interval=20)
clicks.timeout.connect(lambda: audio.play(sys.argv[2]))
clicks.start()
end = QSocketNotifier(0, QSocketNotifier.Type.Read)
end.activated.connect(app.quit)
print(flush=True)
app.exec()
"""


@pytest.fixture
def wait(qtbot):
    return lambda condition: qtbot.waitUntil(condition, timeout=20_000)


@contextmanager
def playing(pulse, music="", effect="", output="own", volume=100):
    command = [sys.executable, "-c", PLAYER, music, effect, output, str(volume)]
    with subprocess.Popen(
        command, env=pulse.environment, stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True
    ) as player:
        try:
            player.stdout.readline()
            yield
            player.stdin.close()
            assert player.wait(20) == 0
            assert "QSocketNotifier" not in player.stderr.read()
        finally:
            player.kill()


@pytest.mark.parametrize("sound", [{"music": "anthem"}, {"effect": "click"}], ids=str)
@pytest.mark.parametrize("output", ["own", "qt"])
def test_sound_follows_an_output_that_appears_changes_goes_and_returns(
    tmp_path, wait, sound, output
):
    with Pulse(tmp_path).serving(wait) as pulse, playing(pulse, output=output, **sound):
        pulse.plug("speaker")
        wait(lambda: pulse.is_sounding("speaker"))
        pulse.plug("headphones")
        pulse.choose("headphones")
        wait(lambda: pulse.is_sounding("headphones") and not pulse.is_sounding("speaker"))
        pulse.unplug("headphones")
        wait(lambda: pulse.is_sounding("speaker"))
        pulse.unplug("speaker")
        pulse.plug("speaker")
        wait(lambda: pulse.is_sounding("speaker"))


@pytest.mark.parametrize("seconds_down", [0, 5])
def test_sound_comes_back_after_a_restart_of_the_server(tmp_path, wait, seconds_down):
    pulse = Pulse(tmp_path)
    with ExitStack() as server:
        server.enter_context(pulse.serving(wait)).plug("speaker")
        with playing(pulse, "anthem", "click"):
            wait(lambda: all(pulse.is_sounding("speaker") for _ in range(5)))
            server.close()
            # Qt's own stream would give up for good after three seconds.
            wait(QDeadlineTimer(1000 * seconds_down).hasExpired)
            server.enter_context(pulse.serving(wait)).plug("headphones")
            wait(lambda: pulse.is_sounding("headphones"))


@pytest.mark.parametrize("output", ["own", "qt"])
def test_sound_comes_back_after_the_system_has_ended_its_streams(tmp_path, wait, output):
    with Pulse(tmp_path).serving(wait) as pulse:
        pulse.plug("speaker")
        with playing(pulse, "anthem", output=output):
            wait(lambda: pulse.is_sounding("speaker"))
            ended = pulse.end_streams()
            wait(lambda: not ended & pulse.streams() and pulse.is_sounding("speaker"))


def test_the_mix_plays_a_piece_unbroken_at_its_volume(tmp_path, wait):
    with Pulse(tmp_path).serving(wait) as pulse:
        pulse.plug("speaker")
        with playing(pulse, "street", volume=30):
            wait(lambda: pulse.is_sounding("speaker"))
            piece = built("music/street.ogg")[0][: 40 * RATE]

            def is_the_piece():
                heard = np.frombuffer(pulse.record("speaker", 1.0), "h")[::2] / 32768
                start = correlate(piece, heard, "valid").argmax()
                return np.abs(heard - 0.3**2 * piece[start:][: len(heard)]).max() < 0.001

            wait(is_the_piece)


def test_looking_for_a_missing_sound_server_prints_nothing(tmp_path):
    tries = """
from PySide6.QtCore import QCoreApplication
from clashapp.services.sound.sdl_output import SdlOutput
output = SdlOutput(1, QCoreApplication([]))
output.start()
output._loading.finish()
output._check()
assert not output.channels
"""
    nowhere = {"PULSE_SERVER": f"unix:{tmp_path}/none", "XDG_RUNTIME_DIR": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", tries], env=os.environ | nowhere, stderr=PIPE)
    assert (done.returncode, done.stderr) == (0, b"")
