"""The steps of packaging/windows/check. Each ends the check with the cause if it fails."""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import screen
import system
from build_windows import compile_installer
from bundle import APP_ID, ROOT, empty_folder
from PySide6.QtGui import QGuiApplication, QImage
from screen import wait_for
from wine import Wine

from clashapp import __version__
from clashapp.games import GAMES, main_games
from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.reach import Reach
from clashapp.rules.pocket.links import to_link
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.street.netplay.invitation import read_invitation
from clashapp.services.storage import ini

FOLDER = ROOT / "build/wine"
WINE = Wine(FOLDER)
CLONE = WINE.home / "My games/clash arcade"
INSTALLER = FOLDER / "clash-arcade-setup.exe"
INSTALLED = WINE.home / "AppData/Local/Programs/Clash Arcade"
APP, CLI = INSTALLED / "clash-arcade.exe", INSTALLED / "clash-arcade-cli.exe"
PROFILE = WINE.home / "AppData/Roaming" / APP_ID
# Wine 8's HLSL compiler cannot read what Qt Quick 3D makes for Direct3D.
DRAWING = ("--graphics", "opengl", "--size", "1280x720", "--quality", "low", "--mute")
MOST_DIFFERENT = 0.06
SIMULATIONS = {"card": 3, "ladder": 200, "pocket": 300, "shadow": 20, "street": 10}
SIMULATIONS |= {"tournament": 10}


def expect(holds: object, what: str) -> None:
    if not holds:
        raise SystemExit(f"FAILED: {what}")
    print(f"  {what}", flush=True)


def on_linux(*arguments: object) -> str:
    command = [sys.executable, "-m", "clashapp", *map(str, arguments)]
    return subprocess.check_output(command, encoding="utf-8")


@contextmanager
def running(*arguments: str) -> Iterator[str]:
    """Gives the window of the installed app, and closes it as a player does."""
    app = WINE.start(APP, *arguments, *DRAWING)
    window = wait_for("the app's window", lambda: screen.find_window(" Clash Arcade$"))
    wait_for("it in front", lambda: screen.active_window() == window)
    yield window
    screen.xdotool("windowactivate", "--sync", window, "key", "alt+F4")
    expect(app.wait(60) == 0, "the app closes cleanly")


def source() -> None:
    """The last commit, from a fresh clone, with only Python installed."""
    shutil.rmtree(CLONE, ignore_errors=True)
    subprocess.run(["git", "clone", "--quiet", ROOT, CLONE], check=True)
    picture = CLONE / "first game.png"
    WINE.run(
        "cmd", "/c", r"scripts\play", "ladder", *DRAWING, "--screenshot", picture.name, cwd=CLONE
    )
    expect(QImage(str(picture)).width() == 1280, r"scripts\play sets up and draws")
    WINE.run("cmd", "/c", r"scripts\play", "chess", cwd=CLONE, status=2)
    expect("chess" in WINE.complaints, "it passes on an error and its status")


def tests() -> None:
    printed = WINE.run("cmd", "/c", r"scripts\test", "--quick", cwd=CLONE)
    expect(" passed" in printed, rf"scripts\test --quick: {printed.splitlines()[-1].strip('= ')}")


def build() -> None:
    INSTALLER.unlink(missing_ok=True)
    WINE.run("cmd", "/c", r"packaging\build", "windows", "--no-installer", cwd=CLONE)
    # NSIS for Windows has 32 bits, and so does its usual installer. This Wine runs neither.
    work = CLONE / "build/package"
    compile_installer(
        work / "bundle/clash-arcade", work / "icon.ico", INSTALLER, TARGET="amd64-unicode"
    )
    expect(INSTALLER.exists(), "the bundle and its installer build")


def install() -> None:
    shutil.rmtree(PROFILE, ignore_errors=True)
    WINE.run(INSTALLER, "/S")
    expect(__version__ in installed_cli("--version"), "the installed app runs")


def installed_cli(*arguments: object) -> str:
    """Without Python on the path, so that the bundle must be whole."""
    return WINE.run(CLI, *arguments, env={"WINEPATH": ""})


