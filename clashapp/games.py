"""The games and their modes. Adding one takes its own folders, and a line in `GAMES`."""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

from clashapp.rules.career import milestones
from clashapp.rules.career.achievement import Achievement
from clashapp.rules.links import kind_of
from clashapp.rules.phrases import phrase
from clashapp.rules.rulebook import Rulebook


@dataclass(frozen=True, slots=True)
class Game:
    """The id names the game's packages, its QML folder and its save. Each part loads when used."""

    id: str
    title: str
    # A mode has its own rules, save and replays, and its folders lie inside those of this game.
    mode_of: str = ""
    # What its stages are: "round", "battle", "floor" or "fight".
    stage: str = "round"
    # The title of a won run's summary.
    victory: str = phrase("Victory!")
    # What a `Stop`'s HP and score stand for. A duel has no score there, but the rival's HP.
    chart: tuple[str, ...] = ("hp",)

    @property
    def folder(self) -> str:
        return f"{self.mode_of}/{self.id}" if self.mode_of else self.id

    @property
    def modes(self) -> list[str]:
        return [game.id for game in GAMES.values() if game.mode_of == self.id]

    @property
    def rulebook(self) -> Rulebook:
        rulebook: Rulebook = self.load("rules", "rulebook").RULEBOOK
        return rulebook

    @property
    def achievements(self) -> list[Achievement]:
        """Those that a game of it counts toward."""
        return [*self.rulebook.achievements, *milestones.ACHIEVEMENTS]

    def load(self, layer: str, module: str) -> ModuleType:
        return import_module(".".join(["clashapp", layer, *self.folder.split("/"), module]))


RUN = ("hp", "score")
GAMES = {
    game.id: game
    for game in (
        Game("card", "Card Clash", chart=("hp", "gold")),
        Game(
            "ladder", "Arcane Ladder", stage="battle", victory=phrase("Crown claimed!"), chart=RUN
        ),
        Game(
            "tower",
            "Arcane Tower",
            mode_of="ladder",
            stage="floor",
            victory=phrase("The summit is yours!"),
            chart=RUN,
        ),
        Game("pocket", "Pocket Clash"),
        Game(
            "league",
            "Pocket League",
            mode_of="pocket",
            stage="battle",
            victory=phrase("You are the Champion!"),
            chart=RUN,
        ),
        Game("shadow", "Shadow Clash"),
        Game("street", "Street Clash"),
        Game("tournament", "Street Tournament", mode_of="street"),
        Game(
            "arcade", "Street Arcade", mode_of="street", stage="fight", chart=("continues", "score")
        ),
        Game(
            "bracket", "Street Bracket", mode_of="street", stage="fight", chart=("people", "score")
        ),
        Game("training", "Street Training", mode_of="street"),
        Game("netplay", "Street Online", mode_of="street"),
    )
}

ONLINE_GAME = "netplay"


def main_games() -> list[str]:
    """Those that have a tile in the launcher, and a name on the command line."""
    return [game.id for game in GAMES.values() if not game.mode_of]


def achievements() -> dict[str, Achievement]:
    """All of them, by id. It loads every game's rules."""
    of_games = (row for game in GAMES.values() for row in game.rulebook.achievements)
    return {row.id: row for row in (*milestones.ACHIEVEMENTS, *of_games)}


def game_of_link(text: str) -> str:
    """Empty for the arcade's own links. Pocket Clash also explains one of an unknown kind."""
    kinds = {"street": ONLINE_GAME, "answer": ONLINE_GAME, "run": "", "device": ""}
    return kinds.get(kind_of(text), "pocket")
