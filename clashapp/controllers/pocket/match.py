"""A battle with all that its screen adds to it, and its form in `getGameState`."""

from dataclasses import dataclass, field

from clashapp.controllers.game import State
from clashapp.rules.checks import require
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.names import MOST_CODE_POINTS
from clashapp.rules.pocket.battle import SIDES
from clashapp.rules.pocket.encounter import Encounter
from clashapp.rules.pocket.trainer import Trainer

LOG_LINES = 5
LONGEST_LOG_LINE = 200 + MOST_CODE_POINTS
BATTLE_KEYS = ("rng", "round", "winner")


@dataclass
class Match(Encounter):
    # The setup overlay covers the battle.
    setup: bool = False
    busy: bool = False
    log: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        super().__post_init__()
        require(all(len(line) <= LONGEST_LOG_LINE for line in self.log), "a log line is too long")
        del self.log[LOG_LINES:]

    def note(self, line: str) -> None:
        self.log = [line, *self.log][:LOG_LINES]


def to_state(match: Match, trainer: Trainer) -> State:
    state = to_data(match)
    battle: State = state.pop("battle")
    del state["rival_rng"]
    for side in SIDES:
        state |= {f"{side}_{key}": value for key, value in battle.pop(side).items()}
    own = {"trainer": trainer.name, "selected_team": list(trainer.team)}
    return state | battle | own | {"game_over": match.battle.winner is not None}


def from_state(state: State, was_over: bool) -> tuple[Match, Trainer]:
    rest = dict(state)
    trainer = from_data({"name": rest.pop("trainer"), "team": rest.pop("selected_team")}, Trainer)
    battle = {key: rest.pop(key) for key in BATTLE_KEYS}
    for side in SIDES:
        battle[side] = {key: rest.pop(f"{side}_{key}") for key in ("team", "active")}
    # `game_over` follows from the winner, unless the patch itself changes it.
    over = from_data(rest.pop("game_over"), bool)
    if was_over and not over:
        battle["winner"] = None
    require(not {"battle", "rival_rng"} & rest.keys(), "unknown key")
    match = from_data(rest | {"battle": battle}, Match)
    require(over in (was_over, match.battle.winner is not None), "game_over needs a winner")
    return match, trainer