def pictures() -> None:
    folder = empty_folder(FOLDER / "pictures")
    for game in main_games():
        linux, windows = (folder / f"{game}-{name}.png" for name in ("linux", "windows"))
        on_linux(game, "--seed", 1, *DRAWING, "--screenshot", linux)
        installed_cli(game, "--seed", 1, *DRAWING, "--screenshot", windows)
        expect("qml" not in WINE.complaints.lower(), f"{game} has no QML warning")
        share = screen.difference(QImage(str(linux)), QImage(str(windows)))
        expect(share < MOST_DIFFERENT, f"{game} is drawn as on Linux ({share:.1%} differs)")
    card, ladder = (QImage(str(folder / f"{game}-windows.png")) for game in ("card", "ladder"))
    expect(screen.difference(card, ladder) > 4 * MOST_DIFFERENT, "two games are told apart")


def results() -> None:
    fixtures = ROOT / "tests/fixtures"
    for name in json.loads((fixtures / "replay-results.json").read_bytes()):
        same = installed_cli("verify", fixtures / name) == on_linux("verify", fixtures / name)
        expect(same, f"{name} verifies as on Linux")
    for game, count in SIMULATIONS.items():
        player = next(iter(GAMES[game].simulator.players))
        named = (GAMES[game].mode_of, "--mode", game) if GAMES[game].mode_of else (game,)
        words = ("sim", *named, "--player", player, "--games", count, "--json")
        expect(installed_cli(*words) == on_linux(*words), f"sim {game} gives the same figures")


def saved_run() -> Any:
    try:
        document: Any = ini.read(PROFILE / "ladder.ini")
    except (OSError, ValueError):
        return {}
    return next((run["state"] for run in document["progress"]["runs"]), {}) if document else {}


def battle() -> None:
    (PROFILE / "ladder.ini").unlink(missing_ok=True)
    with running("ladder", "--seed", "1") as window:

        def play_card(by_key: bool) -> bool:
            before = saved_run()
            screen.xdotool("key", "1") if by_key else screen.click(window, 625, 620)
            time.sleep(1)
            return bool(saved_run() != before)

        ways: list[bool] = []
        while not saved_run().get("offers"):
            ways.append(by_key := len(ways) % 2 == 0)
            wait_for("a card played", lambda: play_card(by_key))
            # The enemy's attack is saved too, and must not pass for the next card.
            time.sleep(1.5)
        expect(len(set(ways)) == 2, f"keys and clicks win a Ladder battle in {len(ways)} cards")

        def take_upgrade() -> bool:
            screen.click(window, 640, 400)
            time.sleep(1)
            return bool(saved_run()["battle"] == 2)

        expect(wait_for("the second battle", take_upgrade), "a click takes an upgrade")


def link() -> None:
    challenge = to_link(Trainer("Zoë", ["duskimp"]))
    # Windows looks for a scheme among the user's classes too. Wine 8 looks only in the machine's.
    scheme = r"Software\Classes\clash-arcade"
    WINE.run("reg", "copy", rf"HKCU\{scheme}", rf"HKLM\{scheme}", "/s", "/f")
    # A battle saves the trainer only if that has changed.
    for save in PROFILE.glob("pocket*.ini"):
        save.unlink()
    with running("ladder") as window:
        other = WINE.start("notepad")
        wait_for("another window in front", lambda: screen.is_under_a_page(window))
        WINE.run("start", challenge)
        wait_for("Pocket Clash", lambda: screen.find_window("^Pocket Clash") == window)
        wait_for("the app in front again", lambda: not screen.is_under_a_page(window))
        screen.xdotool("windowactivate", "--sync", screen.find_window("Notepad"), "key", "alt+F4")
        other.wait(60)

        def starts_challenge() -> bool:
            screen.click(window, 930, 593)
            time.sleep(1)
            return (PROFILE / "pocket.ini").exists()

        (PROFILE / "pocket.ini").unlink(missing_ok=True)
        wait_for("the challenge's button take a click", starts_challenge)
        print("  a link reaches the running app through the registry, and raises it")


