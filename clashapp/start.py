"""One start of the app, from finding its profile to its exit status."""

import gc
import os
import signal
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from traceback import format_exc
from typing import cast

from PySide6.QtCore import QEvent, QObject, QStandardPaths, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtQuick import QQuickWindow

from clashapp import __version__
from clashapp.languages import ENGLISH
from clashapp.options import APP_ID, CannotRun, Options
from clashapp.services import errors, graphics, language
from clashapp.services.graphics_api import AUTO, NAMES, GraphicsTrial
from clashapp.services.qml_engine import QmlEngine
from clashapp.services.storage import files, ini
from clashapp.services.storage.instance import Instance, ProfileBusy
from clashapp.warm_up import warm_up

SCREENSHOT_DELAY_MS = 1000
# Statuses of Qt's event loop.
NEVER_DREW, SCREENSHOT_UNWRITTEN = 3, 4


def run(options: Options) -> int:
    # Qt's loop would hold Ctrl+C back, and every save is already on disk.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.excepthook = errors.log_exception
    QGuiApplication.setApplicationName(APP_ID)
    QGuiApplication.setApplicationVersion(__version__)
    QGuiApplication.setDesktopFileName(APP_ID)
    with ExitStack() as cleanup:
        folder = _profile_folder(options, cleanup)
        errors.destinations.log = folder / errors.LOG_NAME
        with graphics.explaining_a_missing_display():
            QGuiApplication([APP_ID])
        language.keep_ascii_case()
        try:
            _run_profile(options, folder, cleanup)
        except CannotRun as cause:
            errors.report_fatal(str(cause))
        except Exception:
            errors.report_fatal(f"it stopped on an error.\n{format_exc()}")
        else:
            return 0
    return 1


def default_profile() -> Path:
    QGuiApplication.setApplicationName(APP_ID)  # Qt names the folder after it.
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))


def _profile_folder(options: Options, cleanup: ExitStack) -> Path:
    if options.profile:
        return options.profile
    if options.screenshot:
        return Path(cleanup.enter_context(TemporaryDirectory()))
    return default_profile()


def _run_profile(options: Options, folder: Path, cleanup: ExitStack) -> None:
    instance = Instance(folder)
    try:
        if not instance.claim(options.game or "", options.seed):
            if options.host is not None:
                raise CannotRun(f"another app is running {folder}. Press Host in its window.")
            if options.screenshot:
                raise CannotRun(f"no screenshot was taken, as another app is running {folder}.")
            return
    except ProfileBusy:
        raise CannotRun(f"another app holds {folder} and does not answer. Close it.") from None
    cleanup.callback(instance.release)

    trial = _graphics_trial(options, folder)
    if trial:
        cleanup.callback(trial.end)
    while (status := _show_window(options, folder, trial, instance)) == NEVER_DREW:
        if trial:
            trial.note_failure()
        if not (trial and trial.has_more):
            tried = trial.failures if trial else [options.graphics or ""]
            apis = " or ".join(NAMES.get(api, "the chosen back end") for api in tried)
            raise CannotRun(graphics.NO_3D.format(apis=apis))
    if status == SCREENSHOT_UNWRITTEN:
        cure = "It needs a folder with room, and a name in .png or .jpg."
        raise CannotRun(f"cannot write {options.screenshot}. {cure}")


def _graphics_trial(options: Options, folder: Path) -> GraphicsTrial | None:
    """An API that is named for this start, also in Qt's own way, is the only one tried."""
    named_to_qt = os.environ.get("QSG_RHI_BACKEND") or os.environ.get("QT_QUICK_BACKEND")
    return None if named_to_qt or options.graphics not in (None, AUTO) else GraphicsTrial(folder)


def _stored_api(folder: Path) -> str:
    """It is needed before the settings can be loaded. Their faults are reported then."""
    with suppress(OSError, ValueError):
        match ini.read(folder / "settings.ini"):
            case {"progress": {"graphics": str(api)}}:
                return api
    return AUTO


def _show_window(
    options: Options, folder: Path, trial: GraphicsTrial | None, instance: Instance
) -> int:
    api = trial.begin(options.graphics or _stored_api(folder)) if trial else options.graphics
    if api in NAMES:
        graphics.use(api)
    warm_up(engine := QmlEngine(options.language or ENGLISH), options.game or "")
    from clashapp.app import App

    app = App(options, folder, trial, engine)
    # Garbage collections then skip all that is loaded so far, and are too short to stall a frame.
    app.graphics_check.drawn.connect(gc.freeze)
    app.graphics_check.drawn.connect(gc.enable)
    app.graphics_check.failed.connect(lambda: QGuiApplication.exit(NEVER_DREW))
    instance.requested.connect(app.take_request)
    if path := options.screenshot:
        timer = QTimer(app, singleShot=True, interval=SCREENSHOT_DELAY_MS)
        timer.timeout.connect(lambda: _save_screenshot(app.window, path))
        app.graphics_check.drawn.connect(timer.start)
    try:
        if options.host is not None:
            print(app.host(options.host), flush=True)
        return QGuiApplication.exec()
    finally:
        instance.requested.disconnect(app.take_request)
        app.close()
        QGuiApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        # Closing the last window asks Qt to quit, which must not end the next attempt.
        QGuiApplication.removePostedEvents(
            cast(QObject, QGuiApplication.instance()), QEvent.Type.Quit
        )


def _save_screenshot(window: QQuickWindow, path: Path) -> None:
    is_written = files.write_picture(str(path), window.grabWindow(), path.suffix[1:].lower())
    QGuiApplication.exit(0 if is_written else SCREENSHOT_UNWRITTEN)
