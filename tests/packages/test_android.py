"""The Android recipe, through its real tools, as far as that goes with no SDK and no phone."""

import os
import re
import shutil
import subprocess
import sys
from fnmatch import fnmatch
from functools import partial
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from PySide6.QtCore import QLibrary

from clashapp import __version__
from clashapp.games import main_games
from clashapp.rules.links import SCHEME
from scripts.update_translations import PACKAGE
from tests.packages import android_stand_ins as stand_ins
from tests.packages.android_stand_ins import ABI, PYSIDE
from tests.packages.conftest import PACKAGING
from tests.profiles import FIXTURES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="APKs are built on Linux")

ACTIVITY = "org.clasharcade.app.ArcadeActivity"


@pytest.fixture(scope="module")
def android():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(PACKAGING)
        patch.syspath_prepend(PACKAGING / "android")
        return import_module("build_android")


@pytest.fixture(scope="module")
def build(android, tmp_path_factory):
    """The build up to Gradle, in a shell that has not activated the venv."""
    folder = tmp_path_factory.mktemp("android")
    inputs = *stand_ins.write_wheels(folder), *stand_ins.write_sdk_and_ndk(folder)
    staged, project = android.stage(folder / "app"), folder / "project"
    with pytest.MonkeyPatch.context() as patch:
        venv = str(Path(sys.executable).parent)
        patch.setenv("PATH", os.pathsep.join(p for p in os.get_exec_path() if p != venv))
        patch.setenv("HOME", str(folder))
        # Under root, buildozer asks whether to go on.
        patch.setattr(subprocess, "run", partial(subprocess.run, input=b"y\n"))
        app = android.prepare(staged, *inputs)
        script = Path(__file__).with_name("android_project.py")
        android.run_tool(staged, sys.executable, script, project)
    return SimpleNamespace(app=app, project=project, main=project / "src/main")


@pytest.fixture(scope="module")
def launch(build):
    """Compiles and starts the activity. Gives the environment in which Qt then starts Python."""
    sources = [stand_ins.write_java(build.project / "stubs"), build.main / "java"]
    (ours,) = re.findall(r"srcDir '(/.*?)'", (build.project / "build.gradle").read_text())
    quick = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"]
    javac = ["javac", *(f"-J{flag}" for flag in quick), "--release", "8", "-d", "classes"]
    javac += ["-sourcepath", os.pathsep.join(map(str, sources)), *Path(ours).rglob("*.java")]
    subprocess.run(javac, cwd=build.project, check=True)
    java = ["java", *quick, "-cp", "classes", "org.qtproject.qt.android.bindings.QtActivity"]
    *settings, last = subprocess.check_output(
        [*java, ACTIVITY], cwd=build.project, text=True
    ).splitlines()
    assert last == "Qt starts"
    return dict(setting.split("=", 1) for setting in settings)


def attributes(element):
    return {name.rpartition("}")[2]: value for name, value in element.attrib.items()}


def loaded_at_launch(build):
    """The files that Qt's loader opens, in order."""
    items = ElementTree.parse(build.main / "res/values/libs.xml").iter("item")
    names = [item.text.removeprefix(f"{ABI};") for item in items]
    return [name if name.endswith(".so") else f"lib{name}.so" for name in names]


def qt_names(files):
    return [match[1] for file in files if (match := re.fullmatch(rf"libQt6(\w+)_{ABI}.so", file))]


def reachable(names, needs):
    found, waiting = set(), list(names)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += needs(name)
    return found


def qml_plugins():
    """The plugins of the Qt modules that our QML imports, and of those that they depend on."""

    def folder(module):
        return PYSIDE / "Qt/qml" / module.replace(".", "/")

    def imports(file):
        return re.findall(r"^(?:import|depends) (Qt[\w.]+)", file.read_text("utf-8"), re.MULTILINE)

    ours = {name for qml in PACKAGING.parent.glob("clashapp/qml/**/*.qml") for name in imports(qml)}
    modules = reachable(ours, lambda module: imports(folder(module) / "qmldir"))
    return [plugin for module in modules for plugin in folder(module).glob("*.so")]


