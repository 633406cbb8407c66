"""The games' manifests. Adding one takes its own folders, and a line in `GAMES`."""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from clashapp.rules.links import kind_of
from clashapp.rules.phrases import phrase

if TYPE_CHECKING:
    from clashapp.rules.career.achievement import Achievement
    from clashapp.rules.rulebook import Rulebook
    from clashapp.rules.simulator import Simulator


@dataclass(frozen=True, slots=True)
class Game:
    """The id names the game's packages, its QML folder and its save. Each part loads when used."""

    id: str
    title: str
    blurb: str
    # A mode has its own rules, save and replays, and its folders lie inside those of this game.
    mode_of: str = ""
    # A mode has this in place of a poster.
    emoji: str = ""
    # What its stages are: "round", "battle", "floor" or "fight".
    stage: str = "round"
    # The title of a won run's summary.
    victory: str = phrase("Victory!")
    # What a `Stop`'s HP and score stand for. A duel has no score there, but the rival's HP.
    chart: tuple[str, ...] = ("hp",)

    is_3d: bool = False

    @property
    def folder(self) -> str:
        return f"{self.mode_of}/{self.id}" if self.mode_of else self.id

    @property
    def view(self) -> str:
        return f"{self.folder}/GameView.qml"

    @property
    def modes(self) -> list[str]:
        return [game.id for game in GAMES.values() if game.mode_of == self.id]

    @property
    def rulebook(self) -> "Rulebook":
        rulebook: Rulebook = self.load("rules", "rulebook").RULEBOOK
        return rulebook

    @property
    def simulator(self) -> "Simulator":
        simulator: Simulator = self.load("rules", "players").SIMULATOR
        return simulator

    @property
    def achievements(self) -> "list[Achievement]":
        """Those that a game of it counts toward."""
        from clashapp.rules.career import milestones

        return [*self.rulebook.achievements, *milestones.ACHIEVEMENTS]

    def import_controller(self) -> None:
        """That also registers the types that its QML names."""
        self.load("controllers", "frontend").FRONTEND.controller()

    def load(self, layer: str, module: str) -> ModuleType:
        return import_module(".".join(["clashapp", layer, *self.folder.split("/"), module]))


RUN = ("hp", "score")
GAMES = {
    game.id: game
    for game in (
        Game(
            "card",
            "Card Clash",
            phrase("Duel an endless line of mages. Open packs, forge gear and hatch pets."),
            is_3d=True,
            chart=("hp", "gold"),
        ),
        Game(
            "ladder",
            "Arcane Ladder",
            phrase("Climb five card battles, grow your deck and claim the crown."),
            is_3d=True,
            stage="battle",
            victory=phrase("Crown claimed!"),
            chart=RUN,
        ),
        Game(
            "tower",
            "Arcane Tower",
            phrase("Pick a hero, climb 24 floors, and build a deck that feels unfair."),
            emoji="🏰",
            mode_of="ladder",
            stage="floor",
            victory=phrase("The summit is yours!"),
            chart=RUN,
        ),
        Game(
            "pocket",
            "Pocket Clash",
            phrase("Pick three creatures, then beat a rival or a friend’s QR challenge."),
            is_3d=True,
        ),
        Game(
            "league",
            "Pocket League",
            phrase("Raise a squad, read eight trainers, and face a Champion."),
            is_3d=True,
            emoji="🏆",
            mode_of="pocket",
            stage="battle",
            victory=phrase("You are the Champion!"),
            chart=RUN,
        ),
        Game(
            "shadow",
            "Shadow Clash",
            phrase("One neon duel. Strike, guard and jump your way past Vexa."),
        ),
        Game(
            "street", "Street Clash", phrase("Sixty-second rounds of punches, kicks and specials.")
        ),
        Game(
            "tournament",
            "Street Tournament",
            phrase("Blocks, throws, combos and supers."),
            emoji="🥊",
            mode_of="street",
        ),
        Game(
            "arcade",
            "Street Arcade",
            phrase("Six fights, three continues, and a boss."),
            emoji="🕹️",
            mode_of="street",
            stage="fight",
            chart=("continues", "score"),
        ),
        Game(
            "bracket",
            "Street Bracket",
            phrase("Eight fighters, up to eight players, and one champion."),
            emoji="🏆",
            mode_of="street",
            stage="fight",
            chart=("people", "score"),
        ),
        Game(
            "training",
            "Street Training",
            phrase("A dummy, lessons, and five combo trials a fighter."),
            emoji="🎯",
            mode_of="street",
        ),
        Game(
            "netplay",
            "Street Online",
            phrase("A best of three against a friend on another device."),
            emoji="🌐",
            mode_of="street",
        ),
    )
}

ONLINE_GAME = "netplay"


def main_games() -> list[str]:
    """Those that have a tile in the launcher, and a name on the command line."""
    return [game.id for game in GAMES.values() if not game.mode_of]


def achievements() -> "dict[str, Achievement]":
    """All of them, by id, with the career's own first. It loads every game's rules."""
    from clashapp.rules.career import milestones

    of_games = (row for game in GAMES.values() for row in game.rulebook.achievements)
    return {row.id: row for row in (*milestones.ACHIEVEMENTS, *of_games)}


def game_of_link(text: str) -> str:
    """Empty for the arcade's own links. Pocket Clash also explains one of an unknown kind."""
    kinds = {"street": ONLINE_GAME, "answer": ONLINE_GAME, "run": "", "device": ""}
    return kinds.get(kind_of(text), "pocket")
