"""The settings as they stand now. A change applies at once, and is saved."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.models.view_model import ViewModel
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.netplay.address import STUN_PORT, parse_address
from clashapp.services import device
from clashapp.services.audio import Audio
from clashapp.services.graphics_api import AVAILABLE, NAMES
from clashapp.services.input.keymap import Keymap
from clashapp.services.input.schemes import BUTTONS, KEYS, Scheme
from clashapp.services.storage import settings
from clashapp.services.storage.profile import GameProfile
from clashapp.services.storage.settings import PACES, Settings

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

HINT = "hint."


@QmlElement
class Preferences(ViewModel):
    """`update` changes a setting for this start only, as the command line does."""

    view: Settings

    changed = Signal()
    fullScreenRequested = Signal(bool, arguments=["full"])

    graphicsApis = Property(list, lambda _: [[api, NAMES[api]] for api in AVAILABLE], constant=True)
    autoIsHigh = Property(bool, lambda self: self._auto_is_high(), notify=changed)
    highQuality = Property(bool, lambda self: self._is_high_quality(), notify=changed)
    defaultStunServer = Property(str, lambda _: settings.STUN_SERVER, constant=True)
    speedFactor = Property(float, lambda self: self.pace(), notify=changed)

    def __init__(self, profile: GameProfile, audio: Audio, parent: QObject) -> None:
        self._save = profile.save(settings.FORMAT)
        super().__init__(parent, self._save.progress)
        self._audio = audio
        self._gpu = ""
        audio.set_volumes(self.view.music_volume, self.view.effects_volume)

    def keymap(self, scheme: Scheme) -> Keymap:
        return Keymap(scheme, {KEYS: self.view.keys, BUTTONS: self.view.buttons})

    def pace(self) -> float:
        return PACES[self.view.animation_speed]

    def note_gpu(self, gpu: str) -> None:
        """The GPU's name, or "" on a software renderer."""
        self._gpu = gpu
        self.changed.emit()

    def is_high_by_auto(self) -> bool:
        return self.view.quality == "auto" and self._auto_is_high()

    def give_up_high(self) -> None:
        """Auto never goes up again by itself, so it cannot flip back and forth."""
        self.change("slow_gpus", [*self.view.slow_gpus, self._gpu])

    def tell_once(self, notice: str) -> bool:
        """Marks a one-time notice as shown, and says whether it was new."""
        if is_new := notice not in self.view.told:
            self.change("told", [*self.view.told, notice])
        return is_new

    @Slot(str, result=bool)
    def takeHint(self, name: str) -> bool:
        """Whether to show a hint now. Each is shown once."""
        return self.view.hints and self.tell_once(HINT + name)

    @Slot(bool)
    def switchHints(self, on: bool) -> None:
        """Switching also forgets which hints have been shown."""
        self.change("told", [told for told in self.view.told if not told.startswith(HINT)])
        self.change("hints", on)

    @Slot(str)
    def chooseQuality(self, quality: str) -> None:
        """Choosing Auto anew gives the GPU another chance."""
        if quality == "auto" != self.view.quality:
            self.change("slow_gpus", [])
        self.change("quality", quality)

    @Slot(str, result=bool)
    def chooseStunServer(self, text: str) -> bool:
        """Whether the text is an address, or empty."""
        address = parse_address(text, STUN_PORT)
        if is_valid := bool(address or not text.strip()):
            self.change("stun_server", str(address or ""))
        return is_valid

    @Slot(str, "QVariant")
    def change(self, name: str, value: Any) -> None:
        self._save.progress = from_data(to_data(self._save.progress) | {name: value}, Settings)
        self._save.write()
        self.show(replace(self.view, **{name: getattr(self._save.progress, name)}))
        self._audio.set_volumes(self.view.music_volume, self.view.effects_volume)

    def _is_high_quality(self) -> bool:
        return self._auto_is_high() if self.view.quality == "auto" else self.view.quality == "high"

    def _auto_is_high(self) -> bool:
        """Every phone has a GPU, and few have the battery for shadow maps."""
        return self._gpu not in ("", *self.view.slow_gpus) and not device.IS_PHONE
