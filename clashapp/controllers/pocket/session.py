"""A battle or a League run with all that its screen adds, and its form in `getGameState`."""

from dataclasses import dataclass, field
from typing import Any, Generic, cast

from clashapp.controllers.game import State
from clashapp.controllers.runs import RunLifecycle
from clashapp.rules.checks import require
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.names import MOST_CODE_POINTS
from clashapp.rules.pocket.battle import SIDES
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.saved_runs import Run

LOG_LINES = 5
LONGEST_LOG_LINE = 200 + MOST_CODE_POINTS


@dataclass
class Session(Generic[Run]):
    run: Run
    # The choice of a squad covers the run, which is then only a backdrop.
    setup: bool = False
    busy: bool = False
    log: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        require(all(len(line) <= LONGEST_LOG_LINE for line in self.log), "a log line is too long")
        del self.log[LOG_LINES:]

    def note(self, line: str) -> None:
        self.log = [line, *self.log][:LOG_LINES]

    def to_state(self, trainer: Trainer) -> State:
        state: State = {"setup": self.setup, "busy": self.busy, "log": list(self.log)}
        state |= to_data(self.run)
        state |= state.pop("battle")
        for side in SIDES:
            state |= {f"{side}_{key}": value for key, value in state.pop(side).items()}
        own = {"trainer": trainer.name, "selected_team": list(trainer.team)}
        return state | own | {"game_over": self.run.is_over}

    def patched(self, state: State, of: type[Trainer] = Trainer) -> tuple["Session[Run]", Trainer]:
        """Reads what `to_state` writes. `game_over` follows from the rest."""
        rest, shape = {key: state[key] for key in state if key != "game_over"}, to_data(self.run)
        trainer = {"name": rest.pop("trainer"), "team": rest.pop("selected_team")}
        for side in SIDES:
            require(side not in rest, "unknown key")
            rest[side] = {key: rest.pop(f"{side}_{key}") for key in shape["battle"][side]}
        require(not {"battle", "run"} & rest.keys(), "unknown key")
        rest["battle"] = {key: rest.pop(key) for key in shape["battle"]}
        rest["run"] = {key: rest.pop(key, shape[key]) for key in shape}
        kind = cast(Any, Session)[type(self.run)]
        return from_data(rest, kind), from_data(trainer, of)

    def follow(self, before: "Session[Run]", runs: RunLifecycle[Run]) -> None:
        """Takes the place of the session that was patched, and saves the run if it is in play."""
        if self.run == before.run:
            self.run = before.run
        if not self.setup and not (runs.current and runs.state is self.run):
            if before.setup:  # A saved run is not the one that was patched.
                runs.switch_to(None)
            runs.patch(self.run)
