"""A pytest plug-in that fails a test in which Qt warns.

It reads the captured stderr, so `-s` turns it off. A Python message handler, such as pytest-qt's,
would hang when the render thread warns during a call that keeps the GIL, such as `grabWindow`.
"""

import os
import re

import pytest
from PySide6.QtCore import qSetMessagePattern

MARK = "Qt warns: "
HARMLESS = (
    # Qt Multimedia warns when the machine has no sound server; the app then runs silently.
    "^PulseAudioService",
    "^Couldn't (load|resolve) ",
    # Wine 8 lacks it.
    "PerMonitorVersion2 is not supported",
    # Qt 6.12 says this when a window closes after its last View3D has gone. Nothing is lost.
    "^Pending resource cleanup queue not empty",
    # Qt may stop its own animation driver twice, as a second window closes.
    "^QUnifiedTimer::stopAnimationDriver: driver is not running",
    # On a busy machine, Qt Quick 3D then does that work on its own thread.
    "^Unable to start thread for do",
)


def pytest_configure():
    os.environ["QT_FORCE_STDERR_LOGGING"] = "1"
    os.environ.pop("QT_MESSAGE_PATTERN", None)
    marks = "".join(f"%{{if-{level}}}{MARK}%{{endif}}" for level in ("warning", "critical"))
    qSetMessagePattern(marks + "%{message}")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.when == "call" and report.passed:
        warnings = re.findall(f"{MARK}(.*)", report.capstderr)
        if faults := [text for text in warnings if not re.search("|".join(HARMLESS), text)]:
            report.outcome, report.longrepr = "failed", "\n".join(MARK + text for text in faults)
    return report
