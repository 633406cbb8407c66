"""The player's choices that belong to no one game's progress."""

from dataclasses import dataclass

from clashapp.services.saves import SaveFormat


@dataclass(slots=True)
class Settings:
    music: bool = True


FORMAT = SaveFormat("settings", "settings", version=1, kind=Settings, fresh=Settings)
