"""What a phone does to the window: the background, notches and bars, its keyboard, and Back."""

import threading

import pytest
from PySide6.QtCore import QMarginsF, QRectF, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QWindow
from PySide6.QtQml import QQmlExpression, qmlContext
from PySide6.QtTest import QTest

from clashapp.rules.pocket.links import to_link
from clashapp.rules.pocket.trainer import Trainer
from tests.profiles import FIXTURES
from tests.ui.checks import layout_faults

State = Qt.ApplicationState
UPRIGHT, SIDEWAYS = (360, 720), (720, 360)
# Left, top, right and bottom: a notch or the status bar, and the navigation bar.
INSETS = {UPRIGHT: (0, 48, 0, 48), SIDEWAYS: (48, 24, 48, 0)}
KEYBOARD_HEIGHTS = {UPRIGHT: 330, SIDEWAYS: 255}
DENSITY = 2.75
either_way = pytest.mark.parametrize("size", INSETS, ids=["upright", "sideways"])


@pytest.fixture
def phone(start, monkeypatch):
    monkeypatch.setattr("clashapp.services.device.IS_PHONE", True)

    def start_phone(game=None, size=UPRIGHT):
        player = start(game, size=size)
        player.app.shell.preferences.change("reduced_motion", True)
        for side, inset in zip(("left", "top", "right", "bottom"), INSETS[size], strict=True):
            code = f"contentItem.SafeArea.additionalMargins.{side} = {inset}"
            QQmlExpression(qmlContext(player.window), player.window, code).evaluate()
        player.safe = QRectF(0, 0, *size).marginsRemoved(QMarginsF(*INSETS[size]))
        player.wait(lambda: player.box(player.one("page")) == player.safe)
        return player

    return start_phone


def seen_part(player, item):
    box = player.box(item)
    while item := item.parentItem():
        box = box & player.box(item) if item.clip() else box
    return box


def covered(player, root=None):
    """The controls and words that reach under a notch or a bar."""
    player.wait_frames()
    pads = [item for item in player.items(root) if item.objectName().startswith("touch:")]
    return [
        item.property("text") or item.objectName()
        for item in (*player.buttons(root), *player.labels(root), *pads)
        if not (box := seen_part(player, item)).isEmpty()
        and not player.safe.adjusted(-1, -1, 1, 1).contains(box)
    ]


def test_the_background_saves_what_a_full_disk_refused_and_silences(phone, qapp, monkeypatch):
    player = phone("ladder")
    silences = []
    player.app.audio.silence = silences.append
    with monkeypatch.context() as full_disk:
        full_disk.setattr("clashapp.services.storage.files.write", lambda *_: False)
        player.touch(player.one("handCard"))
        player.wait_for("Progress is not being saved")
    save = player.folder / "ladder.ini"
    before = save.read_bytes() if save.exists() else b""
    # Nothing may wait for the loop, which Android now stops.
    qapp.applicationStateChanged.emit(State.ApplicationInactive)
    assert player.app.shell.notifier.warning == ""
    assert save.read_bytes() != before
    qapp.applicationStateChanged.emit(State.ApplicationActive)
    assert silences == [True, False]


def test_a_desktop_window_plays_on_behind_another(start, qapp):
    player = start(size=UPRIGHT)
    silences = []
    player.app.audio.silence = silences.append
    for state in (State.ApplicationInactive, State.ApplicationHidden, State.ApplicationActive):
        qapp.applicationStateChanged.emit(state)
    player.window.setVisibility(QWindow.Visibility.Minimized)
    assert silences[:4] == [False, True, False, True]


def test_the_background_holds_a_fight_and_lifts_the_thumb(phone, qapp):
    player = phone("shadow")
    button = player.one("touch:left")
    player.fingers().press(0, player.spot(button)).commit()
    player.wait(lambda: button.property("down"))
    qapp.applicationStateChanged.emit(State.ApplicationInactive)
    before = player.state
    player.wait_frames(3)
    assert (player.state, player.sees("Paused"), button.property("down")) == (before, True, False)
    player.fingers().release(0, player.spot(button)).commit()
    qapp.applicationStateChanged.emit(State.ApplicationActive)
    player.wait(lambda: player.state != before)
    assert not player.sees("Paused")


