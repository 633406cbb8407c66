"""SDL, which reads gamepads, and plays sound on Linux."""

import warnings
from importlib import import_module
from typing import Any


def load_sdl() -> Any:
    """None on Android, which has none. It searches for libraries, and so belongs on a worker."""
    warnings.filterwarnings("ignore", "Using SDL2 binaries")
    try:
        sdl = import_module("sdl2")
    except ImportError:
        return None
    sdl.SDL_SetHint(sdl.SDL_HINT_NO_SIGNAL_HANDLERS, b"1")
    return sdl