def online() -> None:
    folder = empty_folder(FOLDER / "host")
    shutil.rmtree(PROFILE / "replays", ignore_errors=True)
    small = ("--graphics", "opengl", "--size", "640x360", "--quality", "low", "--mute")
    command = [sys.executable, "-m", "clashapp", "street", "--host", f"--profile={folder}", *small]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as host:
        try:
            invitation = read_invitation(host.stdout.readline() if host.stdout else "")
            port = invitation.reach.ways[0].port
            near = invitation._replace(reach=Reach((Address("127.0.0.1", port),)))
            linux = wait_for("the host's window", lambda: screen.find_window(" Clash Arcade$"))
            screen.xdotool("set_window", "--name", "Host", linux, "windowmove", linux, 660, 0)
            guest = WINE.start(APP, near.link, *small)
            windows = wait_for("the guest's window", lambda: screen.find_window(" Clash Arcade$"))
            screen.xdotool("windowmove", windows, 0, 0)
            deadline = time.monotonic() + 300
            while not all(ends := [replay_in(each) for each in (folder, PROFILE)]):
                if time.monotonic() > deadline:
                    screen.picture_of("0").save(screen.LAST_SIGHT)
                    expect(False, "the online match ends")
                # Return joins, and then says that a side is ready. The rest are blows and steps.
                for window, keys in ((windows, "Return h w g"), (linux, "Return f d")):
                    screen.xdotool("windowactivate", "--sync", window, "sleep", 0.2)
                    screen.xdotool("key", "--delay", 150, *keys.split())
            expect(ends[0] == ends[1], "Linux and Windows store the same replay of an online match")
            screen.xdotool("windowactivate", "--sync", windows, "key", "alt+F4")
            expect(guest.wait(60) == 0, "the guest closes cleanly")
        finally:
            host.terminate()


def replay_in(profile: Path) -> bytes:
    return next((file.read_bytes() for file in profile.glob("replays/netplay-2*.json")), b"")


def error() -> None:
    app = WINE.start(APP, "chess")
    box = wait_for("a message box", lambda: screen.find_window("^Clash Arcade$"))
    screen.picture_of(box).save(str(FOLDER / "message-box.png"))
    screen.xdotool("windowactivate", "--sync", box, "key", "Return")
    expect(app.wait(60) == 2, "an error at start shows in a message box")
    WINE.run(APP, "chess", "--screenshot", "none.png", status=2)
    print("  and not under --screenshot")


def upgrade() -> None:
    saves = {file: file.read_bytes() for file in PROFILE.glob("*.ini")}
    stale = INSTALLED / "_internal/from-an-older-version.dll"
    stale.touch()
    uninstaller = INSTALLED / "uninstall.exe"
    uninstaller.unlink()
    with running("ladder"):
        setup = WINE.start(INSTALLER)
        welcome = wait_for("the installer", lambda: screen.find_window("Clash Arcade Setup"))
        screen.xdotool("windowactivate", "--sync", welcome, "key", "Return")
        question = wait_for(
            "its question", lambda: (front := screen.active_window()) != welcome and front
        )
        time.sleep(1)
        screen.picture_of(str(question)).save(str(FOLDER / "close-the-app.png"))
        expect(stale.exists(), "an upgrade asks to close the running app, and waits")
    screen.xdotool("windowactivate", "--sync", question, "key", "alt+r")
    wait_for("the upgrade go on", lambda: not stale.exists())

    def finish() -> bool:
        time.sleep(5)
        # The last page offers to start the app, and the space bar declines.
        screen.xdotool("windowactivate", "--sync", welcome, "key", "space", "Return")
        return bool(setup.poll() is not None)

    wait_for("its last file", uninstaller.exists, seconds=180)
    wait_for("its last page", finish)
    expect(__version__ in installed_cli("--version"), "Retry finishes it")
    expect(saves and saves == {file: file.read_bytes() for file in saves}, "the saves survive it")
    WINE.run(uninstaller, "/S")
    wait_for("the app removed", lambda: not INSTALLED.exists())
    expect(saves == {file: file.read_bytes() for file in saves}, "and an uninstall")


STEPS = (source, tests, build, install, pictures, results, battle, link, online, error, upgrade)

if __name__ == "__main__":
    chosen = [step for step in STEPS if step.__name__ in sys.argv[1:] or not sys.argv[1:]]
    if len(chosen) < len(sys.argv[1:]):
        sys.exit(f"The steps are {', '.join(step.__name__ for step in STEPS)}.")
    if not shutil.which("micromamba"):
        sys.exit("Windows' Python comes from conda-forge. Install micromamba to fetch it.")
    system.install(["wine", "wine64", "binutils-mingw-w64-x86-64", "nsis", "xdotool"])
    gui = QGuiApplication([])
    WINE.serve()
    try:
        WINE.set_up()
        WINE.hold_desktop()
        for step in chosen:
            print(step.__name__, flush=True)
            started = time.monotonic()
            step()
            print(f"  ({time.monotonic() - started:.0f} s)", flush=True)
    finally:
        WINE.stop()
    print("It works under Wine.")
