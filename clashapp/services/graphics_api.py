"""Which graphics API a start uses. One that never drew a frame is followed by the next."""

import sys
from contextlib import suppress
from pathlib import Path

NAMES = {"opengl": "OpenGL", "vulkan": "Vulkan", "d3d11": "Direct3D 11", "metal": "Metal"}
AUTO = "auto"
# Qt's own choice comes first.
_BY_SYSTEM = {"win32": ("d3d11", "opengl", "vulkan"), "darwin": ("metal", "opengl")}
AVAILABLE = _BY_SYSTEM.get(sys.platform, ("opengl", "vulkan"))


class GraphicsTrial:
    """A marker file outlives a crash or a hang, and tells the next start which API caused it."""

    def __init__(self, folder: Path) -> None:
        self._markers = {api: folder / f"starting-{api}" for api in AVAILABLE}
        self.api = ""
        self.failures: list[str] = []
        with suppress(OSError):
            self.failures = [api for api, marker in self._markers.items() if marker.exists()]

    @property
    def has_more(self) -> bool:
        return len(self.failures) < len(AVAILABLE)

    @property
    def has_another(self) -> bool:
        """Whether an API is left to try after the one in use."""
        return len(self.failures) + 1 < len(AVAILABLE)

    def begin(self, wanted: str) -> str:
        if not self.has_more:  # Each has crashed in turn. A driver may have been updated since.
            self.end()
            self.failures = []
        self.api = next(
            a for a in (wanted, *AVAILABLE) if a in AVAILABLE and a not in self.failures
        )
        with suppress(OSError):
            self._markers[self.api].touch()
        return self.api

    def note_failure(self) -> None:
        self.failures.append(self.api)

    def end(self) -> None:
        for marker in self._markers.values():
            with suppress(OSError):
                marker.unlink()
