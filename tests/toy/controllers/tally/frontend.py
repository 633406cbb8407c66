from clashapp.rules.tally.rulebook import GOAL, Tally
from PySide6.QtCore import Property, Signal, Slot

from clashapp.controllers.frontend import Frontend, Rule
from clashapp.controllers.game import GameController, command
from clashapp.replays import review
from clashapp.rules.documents import to_data
from clashapp.rules.replay import Replay
from clashapp.services.input.schemes import Scheme, action
from clashapp.services.storage.formats import SaveFormat

FORMAT = SaveFormat("tally", "Tally", version=1, kind=Tally)


class TallyController(GameController):
    changed = Signal()
    count = Property(int, lambda self: self._save.progress.count, notify=changed)

    def __init__(self, context, parent):
        super().__init__(context, parent)
        self._save = context.profile.save(FORMAT)

    @Slot()
    @command
    def add(self):
        self._save.progress.count += 1
        self._save.write()
        if self.count == GOAL:
            replay = Replay("tally", 0, commands=[[]] * GOAL)
            self.context.career.keep(review(replay).record, replay)
        self.changed.emit()

    def watch(self, replay, _skipped):
        self._save.progress.count = len(replay.commands)

    def state(self):
        return to_data(self._save.progress)

    def close(self):
        pass


FRONTEND = Frontend(
    controller=lambda: TallyController,
    save=FORMAT,
    summary=lambda tally: f"Counted to {tally.count}",
    best_result=lambda tally: f"Counted to {tally.count}",
    schemes=(Scheme("tally", "Tally", (action("add", "Add one", "T", "X"),)),),
    rules=lambda: [Rule("🎯", "The aim", "Add one, three times.")],
)
