"""Tests collect garbage by hand, to see what is in it, and as their own QObjects have no parent."""

import gc

import shiboken6
from PySide6.QtCore import QObject


def collect_what_is_due():
    counts, thresholds = gc.get_count(), gc.get_threshold()
    if counts[0] > thresholds[0]:
        gc.collect(max(age for age in range(3) if counts[age] > thresholds[age]))


def stray_qobjects():
    """Those that a collection would destroy now. In the app, it may do so on any thread."""
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    gc.set_debug(0)
    strays = [
        type(each)
        for each in gc.garbage
        if isinstance(each, QObject) and shiboken6.isValid(each) and shiboken6.ownedByPython(each)
    ]
    gc.garbage.clear()
    return strays
