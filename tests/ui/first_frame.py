"""Starts the app as its command does, and prints what its first frame had to wait for."""

import json
import os
import sys

from PySide6.QtGui import QGuiApplication

from clashapp import cli

event_loop = QGuiApplication.exec


def items_from(item):
    yield item
    for child in item.childItems():
        yield from items_from(child)


def report(window):
    items = list(items_from(window.contentItem()))
    texts = [item.property("text") for item in items if item.isVisible()]
    found = {
        "modules": list(sys.modules),
        "items": len(items),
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
