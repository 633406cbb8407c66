"""Builds the .deb and the portable archive, on Debian or a relative."""

import re
import shutil
import subprocess
from pathlib import Path

from bundle import APP_ID, DIST, ICON, WORK, build_bundle, empty_folder, run, write_icon

from clashapp import __version__

HERE = Path(__file__).parent
# What is loaded by name while the app runs, which no file's header tells.
ALSO_NEEDED = {"ca-certificates", "fonts-inter", "fonts-noto-color-emoji", "libgl1-mesa-dri"}


def _output(*command: object) -> str:
    return subprocess.run(list(map(str, command)), capture_output=True, text=True).stdout


def dependencies(app: Path) -> set[str]:
    files = [app / "clash-arcade", *app.rglob("*.so*")]
    needed = set(re.findall(r"NEEDED\s+(\S+)", _output("objdump", "-p", *files)))
    packages = set(ALSO_NEEDED)
    for library in needed - {file.name for file in files}:
        if not (owner := _output("dpkg-query", "--search", f"*-linux-gnu/{library}")):
            raise SystemExit(f"The bundle needs {library}. Install the package that has it.")
        packages.add(owner.partition(":")[0])
    libc = _output("dpkg-query", "--show", "--showformat=${Version}", "libc6").partition("-")[0]
    return packages - {"libc6"} | {f"libc6 (>= {libc})"}


def build_deb(app: Path, architecture: str) -> None:
    root = empty_folder(WORK / "deb")
    shutil.copytree(app, root / "usr/lib/clash-arcade", symlinks=True)
    places = {
        f"applications/{APP_ID}.desktop": HERE / f"{APP_ID}.desktop",
        f"metainfo/{APP_ID}.metainfo.xml": HERE / f"{APP_ID}.metainfo.xml",
        f"icons/hicolor/scalable/apps/{APP_ID}.svg": ICON,
        f"icons/hicolor/256x256/apps/{APP_ID}.png": write_icon(WORK / "icon.png", 256),
        "doc/clash-arcade/copyright": WORK / "NOTICES.txt",
    }
    for place, source in places.items():
        (root / "usr/share" / place).parent.mkdir(parents=True)
        shutil.copy(source, root / "usr/share" / place)
    empty_folder(root / "usr/bin").joinpath("clash-arcade").symlink_to(
        "../lib/clash-arcade/clash-arcade"
    )
    control = (
        (HERE / "control")
        .read_text("utf-8")
        .format(
            version=__version__,
            architecture=architecture,
            kilobytes=_output("du", "-sk", root).split()[0],
            depends=", ".join(sorted(dependencies(app))),
        )
    )
    empty_folder(root / "DEBIAN").joinpath("control").write_text(control, "utf-8")
    deb = DIST / f"clash-arcade_{__version__}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb)


if __name__ == "__main__":
    app, architecture = (
        build_bundle() / "clash-arcade",
        _output("dpkg", "--print-architecture").strip(),
    )
    build_deb(app, architecture)
    archive = DIST / f"clash-arcade-{__version__}-linux-{architecture}.tar.gz"
    run("tar", "-czf", archive, "-C", app.parent, app.name)
