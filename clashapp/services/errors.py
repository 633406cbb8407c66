"""Where errors go: the terminal, a log in the profile, and a message box if there is no terminal.

It needs no Qt, as Qt's failure to load is one of them.
"""

import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from traceback import format_exception
from types import TracebackType

from clashapp import __version__

LOG_NAME, LARGEST_LOG_BYTES = "errors.log", 64_000
TITLE = "Clash Arcade"


@dataclass
class _Destinations:
    log: Path | None = None
    message_box: bool = False


destinations = _Destinations()


def has_no_console() -> bool:
    """Whether this is the program that an icon starts on Windows or macOS."""
    if sys.platform == "win32":
        return Path(sys.executable).stem.lower() in ("clash-arcade", "pythonw")
    return sys.platform == "darwin" and hasattr(sys, "frozen") and not sys.stderr.isatty()


def log(text: str) -> None:
    """The log keeps one older file beside it. Without room for it, the error is only printed."""
    if not destinations.log:
        return
    import logging.handlers  # Most starts never need it.

    with suppress(OSError):
        file = logging.handlers.RotatingFileHandler(
            destinations.log, "a", LARGEST_LOG_BYTES, 1, "utf-8", errors="backslashreplace"
        )
        file.setFormatter(logging.Formatter(f"%(asctime)s {__version__} %(message)s"))
        file.handle(logging.makeLogRecord({"msg": text[-LARGEST_LOG_BYTES // 8 :]}))
        file.close()


def log_exception(
    kind: type[BaseException], error: BaseException, at: TracebackType | None
) -> None:
    """For `sys.excepthook`, which is where an exception in a slot ends up."""
    sys.__excepthook__(kind, error, at)
    log("".join(format_exception(error)).rstrip())


def report_fatal(cause: str) -> None:
    print(f"clash-arcade: {cause}", file=sys.stderr, flush=True)
    log(cause)
    if destinations.message_box:
        _show_message_box(cause)


def _show_message_box(text: str) -> None:
    if sys.platform == "win32":
        from ctypes import windll

        error_icon, in_front = 0x10, 0x10000
        windll.user32.MessageBoxW(None, text, TITLE, error_icon | in_front)
    else:
        import subprocess

        # The texts are arguments, so that nothing in them is read as AppleScript.
        alert = "display alert (item 1 of texts) message (item 2 of texts) as critical"
        script = ("-e", "on run texts", "-e", alert, "-e", "end run")
        subprocess.run(["osascript", *script, TITLE, text], check=False)
