"""Stages the app, has pyside6-android-deploy prepare its build, and builds the APK."""

import argparse
import os
import shutil
import subprocess
import sys
from configparser import ConfigParser, SectionProxy
from importlib import import_module
from pathlib import Path

import android_tools
from android_libraries import Libraries
from bundle import APP_ID, DIST, ROOT, WORK, empty_folder, write_icon, write_notices

from clashapp import __version__

HERE = Path(__file__).resolve().parent
# Only their compiled form, in resources.rcc, is shipped.
COMPILED = ("assets", "qml", "translations")
# They are copied in, as the deploy tool brings no packages. zxing-cpp has no Android build.
PURE_PACKAGES = (
    *("attr", "attrs", "cattrs", "grapheme", "qrcode", "typing_extensions"),
    *("aioice", "dns", "ifaddr", "zeroconf"),
)
# python-for-android signs a release with these.
SIGNING = tuple(
    f"P4A_RELEASE_{name}" for name in ("KEYSTORE", "KEYSTORE_PASSWD", "KEYALIAS", "KEYALIAS_PASSWD")
)


def stage(folder: Path) -> Path:
    # zeroconf has each of its compiled modules as Python too.
    left_out = shutil.ignore_patterns("__pycache__", "*.so", "server", "tests", *COMPILED)
    empty_folder(folder)
    shutil.copy(HERE / "main.py", folder)
    shutil.copytree(ROOT / "clashapp", folder / "clashapp", ignore=left_out)
    for package in PURE_PACKAGES:
        source = Path(str(import_module(package).__file__))
        if source.name == "__init__.py":
            shutil.copytree(source.parent, folder / package, ignore=left_out)
        else:
            shutil.copy(source, folder)
    write_notices(folder / "NOTICES.txt")
    return folder


def run_tool(folder: Path, *command: object) -> None:
    words, environment = list(map(str, command)), android_tools.environment()
    if subprocess.run(words, cwd=folder, env=environment).returncode:
        raise SystemExit("The build failed. The lines above name the cause.")


def prepare(folder: Path, pyside: Path, shiboken: Path, sdk: Path, ndk: Path) -> SectionProxy:
    """Writes buildozer.spec, and gives its section on the app."""
    android_tools.check_build_folder(folder)
    android_tools.check_wheel(pyside, "pyside6")
    android_tools.check_wheel(shiboken, "shiboken6")
    android_tools.check_ndk(ndk)
    android_tools.link_sdkmanager(sdk)
    run_tool(
        folder,
        Path(sys.executable).with_name("pyside6-android-deploy"),
        *("--name=ClashArcade", "--init", "--keep-deployment-files", "--no-install", "--force"),
        *(f"--wheel-pyside={pyside}", f"--wheel-shiboken={shiboken}"),
        *(f"--sdk-path={sdk}", f"--ndk-path={ndk}"),
    )
    path, spec = folder / "buildozer.spec", ConfigParser(interpolation=None)
    # The tool exits with 0 even when it fails.
    if not spec.read(path, "utf-8") or "p4a.extra_args" not in spec["app"]:
        raise SystemExit("pyside6-android-deploy failed. The lines above name the cause.")

    app, (domain, _, name) = spec["app"], APP_ID.rpartition(".")
    android_tools.check_sdk(sdk, app["android.api"])
    app.update(
        {
            "title": "Clash Arcade",
            "package.domain": domain,
            "package.name": name,
            "version": __version__,
            "icon.filename": str(write_icon(folder / "icon.png", 512)),
            "orientation": "portrait, landscape",
            "android.manifest.orientation": "fullUser",
            "source.include_exts": "py,rcc,txt,json",
            "source.exclude_dirs": "deployment",
            # The tool would add all that Qt Multimedia can use, such as the microphone.
            "android.permissions": "INTERNET, ACCESS_NETWORK_STATE, CHANGE_WIFI_MULTICAST_STATE",
            "android.entrypoint": f"{APP_ID}.ArcadeActivity",
            "android.add_src": str(HERE / "java"),
            "android.add_resources": str(HERE / "res"),
            "android.backup_rules": str(HERE / "backup_rules.xml"),
            "android.manifest.intent_filters": str(HERE / "intent_filters.xml"),
            "android.manifest.launch_mode": "singleTask",
            # It turns predictive back off, under which Back would never arrive as a key.
            "android.extra_manifest_application_arguments": str(
                HERE / "application_attributes.txt"
            ),
            "android.release_artifact": "apk",
            # buildozer would update the whole SDK, and stop at each licence.
            "android.skip_update": "True",
            "p4a.extra_args": Libraries.parse(app["p4a.extra_args"]).with_qml().arguments(),
        }
    )
    with path.open("w", encoding="utf-8") as file:
        spec.write(file)
    return app


def check_apk(folder: Path, app: SectionProxy) -> Path:
    if not (apks := sorted(folder.glob("*.apk"))):
        raise SystemExit("buildozer made no APK. The lines above name the cause.")
    libraries = Libraries.parse(app["p4a.extra_args"])
    if missing := libraries.missing_from(apks[-1], app["android.archs"]):
        raise SystemExit(f"{apks[-1]} would fail on a phone, as it lacks {', '.join(missing)}.")
    return apks[-1]


def build_mode() -> str:
    """Android takes an update only under the same key, and uninstalling deletes the saves."""
    missing = [name for name in SIGNING if not os.environ.get(name)]
    if len(missing) == len(SIGNING):
        return "debug"
    if missing:
        raise SystemExit(f"A release also needs {', '.join(missing)}.")
    if not (keystore := Path(os.environ[SIGNING[0]]).expanduser().resolve()).is_file():
        raise SystemExit(f"There is no key store at {keystore}.")
    os.environ[SIGNING[0]] = str(keystore)  # The tools run in other folders.
    return "release"


def apk_name(archs: str, mode: str) -> str:
    return f"clash-arcade-{__version__}-{archs}{'-debug' * (mode == 'debug')}.apk"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add, home = parser.add_argument, os.environ.get("ANDROID_HOME") or None
    for option in ("--wheel-pyside", "--wheel-shiboken"):
        add(option, type=Path, required=True, help=f"from {android_tools.WHEELS_SITE}")
    add("--sdk-path", type=Path, default=home, required=not home, help="default: $ANDROID_HOME")
    add("--ndk-path", type=Path, help=f"default: ndk/{android_tools.NDK_VERSION} in the SDK")
    options = parser.parse_args()
    mode = build_mode()
    ndk = options.ndk_path or options.sdk_path / "ndk" / android_tools.NDK_VERSION
    paths = options.wheel_pyside, options.wheel_shiboken, options.sdk_path, ndk

    staged = stage(WORK / "android")
    app = prepare(staged, *(path.expanduser().resolve() for path in paths))
    run_tool(staged, sys.executable, "-m", "buildozer", "android", mode)
    apk = check_apk(staged, app)
    DIST.mkdir(exist_ok=True)
    print(shutil.copy(apk, DIST / apk_name(app["android.archs"], mode)))


if __name__ == "__main__":
    main()
