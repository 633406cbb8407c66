"""Training's save file: the lessons passed, and how the player has set it up."""

from dataclasses import dataclass, field, replace

from clashapp.rules.checks import require_known
from clashapp.rules.joining import preferred, union
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.rules.street.training.duel import CHOOSABLE_HABITS
from clashapp.rules.street.training.lessons import LESSONS
from clashapp.services.storage.formats import SaveFormat
from clashapp.text import tr


@dataclass(slots=True)
class Progress:
    passed: list[str] = field(default_factory=list)
    habit: str = "stand"
    dummy: str = "glacier"
    boxes: bool = False

    def __post_init__(self) -> None:
        require_known("lesson", self.passed, LESSONS)
        require_known("habit", [self.habit], CHOOSABLE_HABITS)
        require_known("fighter", [self.dummy], CATALOGUES.newest.fighters)

    def joined(self, other: "Progress") -> "Progress":
        setup = preferred(replace(self, passed=[]), other, Progress())
        return replace(setup, passed=union(self.passed, other.passed))


FORMAT = SaveFormat("training", "Street Training", version=1, kind=Progress)


def summary(progress: Progress) -> str:
    return tr("{n} lessons passed", "", len(progress.passed)) if progress.passed else ""
