"""What the shell hands to a game's controller."""

import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Protocol, Self

from PySide6.QtCore import QObject

from clashapp.controllers.shell.preferences import Preferences
from clashapp.controllers.shell.replay_player import ReplayPlayer
from clashapp.rules.career.achievement import Achievement
from clashapp.rules.career.record import Record
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng
from clashapp.services.audio import Audio
from clashapp.services.storage.profile import GameProfile, ReadOnlyProfile

if TYPE_CHECKING:
    from clashapp.controllers.shell.online import Online
    from clashapp.rules.career.statistics import Line


class GameCareer(Protocol):
    """The part of the career that a game may use."""

    @property
    def name(self) -> str: ...

    def rename(self, name: str) -> None: ...

    def rivals(self) -> Mapping[str, Sequence["Line"]]: ...

    def meet(self, subjects: Iterable[str]) -> None: ...

    def keep(self, record: Record, replay: Replay | None = None) -> None: ...

    def locked(self, game: str) -> Mapping[str, Achievement]: ...


class NoCareer:
    """What a replay is handed."""

    name = ""

    def rename(self, name: str) -> None:
        pass

    def rivals(self) -> Mapping[str, Sequence["Line"]]:
        return {}

    def meet(self, subjects: Iterable[str]) -> None:
        pass

    def locked(self, game: str) -> Mapping[str, Achievement]:
        return {}

    def keep(self, record: Record, replay: Replay | None = None) -> None:
        pass


@dataclass(frozen=True, slots=True)
class Context:
    profile: GameProfile
    career: GameCareer
    audio: Audio
    seed: int | None
    # Makes the one `Online`, when it is first needed.
    get_online: Callable[[], "Online"]
    replay_player: ReplayPlayer
    preferences: Preferences
    watching: bool = False
    # What a game leaves for the mode that opens next, by the game's id.
    handover: dict[str, object] = field(default_factory=dict)

    @property
    def online(self) -> "Online":
        return self.get_online()

    def for_replay(self, owner: QObject) -> Self:
        """A context through which nothing can be written or sent."""
        from clashapp.controllers.shell.online import Online

        profile = ReadOnlyProfile(self.profile)
        online, preferences = Online(profile, None, owner), Preferences(profile, self.audio, owner)
        return replace(
            self,
            profile=profile,
            career=NoCareer(),
            get_online=lambda: online,
            preferences=preferences,
            watching=True,
        )

    def pace(self) -> float:
        """How fast a turn-based game tells its events."""
        return self.replay_player.pace() if self.watching else self.preferences.pace()

    def seeds(self) -> Rng:
        """The source of each new run's seed: repeatable under `--seed`, and otherwise not."""
        return Rng.seeded(secrets.randbits(32) if self.seed is None else self.seed)
