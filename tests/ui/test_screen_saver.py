"""The X server's own screen saver, and a desktop's on a private message bus."""

import ctypes
import subprocess
from threading import Thread
from threading import enumerate as threads

import pytest
from jeepney import MessageType, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from tests.profiles import FIXTURES
from tests.ui.test_gamepads import Gamepad
from tests.ui.test_window_keys import SMALL


@pytest.fixture
def desktop(monkeypatch):
    """Gives the calls that the desktop's screen saver has had."""
    command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.stdout.readline().strip())
        bus, calls = open_dbus_connection(), []
        bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))

        def serve():
            while len(calls) < 2:
                if (call := bus.receive(timeout=30)).header.message_type is MessageType.method_call:
                    calls.append(name := call.header.fields[3])
                    bus.send(new_method_return(call, *(("u", (1,)) if name == "Inhibit" else ())))

        Thread(target=serve, daemon=True).start()
        yield calls
        bus.close()
        daemon.terminate()


def test_a_replay_keeps_the_screen_on_until_it_is_paused(start, desktop):
    player = start(str(FIXTURES / "replay-street-v1.json"), size=SMALL)
    player.wait(lambda: desktop == ["Inhibit"])
    player.click("Pause")
    player.wait(lambda: desktop == ["Inhibit", "UnInhibit"])
    player.wait(lambda: not any("_inhibit_until" in thread.name for thread in threads()))


def test_a_gamepad_wakes_the_x_servers_screen(start):
    player = start(size=SMALL)
    pad = Gamepad(player)
    x11, saver = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))

    def is_blank():
        # XScreenSaverInfo begins with a window's id, and then the state.
        info = (ctypes.c_int * 16)()
        saver.XScreenSaverQueryInfo(display, x11.XDefaultRootWindow(display), info)
        return info[2] == 1

    x11.XActivateScreenSaver(display)
    assert is_blank()
    pad.press("LS")
    player.wait(lambda: not is_blank())
    x11.XCloseDisplay(display)