def test_the_libraries_loaded_at_launch_are_those_that_the_qml_needs(build, android):
    needs = stand_ins.qt_libraries().__getitem__
    linked = {name for names in stand_ins.qt_needed_by(*qml_plugins()) for name in names}
    assert "Quick3DParticles" in linked
    assert linked <= reachable(qt_names(loaded_at_launch(build)), needs)
    assert set(import_module("android_libraries").QML_LIBRARIES) <= linked


def test_every_file_loaded_at_launch_exists_and_follows_what_it_needs(build):
    files = loaded_at_launch(build)
    bindings = [file for file in files if file.startswith("Qt")]
    assert {"QtQuick.abi3.so", "QtMultimedia.abi3.so", "QtSvg.abi3.so"} <= set(bindings)
    assert [file for file in bindings if not (PYSIDE / file).exists()] == []
    assert Path(stand_ins.PLATFORM_PLUGIN).name in files
    # A library that the linker brings in first never has its JNI_OnLoad run in time.
    order = qt_names(files)
    for place, name in enumerate(order):
        assert not set(stand_ins.qt_libraries()[name]) & set(order[place:]), name


def test_the_manifest(build):
    manifest = ElementTree.parse(build.main / "AndroidManifest.xml").getroot()
    application, activity = map(attributes, map(manifest.find, ("application", ".//activity")))
    assert attributes(manifest)["versionName"] == __version__
    assert "namespace 'org.clasharcade.app'" in (build.project / "build.gradle").read_text()
    assert {attributes(each)["name"] for each in manifest.iter("uses-permission")} == {
        "android.permission.INTERNET",
        "android.permission.ACCESS_NETWORK_STATE",
        "android.permission.CHANGE_WIFI_MULTICAST_STATE",
    }
    assert application["enableOnBackInvokedCallback"] == "false"
    assert (activity["name"], activity["launchMode"]) == (ACTIVITY, "singleTask")
    assert activity["screenOrientation"] == "fullUser"
    # With a host, it would take only some kinds of link.
    assert attributes(manifest.find(".//intent-filter/data")) == {"scheme": SCHEME}

    resources = build.main / "res"
    assert (resources / f"{application['fullBackupContent'][1:]}.xml").exists()
    # Our theme replaces python-for-android's only on phones of its folder's level or later.
    least = attributes(manifest.find("uses-sdk"))["minSdkVersion"]
    theme = ElementTree.parse(resources / f"values-v{least}/theme.xml").find("style")
    assert activity["theme"] == f"@style/{theme.get('name')}"
    assert any('"fatal_error_msg"' in file.read_text() for file in resources.glob("values/*"))


def test_the_activity_unpacks_the_app_and_tells_python_where_it_is(build, launch):
    start = (build.project / "jni/application/src/start.c").read_text()
    read, written = (set(re.findall(rf'{call}\("(\w+)"', start)) for call in ("getenv", "setenv"))
    # It also sets these two, but only for a service.
    assert read - written | {"ANDROID_ARGUMENT", "ANDROID_ENTRYPOINT"} <= launch.keys()
    app = Path(launch["ANDROID_ARGUMENT"])
    assert (app / launch["ANDROID_ENTRYPOINT"]).exists()
    assert (Path(launch["ANDROID_UNPACK"]) / "_python_bundle/site-packages").is_dir()
    assert (Path(launch["QML_IMPORT_PATH"]) / "qmldir").exists()
    assert not (app / "deployment").exists()


def test_qt_finds_the_openssl_that_python_for_android_builds(launch, tmp_path):
    openssl = import_module("pythonforandroid.recipes.openssl").recipe
    assert openssl.version.startswith("3.")
    for file in openssl.built_libraries:
        shutil.copy(PYSIDE / "Qt/lib/libQt6Concurrent.so.6", tmp_path / file)
    for name in ("ssl", "crypto"):
        library = QLibrary(str(tmp_path / f"{name}{launch['ANDROID_OPENSSL_SUFFIX']}"))
        assert library.load(), library.errorString()
        library.unload()


