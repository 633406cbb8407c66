"""Starts the app as its command does, and prints what its first frame had to wait for."""

import json
import os
import sys

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from clashapp import cli

event_loop = QGuiApplication.exec


def count_items(item):
    return 1 + sum(map(count_items, item.childItems()))


def report(window):
    texts = [each.property("text") for each in window.findChildren(QObject)]
    found = {
        "modules": list(sys.modules),
        "items": count_items(window.contentItem()),
        "texts": [text for text in texts if isinstance(text, str)],
    }
    print(json.dumps(found), flush=True)
    os._exit(0)


def report_once_laid_out():
    (window,) = QGuiApplication.topLevelWindows()
    window.afterAnimating.connect(lambda: report(window))
    return event_loop()


QGuiApplication.exec = report_once_laid_out
cli.main(sys.argv[1:])
