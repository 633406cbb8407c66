"""Measures speed and memory on Linux. Each measurement has a process of its own.

scripts/headless .venv/bin/python -m tests.benchmarks [NAME...]
"""

import json
import subprocess
import sys
import time
from functools import partial
from itertools import pairwise, product
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtGui import QWindow
from PySide6.QtTest import QTest

from clashapp.games import GAMES
from clashapp.rules.card.players import career
from clashapp.rules.documents import to_data
from clashapp.rules.pocket import champion as champions
from clashapp.rules.pocket.battle import Battle
from clashapp.rules.pocket.rival import random_team
from clashapp.rules.rng import Rng
from clashapp.rules.street.players import CLASSIC
from clashapp.services.storage.history import FILE, History
from clashapp.services.storage.replay_folder import name_of
from clashapp.start import SCREENSHOT_DELAY_MS
from tests.benchmarks.moments import MOMENTS
from tests.profiles import many_games
from tests.ui.standalone import Visit, pass_time

SECONDS = 8


def memory_mb():
    return int(Path("/proc/self/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1024


class Frames:
    """When each frame read the scene, and when it reached the screen."""

    def __init__(self, window):
        self.read, self.synced, self.shown = [], [], []
        window.afterAnimating.connect(lambda: self.read.append(time.perf_counter()))
        window.afterSynchronizing.connect(self._note_sync, Qt.ConnectionType.QueuedConnection)
        window.frameSwapped.connect(self._note_swap, Qt.ConnectionType.QueuedConnection)

    def _note_sync(self):
        self.synced.append(time.perf_counter())

    def _note_swap(self):
        self.shown.append(time.perf_counter())

    def delay_after(self, moment):
        """Until the first frame that read the scene after `moment` was on screen."""
        reached = moment
        for stage in (self.read, self.synced, self.shown):
            reached = min(at for at in stage if at > reached)
        return reached - moment


def busiest(name):
    with Visit(name.split(":")[0]) as player:
        pass_time(1500)
        presses, pressed = MOMENTS[name](player), []
        key, duration = next(presses)
        pass_time(700)
        quiet = Frames(player.window)
        pass_time(2000)
        quiet_ms = median(b - a for a, b in pairwise(quiet.shown)) * 1000
        frames, cpu, started = Frames(player.window), time.process_time(), time.perf_counter()
        spans = []
        while time.perf_counter() - started < SECONDS:
            begun = time.perf_counter()
            if key:
                pressed.append(begun)
                player.key(key)
            pass_time(duration)
            spans += [b - a for a, b in pairwise(at for at in frames.shown if at > begun)]
            key, duration = next(presses)
        busy = (time.process_time() - cpu) / (time.perf_counter() - started)
        figures = {
            "median_ms": median(spans) * 1000,
            "percent_of_quiet": median(spans) * 1000 / quiet_ms * 100,
            "longest_ms": max(spans) * 1000,
            "p99_ms": quantiles(spans, n=100)[98] * 1000,
            "cpu_percent": busy * 100,
            "memory_mb": memory_mb(),
        }
        if pressed:
            figures["input_frames"] = median(map(frames.delay_after, pressed)) / median(spans)
        return figures


def opening(game):
    """From the tile's click to the game's first frame: after an idle launcher, and then again."""
    figures = {}
    with Visit() as player:
        player.app.idle_work.prepare(game)  # As it does by itself for the game played last.
        host, frames, entered = player.app.shell.host, Frames(player.window), []
        host.entered.connect(lambda: entered.append(time.perf_counter()))
        for lap in ("idle", "second", "third"):
            pass_time(2500)
            spot, begun = player.reach(GAMES[game].title), time.perf_counter()
            QTest.mouseClick(player.window, Qt.MouseButton.LeftButton, pos=spot)
            pass_time(1200)
            figures[f"{lap}_ms"] = (entered[-1] - begun + frames.delay_after(entered[-1])) * 1000
            host.showLauncher()
    return figures


def minimised():
    figures = {}
    for game in GAMES:
        with Visit(game) as player:
            pass_time(1500)
            player.window.setVisibility(QWindow.Visibility.Minimized)
            pass_time(1000)
            cpu = time.process_time()
            pass_time(2000)
            figures[f"{game}_cpu_percent"] = (time.process_time() - cpu) / 2 * 100
    return figures


def _cpu_and_rate(player, milliseconds):
    cpu, frames = time.process_time(), player.frames
    pass_time(milliseconds)
    seconds = milliseconds / 1000
    return (time.process_time() - cpu) / seconds * 100, (player.frames - frames) / seconds


def left_alone(game):
    """After 30 s without input, and then after another window has taken the focus."""
    with Visit(game, mute=False) as player:
        player.key("Shift")
        if game == "pocket":
            player.click("Start solo run")
        pass_time(30_000)
        resting, rate = _cpu_and_rate(player, 6000)
        frames, begun = Frames(player.window), time.perf_counter()
        player.key("Shift")
        pass_time(500)
        waking = frames.delay_after(begun) * 1000
        other = QWindow()
        other.show()
        other.requestActivate()
        player.wait(lambda: not player.window.isActive())
        pass_time(2000)
        return {
            "cpu_percent": resting,
            "frames_a_second": rate,
            "first_input_ms": waking,
            "unfocused_cpu_percent": _cpu_and_rate(player, 9000)[0],
        }


def visits():
    """Single readings spread over 20 MB or more, so a figure is the mean of 50 rounds."""
    figures = {}
    with Visit() as player:
        for rounds in range(50, 251, 50):
            readings = [memory_after_a_round(player) for _ in range(50)]
            figures[f"mean_mb_to_{rounds}"] = mean(readings)
            figures[f"spread_mb_to_{rounds}"] = max(readings) - min(readings)
    return figures


def memory_after_a_round(player):
    for game in GAMES:
        player.app.shell.host.open(game)
        player.wait_frames(3)
        player.app.shell.host.showLauncher()
        player.wait_frames(1)
    for heard in (player.sounds, player.music, player.spoken):
        heard.clear()
    pass_time(200)
    player.app._release_memory()  # Its timer would make 250 rounds take long.
    return memory_mb()


MENUS = ("shop", "gear", "deck", "skills", "collection", "ranks")


def menus():
    """From the key to the next frame, with ten times the collection of 20 runs."""
    hero = to_data(career("good", 1)[0].hero)
    cards = {
        card: 10 * hero["card_levels"].get(card, 1) for card in [*hero["deck"], *hero["storage"]]
    }
    collection = {key: hero[key] for key in ("items", "card_levels", "unlocked", "records")}
    spares = {item: 20 * level for item, level in hero["items"].items()}
    figures = {}
    with Visit("card") as player:
        player.patch(**collection, deck=(list(cards) * 3)[:60], storage=cards, spares=spares)
        pass_time(6000)
        frames = Frames(player.window)
        for lap in ("first", "again"):
            for key, name in zip("SEDKCL", MENUS, strict=True):
                begun = time.perf_counter()
                player.key(key)
                pass_time(900)
                figures[f"{name}_{lap}_ms"] = frames.delay_after(begun) * 1000
                player.key("Escape")
                pass_time(500)
    return figures


def history():
    """With 10,000 games: from a click to the list's frame, and a start beside one with 10."""
    figures, starts = {}, {10: [], 10_000: []}
    with TemporaryDirectory() as scratch:
        for count in starts:
            (replays := Path(scratch, str(count), "replays")).mkdir(parents=True)
            games = many_games(count)
            History(replays.with_name(FILE)).add(games, names := [*map(name_of, games)])
            for name in names:
                (replays / name).touch()
        for _, count in product(range(7), starts):
            command = [sys.executable, "-m", "clashapp", "--profile", f"{scratch}/{count}"]
            begun = time.perf_counter()
            subprocess.run([*command, "--mute", "--screenshot", f"{scratch}/shot.png"], check=True)
            starts[count].append((time.perf_counter() - begun) * 1000 - SCREENSHOT_DELAY_MS)
        with Visit(profile=Path(scratch, "10000")) as player:
            pass_time(3000)
            frames = Frames(player.window)
            for lap, button in [
                ("first", "History"),
                ("filter", "Street"),
                ("older", "Oldest"),
                ("", "All"),
                ("", "Close"),
                ("again", "History"),
            ]:
                spot, begun = player.reach(button), time.perf_counter()
                # Not the driver's own click, whose checks would be timed too.
                QTest.mouseClick(player.window, Qt.MouseButton.LeftButton, pos=spot)
                pass_time(1500)
                figures |= {f"{lap}_ms": frames.delay_after(begun) * 1000} if lap else {}
    return figures | {f"start_and_exit_with_{n}_ms": median(spans) for n, spans in starts.items()}


def rules_tick():
    count, started = 0, time.perf_counter()
    for seed in range(40):
        duel = CLASSIC.start("blaze", "glacier")
        minds = [CLASSIC.cpus[0](seat, Rng(seed + seat)) for seat in (0, 1)]
        while not duel.winner:
            duel.tick((minds[0](duel), minds[1](duel)))
        count += duel.age
    return {"percent_of_a_60_hz_frame": (time.perf_counter() - started) / count * 60 * 100}


def champion():
    """Each answer starts with cold caches, as the first of a battle does."""
    spans, rng = [], Rng(1)
    for seed in range(60):
        battle = Battle.start(seed, random_team(rng), champions.champion_team(rng))
        while not battle.winner:
            for cached in (champions._prospect, champions._power, champions._blows):
                cached.cache_clear()
            begun = time.perf_counter()
            move = champions.champion_move(battle, rng)
            spans.append(time.perf_counter() - begun)
            battle.play_round("burst", move)
    return {"median_ms": median(spans) * 1000, "longest_ms": max(spans) * 1000}


TURN_BASED = "card", "ladder", "tower", "pocket", "league"
BENCHMARKS = {name: partial(busiest, name) for name in MOMENTS}
BENCHMARKS |= {
    f"opening: {game}": partial(opening, game) for game in (*TURN_BASED, "shadow", "street")
}
BENCHMARKS |= {f"left alone: {game}": partial(left_alone, game) for game in TURN_BASED}
BENCHMARKS |= {
    measure.__name__: measure
    for measure in (menus, history, rules_tick, champion, minimised, visits)
}

if sys.argv[1:2] == ["--alone"]:
    figures = {key: round(value, 1) for key, value in BENCHMARKS[sys.argv[2]]().items()}
    print(json.dumps({"benchmark": sys.argv[2]} | figures))
else:
    for name in BENCHMARKS:
        if not sys.argv[1:] or any(word in name for word in sys.argv[1:]):
            subprocess.run([sys.executable, "-m", "tests.benchmarks", "--alone", name], check=True)