@pytest.mark.usefixtures("qapp")
def test_the_unpacked_app_runs_every_game_with_only_its_android_dependencies(launch, tmp_path):
    for package in ("PySide6", "shiboken6"):
        (tmp_path / package).symlink_to(Path(import_module(package).__file__).parent)
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}

    def run(*arguments):
        command = [sys.executable, "-OO", "-S", *arguments]
        result = subprocess.run(
            command, cwd=launch["ANDROID_ARGUMENT"], env=environment, capture_output=True, text=True
        )
        assert (result.returncode, "qml" in result.stderr, "Traceback" in result.stderr) == (
            0,
            False,
            False,
        ), result.stderr

    for game in main_games():
        run("main.py", game, "--size", "390x844", "--screenshot", tmp_path / f"{game}.png")
    run("main.py", "verify", FIXTURES / "replay-street-v1.json")
    run("-c", "from clashapp.services import qr; qr.draw('a challenge')")
    run("-c", "from clashapp.rules.names import as_name; assert len(as_name('n' * 30)) == 20")


def test_a_release_is_signed_with_the_stored_key_or_is_not_published(
    android, monkeypatch, tmp_path
):
    for name in android.SIGNING:
        monkeypatch.delenv(name, raising=False)
    debug = android.apk_name("arm64-v8a", android.build_mode())
    workflow = (PACKAGE.parent / ".github/workflows/build.yml").read_text("utf-8")
    (dropped,) = re.findall(r"rm -f -- (\S+)\n *sha256sum", workflow)
    assert fnmatch(debug, dropped)

    monkeypatch.setenv("P4A_RELEASE_KEYSTORE", str(keystore := tmp_path / "release.keystore"))
    with pytest.raises(SystemExit, match="also needs P4A_RELEASE_KEYSTORE_PASSWD"):
        android.build_mode()
    for name in android.SIGNING[1:]:
        monkeypatch.setenv(name, "secret")
        assert name in workflow
    with pytest.raises(SystemExit, match="no key store"):
        android.build_mode()
    keystore.touch()
    assert android.build_mode() == "release"
    assert not fnmatch(android.apk_name("arm64-v8a", "release"), dropped)


def test_an_apk_that_lacks_a_library_is_refused(android, build, tmp_path):
    def write_apk(files):
        with ZipFile(tmp_path / "app.apk", "w") as apk:
            for file in files:
                apk.writestr(f"lib/{ABI}/{file}", "")

    with pytest.raises(SystemExit, match="no APK"):
        android.check_apk(tmp_path, build.app)
    others = ("main", "plugins_tls_qopensslbackend", "plugins_imageformats_qsvg")
    whole = {*loaded_at_launch(build), *(f"lib{name}_{ABI}.so" for name in others)}
    whole |= {"libssl.so", "libcrypto.so", "libpybundle.so"}
    write_apk(whole)
    assert android.check_apk(tmp_path, build.app) == tmp_path / "app.apk"
    for lost in ("libssl.so", "QtQuick.abi3.so", f"libQt6QuickLayouts_{ABI}.so"):
        write_apk(whole - {lost})
        with pytest.raises(SystemExit, match=f"lacks {lost}"):
            android.check_apk(tmp_path, build.app)


def test_wrong_tools_are_named_before_the_build(android, tmp_path):
    wheels = stand_ins.write_wheels(tmp_path)
    sdk, ndk = stand_ins.write_sdk_and_ndk(tmp_path)
    old = Path(shutil.copy(wheels[0], tmp_path / "pyside6-6.11.0-cp311-cp311-android_aarch64.whl"))
    (tmp_path / "source.properties").write_text("Pkg.Revision = 27.3.13750724")
    for cause, arguments in [
        ("has a space", (tmp_path / "my games", *wheels, sdk, ndk)),
        ("not an Android wheel of pyside6", (tmp_path, old, wheels[1], sdk, ndk)),
        ("not an Android wheel of pyside6", (tmp_path, *reversed(wheels), sdk, ndk)),
        ("not NDK r28", (tmp_path, *wheels, sdk, tmp_path)),
        ("no sdkmanager", (tmp_path, *wheels, ndk, ndk)),
    ]:
        with pytest.raises(SystemExit, match=cause):
            android.prepare(*arguments)
    with pytest.raises(SystemExit, match="platforms;android-36"):
        android.android_tools.check_sdk(sdk, "36")


def test_buildozer_installs_into_the_venv_and_sees_none_of_our_modules(android, monkeypatch):
    monkeypatch.delenv("VIRTUAL_ENV", raising=False)
    monkeypatch.setenv("PYTHONPATH", "packaging")
    environment = android.android_tools.environment()
    assert (environment["VIRTUAL_ENV"], environment.get("PYTHONPATH")) == (sys.prefix, None)
