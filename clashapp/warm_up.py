"""Puts the second core to work during a start.

Qt loads its plugins, the fonts, the graphics driver and the QML with no need of the GIL, and a
thread imports Python meanwhile. PySide builds its types at their first use, which is not safe from
two threads at once, so the main thread makes only those few calls until the imports are done.
"""

from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import shiboken6

from clashapp.games import GAMES
from clashapp.services.qml_engine import LAUNCHER, WINDOW, QmlEngine


def warm_up(engine: QmlEngine, game_id: str) -> None:
    """`game_id` is that of the first screen, or anything else for the launcher."""
    game = GAMES.get(game_id)
    with ThreadPoolExecutor(1) as importer:
        shell = importer.submit(import_module, "clashapp.app")
        controller = importer.submit(game.import_controller) if game else shell
        # These two may name nothing of the app's, as its types are still being registered.
        engine.load("qrc:/qml/warmup/Driver.qml")
        if game and game.is_3d:
            engine.compile("warmup/Scenes.qml")
        shell.result()
        engine.compile(WINDOW)
        engine.compile("warmup/Controls.qml" if game else LAUNCHER)
        controller.result()
    if game:
        # The loader thread has this while the window and the controller are made.
        engine.compile(game.view, in_background=True)
    for stand_in in engine.rootObjects():
        shiboken6.delete(stand_in)
