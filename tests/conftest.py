import atexit
import gc
import os
import shutil
import sys

import pytest
from hypothesis import settings

from clashapp.games import GAMES
from tests import pseudo
from tests.display import private_display
from tests.fence import fenced_in
from tests.garbage import collect_what_is_due
from tests.profiles import FIXTURES

# Connecting a method that lacks @Slot gives its object a meta-object of its own. QML caches those
# by address, and later takes another object for it. This makes that a warning, which fails a test.
os.environ["QT_LOGGING_RULES"] = "qt.pyside.libpyside.warning=true"

# The app speaks the system's language.
os.environ["LANGUAGE"] = "en"

# Each core already runs a test, so more threads in the software renderer only get in the way.
os.environ.setdefault("LP_NUM_THREADS", "0")

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, as a window's tests also wait for animations."""
    return (yield) + 1


def pytest_collection_finish():
    """See tests/garbage.py."""
    gc.disable()
    gc.freeze()


def pytest_runtest_logfinish():
    collect_what_is_due()


@pytest.fixture(scope="session")
def _display():
    if sys.platform == "linux":
        display = private_display()
        display.__enter__()
        # Xlib ends a process whose display goes away, so it must outlast Qt.
        atexit.register(display.__exit__, None, None, None)


@pytest.fixture(scope="session")
def qapp_args(_display):
    return ["tests"]


@pytest.fixture(autouse=True)
def neighbourhood():
    with fenced_in() as stand_in:
        yield stand_in


@pytest.fixture
def veteran(tmp_path):
    """A profile with progress in every game, and a replay."""
    folder = tmp_path / "veteran"
    (folder / "replays").mkdir(parents=True)
    for game in GAMES:
        shutil.copy(max(FIXTURES.glob(f"{game}-v*.ini")), folder / f"{game}.ini")
    shutil.copy(FIXTURES / "replay-street-v1.json", folder / "replays/street.best.json")
    return folder


@pytest.fixture(scope="session")
def _pseudo_folder(tmp_path_factory):
    pseudo.build(folder := tmp_path_factory.mktemp("translations"))
    return folder


@pytest.fixture
def pseudo_language(_pseudo_folder, monkeypatch):
    """Gives the language's code."""
    monkeypatch.setattr("clashapp.services.language.FOLDER", str(_pseudo_folder))
    return pseudo.CODE