def test_a_replay_waits_for_play_after_the_background(phone, qapp):
    player = phone(size=SIDEWAYS)
    player.app.take_request(str(FIXTURES / "replay-street-v1.json"))
    player.wait(lambda: player.game)
    for state in (State.ApplicationInactive, State.ApplicationSuspended, State.ApplicationActive):
        qapp.applicationStateChanged.emit(state)
    before = player.state
    assert covered(player) == []
    assert player.state == before
    player.touch("Play")
    player.wait(lambda: player.state != before)


@either_way
def test_notches_and_bars_cover_nothing(phone, size):
    player = phone(size=size)
    shell = player.app.shell
    assert covered(player) == []
    player.touch("Settings")
    player.wait_dialog("Settings")
    shell.notifier.noticed.emit(
        "A message that is long enough to fill every line it is given. " * 2
    )
    player.one("toast")
    assert covered(player) == []
    for game in ("card", "ladder", "pocket", "shadow", "street"):
        shell.host.open(game)
        player.wait_still(*player.all("handCard"))
        assert (game, covered(player), layout_faults(player)) == (game, [], [])
    player.touch("Start Fight")
    player.one("touch:jump")
    shell.profile.reports.warnings["street"] = "A warning that fills the whole strip. " * 5
    shell.notifier.warningChanged.emit()
    assert covered(player) == []


def show_keyboard(player, size):
    """As Android reports it: in the screen's own pixels. Gives what is left in view."""
    top = size[1] - KEYBOARD_HEIGHTS[size]
    sides = (0, top, player.safe.width(), KEYBOARD_HEIGHTS[size])
    player.window.setProperty("keyboard", QRectF(*(side * DENSITY for side in sides)))
    return player.safe & QRectF(0, 0, size[0], top)


@either_way
@pytest.mark.parametrize(
    ("game", "buttons", "fields", "way_on"),
    [
        ("pocket", [], ["trainerName"], "Start solo run"),
        ("card", ["Leaderboard", "Join a server"], ["serverAddress", "displayName"], "Close"),
    ],
    ids=["trainer", "server"],
)
def test_the_keyboard_covers_no_field(phone, size, game, buttons, fields, way_on):
    player = phone(game, size)
    for button in buttons:
        player.touch(button)
    player.touch(player.one(fields[0]))
    in_view = show_keyboard(player, size)
    for field in map(player.one, fields):
        player.wait(field.hasActiveFocus)
        player.wait(lambda f=field: in_view & seen_part(player, f) == player.box(f))
        if field.objectName() != fields[-1]:
            player.key("Return")
    player.window.setProperty("keyboard", QRectF())
    player.button(way_on)
    assert covered(player, player.dialog) == []


def test_back_closes_a_dialog_and_then_the_game(phone):
    player = phone("card")
    player.touch("Deck")
    player.wait(lambda: player.dialog)
    QTest.keyClick(player.window, Qt.Key.Key_Back)
    player.wait_no_dialog()
    assert player.game
    QTest.keyClick(player.window, Qt.Key.Key_Back)
    player.wait(lambda: not player.game)


def test_a_link_that_arrives_on_androids_own_thread_opens_on_ours(phone):
    player = phone()
    threads = []
    player.app.shell.host.entered.connect(
        lambda: threads.append(threading.current_thread()), Qt.ConnectionType.DirectConnection
    )
    link = QUrl(to_link(Trainer("Zoë")))
    sender = threading.Thread(target=QDesktopServices.openUrl, args=[link])
    sender.start()
    sender.join()
    player.wait_for("Zoë")
    assert threads == [threading.main_thread()]
