"""What `sim` knows of a game."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from clashapp.rules.outcome import Outcome


@dataclass(frozen=True, slots=True)
class Simulator:
    """Each game's rules package has one, as `SIMULATOR` in its `players.py`."""

    players: Collection[str]
    # Plays one game, given a player's name, a seed and a level, and any `hero` and `ascension`.
    simulate: Callable[..., Outcome]
    levels: range = range(1)
    # Plays one game between two of its players, given their names and a seed.
    versus: Callable[[str, str, int], Outcome] | None = None
    # The heroes that a player of this name plays, in a game that has any.
    heroes: Callable[[str], Sequence[str]] = lambda _player: ()
    ascensions: range = range(1)
