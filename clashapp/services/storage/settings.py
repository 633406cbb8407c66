"""The player's choices that belong to no one game's progress."""

from dataclasses import dataclass, field

from clashapp.languages import ENGLISH, LANGUAGES
from clashapp.options import LARGEST_TEXT, SMALLEST_TEXT
from clashapp.rules.checks import require, require_known, require_range
from clashapp.rules.netplay.address import STUN_PORT, Address, parse_address
from clashapp.rules.phrases import phrase
from clashapp.services.graphics_api import AUTO, NAMES
from clashapp.services.input.schemes import MOST_KEYS
from clashapp.services.storage.formats import Data, SaveFormat

QUALITIES = ("auto", "low", "high")
STUN_SERVER = "stun.cloudflare.com:3478"
PACES = {"normal": 1.0, "double": 2.0, "instant": float("inf")}


@dataclass(frozen=True, slots=True)
class Settings:
    # Empty until the player has chosen, and the system's until then.
    language: str = ""
    text_scale: int = 100
    music: bool = True
    music_volume: int = 100
    effects_volume: int = 100
    quality: str = "auto"
    # The GPUs on which Auto has found high quality too slow.
    slow_gpus: list[str] = field(default_factory=list)
    full_screen: bool = False
    animation_speed: str = "normal"
    reduced_motion: bool = False
    graphics: str = AUTO
    hints: bool = True
    # It is asked only for a match with a friend elsewhere. Empty for none.
    stun_server: str = STUN_SERVER
    # The ids of the one-time notices and hints that have been shown.
    told: list[str] = field(default_factory=list)
    # By a name such as "street.punch". The keys of an action that no game has do no harm.
    keys: dict[str, list[str]] = field(default_factory=dict)
    buttons: dict[str, list[str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        require_range("text_scale", self.text_scale, SMALLEST_TEXT, LARGEST_TEXT)
        require_range("music_volume", self.music_volume, 0, 100)
        require_range("effects_volume", self.effects_volume, 0, 100)
        require_known("language", [self.language], ("", *LANGUAGES))
        require_known("quality", [self.quality], QUALITIES)
        require_known("animation speed", [self.animation_speed], PACES)
        require_known("graphics API", [self.graphics], (AUTO, *NAMES))
        require(not self.stun_server or bool(self.stun_address), "the STUN server is no address")
        for action, keys in (*self.keys.items(), *self.buttons.items()):
            require_range(f"the keys of {action}", len(keys), 0, MOST_KEYS)

    @property
    def stun_address(self) -> Address | None:
        return parse_address(self.stun_server, STUN_PORT)


def _keep_english(stored: Data) -> Data:
    """Migrates version 3, which offered the system's language once. A no to that still holds."""
    match stored:
        case {"told": list(told)} if "language" in told and not stored.get("language"):
            return stored | {"language": ENGLISH}
    return stored


FORMAT = SaveFormat("settings", phrase("settings"), 4, Settings, migrations={3: _keep_english})
