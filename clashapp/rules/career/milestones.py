"""The achievements that belong to no single game."""

from clashapp.rules.career.achievement import Achievement

ACHIEVEMENTS: tuple[Achievement, ...] = ()
