"""What Arcade and the bracket share: a saved run, whose commands are the results of its fights."""

from typing import Any

from clashapp.controllers.fight.flow import Flow
from clashapp.controllers.game import State
from clashapp.controllers.runs import RunLifecycle
from clashapp.rules.checks import require
from clashapp.rules.documents import to_data
from clashapp.rules.fight.duel import Duel
from clashapp.rules.replay import Command


class RunFlow(Flow):
    _runs: RunLifecycle[Any]

    def finish_by_patch(self) -> None:
        self.finish()

    def check_patch(self, state: State, duel: Duel) -> None:
        require(state["run"] == self.state()["run"], "the run cannot be set")
        require(self.session.winner in (None, state["winner"]), "the fight is settled")

    def state(self) -> State:
        return {"run": self._runs.current and to_data(self._runs.current.state)}

    def _settle(self, result: Command, **options: str) -> None:
        """Keeps the fight's record, and gives its result to the run."""
        self._runs.last_part = self.keep_record(**options)
        if self._runs.current and self.session.is_patched:
            self._runs.current.is_patched = True
        self._runs.obey(result)
