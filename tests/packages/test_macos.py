"""PyInstaller's own BUNDLE writes the .app, round a stand-in program and without signing it."""

import plistlib
import sys
from importlib import import_module
from types import SimpleNamespace

import pytest
from PyInstaller.building import osx
from PyInstaller.config import CONF

from clashapp import __version__
from clashapp.rules.pocket.links import to_link
from clashapp.rules.pocket.trainer import Trainer

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="A bundle holds symbolic links.")


@pytest.fixture
def plist(script, tmp_path, monkeypatch):
    script("macos")
    monkeypatch.setattr(osx, "is_darwin", True)
    signer = SimpleNamespace(sign_binary=lambda *_, **__: None)
    monkeypatch.setattr(osx, "osxutils", signer, raising=False)
    for folder in ("specpath", "distpath", "workpath"):
        monkeypatch.setitem(CONF, folder, str(tmp_path))
    monkeypatch.setitem(CONF, "spec", str(tmp_path / "app.spec"))
    (program := tmp_path / "clash-arcade").touch()
    osx.BUNDLE(
        [(program.name, str(program), "EXECUTABLE")],
        name="Clash Arcade.app",
        icon=str(import_module("bundle").write_icon(tmp_path / "icon.icns", 512)),
        info_plist=import_module("info_plist").info_plist(),
    )
    return plistlib.loads((tmp_path / "Clash Arcade.app/Contents/Info.plist").read_bytes())


def test_the_bundle_takes_the_links_that_the_game_makes(plist):
    (link,) = plist["CFBundleURLTypes"]
    assert link["CFBundleURLSchemes"] == [to_link(Trainer("Ann", ["duskimp"])).partition(":")[0]]


def test_the_bundle_says_why_it_wants_the_camera_and_the_local_network(plist):
    assert "finds a friend" in plist["NSLocalNetworkUsageDescription"]
    assert "QR code" in plist["NSCameraUsageDescription"]


def test_the_bundle_is_a_sharp_game_for_the_systems_that_qt_runs_on(plist):
    assert plist["CFBundleShortVersionString"] == plist["CFBundleVersion"] == __version__
    assert plist["NSHighResolutionCapable"] is True
    assert plist["LSApplicationCategoryType"] == "public.app-category.games"
    assert tuple(map(int, plist["LSMinimumSystemVersion"].split("."))) >= (14, 4)
