"""Where a friend's ghost stood, at the stage that the player has reached."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtQml import QmlElement

from clashapp.controllers.career import labels
from clashapp.models.view_model import ViewModel
from clashapp.rules.saved_runs import SavedRun
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class GhostView:
    # Empty in a run without a ghost.
    name: str = ""
    # The stage after which the ghost had these figures.
    stage: str = ""
    hp: float = 0
    score: float = 0
    final_score: float = 0
    # Its run had ended before the player's stage.
    is_passed: bool = False
    is_beaten: bool = False
    sentence: str = ""


@QmlElement
class GhostBar(ViewModel):
    view: GhostView

    def follow(self, run: SavedRun[Any] | None, unit: str) -> None:
        if not (run and run.ghost and run.journal.stops):
            self.show(GhostView())
            return
        ghost, mine = run.ghost, run.journal.stops[-1]
        theirs, goal = ghost.at(mine.stage) or ghost.stops[-1], ghost.verdict.score
        name, stage = labels.sender_name(ghost.name), labels.stage_name(unit, theirs.stage)
        sentence = tr(
            "{name}, {stage}: {hp} HP and {score} points. Final score: {goal}.",
            name=name,
            stage=stage,
            hp=theirs.hp,
            score=theirs.score,
            goal=goal,
        )
        is_passed = theirs.stage < mine.stage
        self.show(
            GhostView(
                name, stage, theirs.hp, theirs.score, goal, is_passed, mine.score > goal, sentence
            )
        )
