"""What no registry has for Android: Qt's wheels, the SDK, the NDK, and their Java classes."""

import re
import subprocess
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import PySide6

PYSIDE = Path(PySide6.__file__).parent
ABI = "arm64-v8a"
PLATFORM_PLUGIN = f"plugins/platforms/libplugins_platforms_qtforandroid_{ABI}.so"

# Only the members that our activity and python-for-android's unpacking use. `unpacked` stands
# for the phone's folders, and Qt's `onCreate` reports what Python would start with.
JAVA = {
    "android.os.Bundle": "class Bundle {}",
    "android.system.ErrnoException": "class ErrnoException extends Exception {}",
    "android.system.Os": """class Os {
        public static void setenv(String name, String value, boolean overwrite)
            throws ErrnoException { System.out.println(name + "=" + value); } }""",
    "android.util.Log": """class Log {
        public static int v(String tag, String text) { return 0; }
        public static int w(String tag, Throwable cause) { throw new Error(cause); }
        public static int e(String tag, String text) { throw new Error(text); }
        public static int e(String tag, String text, Throwable cause) { throw new Error(cause); }
    }""",
    "android.widget.Toast": """class Toast {
        public static final int LENGTH_LONG = 1;
        public static Toast makeText(android.content.Context c, CharSequence text, int length) {
            throw new Error(text.toString()); }
        public void show() {} }""",
    "android.content.pm.ApplicationInfo": f"""class ApplicationInfo {{
        public String nativeLibraryDir = "libs/{ABI}"; }}""",
    "android.content.res.AssetManager": """class AssetManager {
        public static final int ACCESS_STREAMING = 2;
        public java.io.InputStream open(String name, int mode) throws java.io.IOException {
            return new java.io.FileInputStream("src/main/assets/" + name); } }""",
    "android.content.res.Resources": """class Resources {
        public int getIdentifier(String name, String type, String home) { return 1; }
        public String getString(int id) { return "a version"; } }""",
    "android.net.wifi.WifiManager": """class WifiManager {
        public class MulticastLock { public void acquire() {} public void release() {} }
        public MulticastLock createMulticastLock(String tag) { return new MulticastLock(); } }""",
    "android.content.Context": """class Context {
        public Context getApplicationContext() { return this; }
        public final <T> T getSystemService(Class<T> kind) { return null; }
        public java.io.File getFilesDir() { return new java.io.File("unpacked"); }
        public String getPackageName() { return ""; }
        public android.content.res.Resources getResources() {
            return new android.content.res.Resources(); }
        public android.content.res.AssetManager getAssets() {
            return new android.content.res.AssetManager(); }
        public android.content.pm.ApplicationInfo getApplicationInfo() {
            return new android.content.pm.ApplicationInfo(); } }""",
    "android.app.Activity": """class Activity extends android.content.Context {
        protected void onResume() {}
        protected void onPause() {}
        public final void runOnUiThread(Runnable action) { action.run(); } }""",
    "org.qtproject.qt.android.bindings.QtActivity": """class QtActivity
        extends android.app.Activity {
        public void onCreate(android.os.Bundle state) { System.out.println("Qt starts"); }
        public static void main(String[] activity) throws Exception {
            Object made = Class.forName(activity[0]).getConstructor().newInstance();
            // Whoever overrides these keeps keys, links or the answers of file dialogs from Qt.
            if (made.getClass().getSuperclass() != QtActivity.class) throw new Error("not Qt's");
            ((QtActivity) made).onCreate(null); } }""",
}


def write_java(folder):
    for name, body in JAVA.items():
        path = folder / f"{name.replace('.', '/')}.java"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"package {name.rpartition('.')[0]}; public {body}")
    return folder


def qt_needed_by(*files):
    """For each file, the Qt libraries that it links to, by names such as "Quick"."""
    listing = subprocess.check_output(["readelf", "-d", *files], text=True)
    parts = listing.split("Dynamic section")[1:]
    return [re.findall(r"\(NEEDED\).*\[libQt6(\w+)\.so", part) for part in parts]


@cache
def qt_libraries():
    """The real dependencies, from the Linux wheel. Android has no D-Bus."""
    files = sorted(PYSIDE.glob("Qt/lib/libQt6*.so.6"))
    return {
        file.name.removeprefix("libQt6").removesuffix(".so.6"): [n for n in needs if n != "DBus"]
        for file, needs in zip(files, qt_needed_by(*files), strict=True)
    }


def write_wheels(folder):
    """Each library is the text that llvm-readobj would print about it."""
    version = PySide6.__version__
    wheels = [
        folder / f"{name}-{version}-{version}-cp310-abi3-android_aarch64.whl"
        for name in ("pyside6", "shiboken6")
    ]
    ZipFile(wheels[1], "w").close()
    with ZipFile(wheels[0], "w") as wheel:
        wheel.writestr("PySide6/jar/Qt6AndroidBindings.jar", "")
        wheel.writestr("PySide6.dist-info/METADATA", f"Metadata-Version: 2.1\nVersion: {version}")
        wheel.writestr(f"PySide6/Qt/{PLATFORM_PLUGIN}", "")
        wheel.writestr(
            f"PySide6/Qt/lib/Qt6Gui_{ABI}-android-dependencies.xml",
            f'<rules><lib file="{PLATFORM_PLUGIN}"/><permission name="RECORD_AUDIO"/></rules>',
        )
        for name, needs in qt_libraries().items():
            lines = ["NeededLibraries [", *(f"libQt6{need}_{ABI}.so" for need in needs), "]"]
            wheel.writestr(f"PySide6/Qt/lib/libQt6{name}_{ABI}.so", "\n".join(lines))
    return wheels


def write_sdk_and_ndk(folder):
    sdk, ndk = folder / "sdk", folder / "ndk"
    for name in ("platforms/android-35", "build-tools/35.0.0", "cmdline-tools/latest/lib"):
        (sdk / name).mkdir(parents=True)
    for program, line in {
        sdk / "cmdline-tools/latest/bin/sdkmanager": "true",
        ndk / "toolchains/llvm/prebuilt/linux-x86_64/bin/llvm-readobj": 'cat "$2"',
    }.items():
        program.parent.mkdir(parents=True)
        program.write_text(f"#!/bin/sh\n{line}\n")
        program.chmod(0o755)
    (ndk / "source.properties").write_text("Pkg.Desc = Android NDK\nPkg.Revision = 28.2.13676358\n")
    return sdk, ndk
