"""Plays the real window as a person would: by what is on screen, with mouse, keys and fingers."""

import gc
import re
from collections import Counter
from contextlib import contextmanager
from functools import wraps
from operator import attrgetter

import shiboken6
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest

from clashapp.app import App
from clashapp.controllers.timeline import Timeline
from tests.garbage import stray_qobjects
from tests.ui.frame_turns import FrameTurns
from tests.ui.invariants import covered_figures, is_open, is_shown

PATIENCE_MS = 20_000
# Two taps on one spot are a double tap, which counts once. A hand never hits one spot twice.
WOBBLE = [QPoint(-8, -8), QPoint(8, -8), QPoint(8, 8), QPoint(-8, 8)]


class TimerHold(QObject):
    def eventFilter(self, _timer, event):
        return event.type() == QEvent.Type.Timer


def step(act):
    """What a step sets off may show only by the next, so the screen is checked before and after."""

    @wraps(act)
    def checked(player, *arguments, **options):
        player.check_screen()
        act(player, *arguments, **options)
        player.check_screen()

    return checked


class Player:
    def __init__(self, wait_until, options, folder):
        self._wait_until = wait_until
        self._last_spot = QPoint()
        self._touch_screen = None
        self.folder = folder
        self.frames = 0
        self.sounds, self.pans = [], {}
        gc.collect()  # What earlier tests have left is not this app's garbage.
        self.app = App(options, folder)
        self.app.shell.preferences.update(hints=False)
        self.app.audio.play = self._note_sound
        self.spoken = []
        self.app.shell.notifier.spoken.connect(self.spoken.append)
        self.music = []
        self.app.audio.play_music = self.music.append
        self.window = self.app.window
        self._turns = FrameTurns(self.window)
        self.window.frameSwapped.connect(self._count_frame, Qt.ConnectionType.QueuedConnection)
        self._left_open = []
        self.app.shell.host.leaving.connect(self._note_open_dialogs)
        self.wait(lambda: self.frames and self.window.isActive())

    def _note_open_dialogs(self):
        self._left_open += self.all("dialogPanel")

    def check_screen(self):
        if not self.window.isVisible():
            return
        left_open, self._left_open = self._left_open, []
        for panel in left_open:
            self.wait(
                lambda panel=panel: not is_shown(panel) or is_open(panel)
            )  # It may be fading.
            assert not is_shown(panel), f"a dialog has outlived its page: {self.texts(panel)}"
        # A dialog lies over the fight because the player asked for it.
        if not self.dialog and self.window.isExposed() and covered_figures(self.window):
            self.wait_frames(1)  # Layouts follow a change only when a frame is drawn.
            assert self.dialog or not (covered := covered_figures(self.window)), covered

    def _note_sound(self, name, pan=0):
        self.sounds.append(name)
        self.pans[name] = pan

    def _count_frame(self):
        self.frames += 1

    def close(self):
        if self.app:
            self._turns.close()
            self.app.close()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.app = None
            assert [kind for kind in stray_qobjects() if "clashapp" in kind.__module__] == []

    # What the player sees.

    @property
    def game(self):
        return self.window.property("game")

    @property
    def state(self):
        return self.game.getGameState()

    def items(self, root=None):
        """Everything visible, in stacking order."""
        waiting = (root or self.window.contentItem()).childItems()[::-1]
        while waiting:
            if (item := waiting.pop()).isVisible():
                yield item
                waiting += item.childItems()[::-1]

    def all(self, name, root=None):
        return [item for item in self.items(root) if item.objectName() == name]

    def one(self, name):
        self.wait(lambda: self.all(name))
        return self.all(name)[-1]

    def labels(self, root=None):
        return [i for i in self.items(root) if i.inherits("QQuickText") and i.property("text")]

    def texts(self, root=None):
        return [label.property("text") for label in self.labels(root)]

    def sees(self, text):
        return any(text in shown for shown in self.texts())

    def buttons(self, root=None):
        return [item for item in self.items(root) if item.inherits("QQuickAbstractButton")]

    def button(self, text, root=None):
        def matches():
            return [b for b in self.buttons(root) if re.fullmatch(text, b.property("text"))]

        self.wait(matches)
        return matches()[-1]

    def live_button(self, text):
        """A fight's result takes no input while it fades in."""
        self.wait(self.button(text).isEnabled)
        return self.button(text)

    @property
    def dialog(self):
        """The panel of the top dialog, or None."""
        layers = self.window.contentItem().childItems()
        overlay = next((layer for layer in layers if layer.inherits("QQuickOverlay")), None)
        return next(reversed(self.all("dialogPanel", overlay)), None)

    def box(self, item):
        return item.mapRectToScene(item.boundingRect())

    def shows_whole(self, item):
        screen = QRectF(-1, -1, self.window.width() + 2, self.window.height() + 2)
        return screen.contains(self.box(item))

    @property
    def focused(self):
        return self.window.activeFocusItem()

    def picture(self):
        self._turns.wait_for_turn()
        return self.window.grabWindow()

    # Waiting.

    def wait(self, condition):
        self._wait_until(lambda: bool(condition()), timeout=PATIENCE_MS)

    def wait_for(self, text):
        self.wait(lambda: self.sees(text))
        self.check_screen()

    def wait_until_at_most(self, path, goal):
        self.wait(lambda: attrgetter(path)(self) <= goal)

    def wait_frames(self, count=2):
        for _ in range(count):
            goal = self.frames + 1
            self.window.update()
            self.wait(lambda goal=goal: self.frames >= goal)

    def wait_still(self, *items):
        boxes = None
        while boxes != (boxes := [self.box(item) for item in items]):
            self.wait_frames()

    def wait_dialog(self, title):
        self.wait(lambda: self.dialog and title in self.texts(self.dialog))
        self.wait(lambda: self.dialog.scale() == 1)
        self.wait_frames(1)

    def wait_no_dialog(self):
        self.wait(lambda: not self.dialog)

    @contextmanager
    def time_held(self):
        """A turn stops at its next pause, so what is checked does not depend on a frame's time."""
        hold = TimerHold()
        for timeline in self.game.findChildren(Timeline):
            timeline.children()[0].installEventFilter(hold)
        yield
        shiboken6.delete(hold)

    # What the player does.

    def set_speed(self, speed):
        self.app.shell.preferences.change("animation_speed", speed)

    def set_quality(self, quality):
        """A test gets to its screen on low quality, as a high frame takes seconds without a GPU."""
        self.app.shell.preferences.change("quality", quality)

    @step
    def patch(self, **patch):
        assert self.game.setGameState(patch)

    def spot(self, item):
        return item.mapToScene(QPointF(item.width() / 2, item.height() / 2)).toPoint()

    def reach(self, target):
        """Finds a button by its text, scrolls to it, and waits until it stands still."""
        item = self.button(target) if isinstance(target, str) else target
        self.wait_still(item)
        scroller = item
        while scroller := scroller.parentItem():
            if scroller.inherits("QQuickFlickable") and scroller.property("interactive"):
                top = item.mapToItem(scroller, QPointF()).y()
                if not 0 <= top <= scroller.height() - item.height():
                    scroller.scrollTo(scroller.property("contentY") + top - 20)
        spots = [self.spot(item) + wobble for wobble in WOBBLE]
        self._last_spot = max(spots, key=lambda spot: (spot - self._last_spot).manhattanLength())
        return self._last_spot

    def click(self, target):
        self.click_at(self.reach(target))

    @step
    def click_at(self, spot):
        QTest.mouseClick(self.window, Qt.MouseButton.LeftButton, pos=spot)

    @step
    def double_click(self, target):
        QTest.mouseDClick(self.window, Qt.MouseButton.LeftButton, pos=self.reach(target))

    def fingers(self):
        """A touch event to fill with `press`, `move` and `release`, and then to `commit`."""
        self._touch_screen = self._touch_screen or QTest.createTouchDevice()
        return QTest.touchEvent(self.window, self._touch_screen, False)

    @step
    def touch(self, target):
        spot = self.reach(target)
        self.fingers().press(0, spot).commit()
        self.fingers().release(0, spot).commit()

    @step
    def key(self, name):
        QTest.keyClick(self.window, Qt.Key[f"Key_{name}"])

    def steer_to(self, target, press=None):
        """Walks the focus to a button with the arrows alone, trying each from each control."""
        goal = self.button(target) if isinstance(target, str) else target
        self.wait_still(goal)
        tried = Counter()
        while (here := self.focused) is not goal:
            way = self.spot(goal) - self.spot(here)
            pulls = {"Right": way.x(), "Left": -way.x(), "Down": way.y(), "Up": -way.y()}
            arrow = min(pulls, key=lambda arrow: (tried[here, arrow], -pulls[arrow]))
            tried[here, arrow] += 1
            assert tried.total() < 200, f"the arrows do not reach {goal.property('text')}"
            (press or self.key)(arrow)

    def choose_file(self, path):
        """Answers the file dialog that has just opened."""
        dialogs = self.window.findChildren(QObject, "fileDialog")
        dialog = next(dialog for dialog in dialogs if dialog.property("visible"))
        dialog.setProperty("selectedFile", QUrl.fromLocalFile(path))
        dialog.accepted.emit()
        dialog.close()

    def type_over(self, text):
        """Replaces the focused field's text, as an input method would."""
        QTest.keySequence(self.window, QKeySequence.StandardKey.SelectAll)
        event = QInputMethodEvent()
        event.setCommitString(text)
        QCoreApplication.sendEvent(self.window.activeFocusItem(), event)

    def repeat_key(self, name):
        """What the system sends, again and again, while a key is held."""
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
            event = QKeyEvent(kind, Qt.Key[f"Key_{name}"], Qt.KeyboardModifier.NoModifier, "", True)
            QCoreApplication.sendEvent(self.window, event)

    @step
    def resize(self, width, height):
        self.window.resize(width, height)
        self.wait(lambda: self.window.contentItem().size().toTuple() == (width, height))
        self.wait_frames(3)
