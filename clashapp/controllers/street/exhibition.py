"""Single matches against the CPU or a second player, under either set of rules."""

from typing import Any

from clashapp.controllers.context import Context
from clashapp.controllers.fight.flow import Flow
from clashapp.controllers.fight.lobby import Describe, Lobby
from clashapp.controllers.fight.person import FightPerson
from clashapp.controllers.fight.record import Record
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.seats import Computer
from clashapp.rules.fight.ruleset import Ruleset
from clashapp.rules.rng import Rng
from clashapp.services.input.schemes import Scheme
from clashapp.services.storage.formats import SaveFormat


class ExhibitionFlow(Flow):
    lobby: Lobby

    def __init__(
        self,
        context: Context,
        rules: Ruleset[Any],
        describe: Describe,
        save_format: SaveFormat[Record],
        *schemes: Scheme,
    ) -> None:
        super().__init__(context, save_format, *schemes)
        self._rules, self._catalogue = rules, rules.catalogues.newest
        self.lobby = Lobby(context, self._catalogue, describe, self, has_versus=True)

    def open(self) -> None:
        self.play(self.lobby.preview(self._rules.duel, self.stage_width(self._rules.duel)))

    def begin(self) -> None:
        catalogue, choice, mine = self._catalogue, self.lobby.view, self.session.fighters[0].id
        rivals, stages, moves = catalogue.generators(
            Rng(self.seeds.next()), "rival", "stage", "cpu"
        )
        theirs = choice.second if choice.versus else catalogue.pick_rival(mine, rivals)
        width = self.stage_width(self._rules.duel)
        duel = self._rules.start(mine, theirs, width, choice.rounds, catalogue.pick_stage(stages))
        cpu = Computer(self._rules.cpus[choice.level](1, moves))
        seats = FightPerson(), FightPerson() if choice.versus else cpu
        self.play(FightSession(duel, seats, self.lobby.opponent))
