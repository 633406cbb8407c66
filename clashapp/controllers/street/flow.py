"""Single matches against the CPU or a second player, under either set of rules."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject

from clashapp.controllers.context import Context
from clashapp.controllers.fight.flow import Flow
from clashapp.controllers.fight.lobby import Lobby
from clashapp.controllers.fight.person import FightPerson
from clashapp.controllers.fight.record import Record
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.frontend import Frontend
from clashapp.controllers.seats import Computer
from clashapp.controllers.street import (
    guide,
    move_list,  # noqa: F401 (registers a QML type)
)
from clashapp.rules.fight.ruleset import Ruleset
from clashapp.rules.rng import Rng
from clashapp.rules.street.players import CLASSIC


class ExhibitionFlow(Flow):
    lobby: Lobby

    def __init__(
        self,
        rules: Ruleset[Any],
        make_lobby: Callable[[Context, QObject], Lobby],
        context: Context,
        frontend: Frontend[Record],
    ) -> None:
        super().__init__(context, frontend)
        self._rules, self._catalogue = rules, rules.catalogues.newest
        self.lobby = make_lobby(context, self)

    def open(self) -> None:
        self.play(self.lobby.preview(self._rules.duel, self.stage_width(self._rules.duel)))

    def begin(self) -> None:
        catalogue, choice, mine = self._catalogue, self.lobby.view, self.session.fighters[0].id
        rivals, stages, moves = catalogue.generators(
            Rng(self.seeds.next()), "rival", "stage", "cpu"
        )
        theirs = choice.second if choice.versus else choice.rival
        theirs = theirs or rivals.pick([key for key in self.lobby.open_fighters if key != mine])
        width = self.stage_width(self._rules.duel)
        duel = self._rules.start(
            mine, theirs, width, choice.rounds, choice.stage or catalogue.pick_stage(stages)
        )
        cpu = Computer(self._rules.cpus[choice.level](1, moves))
        seats = FightPerson(), FightPerson() if choice.versus else cpu
        self.play(FightSession(duel, seats, self.lobby.opponent))


def _classic_lobby(context: Context, parent: QObject) -> Lobby:
    return Lobby(context, CLASSIC.catalogues.newest, guide.describe, parent, has_versus=True)


FLOW = partial(ExhibitionFlow, CLASSIC, _classic_lobby)
