"""What scripts/play, scripts/test and packaging/build do, on every system.

It runs on whatever Python is installed, so it and its imports use only the standard library, and
no syntax that an old Python would choke on before it can be named.
"""

import os
import signal
import subprocess
import sys

import system
from workspace import PYTHON, ROOT, prepare, tool

QUICK_TESTS = (
    "rules",
    "models",
    "controllers",
    "content",
    "services",
    "test_replays.py",
    "test_setup.py",
    "test_emoji.py",
    "packages/test_macos.py",
)
PLATFORMS = ("linux", "windows", "macos", "android")


def run(*command: object) -> None:
    if status := subprocess.call(list(map(str, command)), cwd=ROOT):
        sys.exit(status)


def replace_process(*command: object) -> None:
    """Runs a command in this process's place, and in the caller's folder, for relative paths."""
    words = list(map(str, command))
    if sys.platform == "win32":  # Its exec would return to the prompt at once.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(words))
    os.execv(words[0], words)


def play(*arguments: str) -> None:
    prepare("play")
    replace_process(PYTHON, "-P", "-m", "clashapp", *arguments)


def test(*arguments: str) -> None:
    """--quick leaves out all that needs a window or a server. Other arguments go to pytest."""
    prepare("test")
    # On Windows, pytest's workers would read the checkout's path in the code page.
    os.environ["PYTHONIOENCODING"] = "utf-8"
    if arguments and arguments != ("--quick",):
        run(PYTHON, "-m", "pytest", *arguments)
        return
    run(tool("ruff"), "check")
    if not arguments:
        run(tool("ruff"), "format", "--check")
        run(tool("mypy"))
        run(tool("lint-imports"))
        run(PYTHON, "scripts/lint_qml.py")
    # The other tests drive an X server, PostgreSQL and Linux's packaging tools.
    is_full = not arguments and sys.platform == "linux"
    chosen = () if is_full else (f"tests/{name}" for name in QUICK_TESTS)
    run(PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *chosen)


def build(platform: str = "", *options: str) -> None:
    if platform.strip().lower() not in PLATFORMS:
        sys.exit(f"Name a platform: {', '.join(PLATFORMS)}.")
    platform = platform.strip().lower()
    prepare("package")
    os.environ["PYTHONPATH"] = str(ROOT / "packaging")
    replace_process(PYTHON, ROOT / f"packaging/{platform}/build_{platform}.py", *options)


if __name__ == "__main__":
    problem = system.unsupported(system.this_machine())
    if problem:
        sys.exit(problem)
    tasks = {"play": play, "test": test, "build": build}
    tasks[sys.argv[1]](*sys.argv[2:])
