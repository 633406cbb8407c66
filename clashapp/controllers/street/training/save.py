"""Training's save file: the lessons passed, and how the player has set it up."""

from dataclasses import dataclass, field, replace

from clashapp.rules.checks import require_known, require_range
from clashapp.rules.fight.inputs import WIDTH
from clashapp.rules.joining import preferred, union
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.rules.street.training.duel import CHOOSABLE_HABITS, LONGEST_RECORDING
from clashapp.rules.street.training.lessons import LESSONS
from clashapp.rules.street.training.trials import TRIALS
from clashapp.services.storage.formats import SaveFormat
from clashapp.text import tr


@dataclass(slots=True)
class Progress:
    passed: list[str] = field(default_factory=list)
    habit: str = "stand"
    dummy: str = "glacier"
    boxes: bool = False
    # The ids of the combo trials that have been passed.
    trials: list[str] = field(default_factory=list)
    # What the dummy plays back: an input for each tick.
    recording: list[int] = field(default_factory=list)

    def __post_init__(self) -> None:
        require_known("lesson", self.passed, LESSONS)
        require_known("habit", [self.habit], CHOOSABLE_HABITS)
        require_known("fighter", [self.dummy], CATALOGUES.newest.fighters)
        require_known("trial", self.trials, {each.id for row in TRIALS.values() for each in row})
        require_range("the recording's length", len(self.recording), 0, LONGEST_RECORDING)
        for bits in self.recording:
            require_range("an input", bits, 0, (1 << WIDTH) - 1)

    def joined(self, other: "Progress") -> "Progress":
        setup = preferred(replace(self, passed=[], trials=[]), other, Progress())
        passed, trials = union(self.passed, other.passed), union(self.trials, other.trials)
        return replace(setup, passed=passed, trials=trials)


FORMAT = SaveFormat("training", "Street Training", version=2, kind=Progress)


def summary(progress: Progress) -> str:
    if progress.trials:
        return tr("{n} trials passed", "", len(progress.trials))
    return tr("{n} lessons passed", "", len(progress.passed)) if progress.passed else ""
