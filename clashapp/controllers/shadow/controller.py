"""Shadow Clash's controller. It opens straight into the duel."""

from PySide6.QtCore import QObject

from clashapp.controllers.context import Context
from clashapp.controllers.fight.controller import FightController
from clashapp.controllers.fight.person import FightPerson
from clashapp.controllers.fight.presenter import Presenter
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.fight.state import Contender
from clashapp.controllers.seats import Computer
from clashapp.controllers.shadow.controls import SCHEME
from clashapp.controllers.shadow.save import FORMAT
from clashapp.rules.fight.duel import Duel
from clashapp.rules.fight.inputs import PUNCH
from clashapp.rules.rng import Rng
from clashapp.rules.shadow.duel import HEALTH, PHYSICS, STRIKE, ShadowDuel
from clashapp.rules.shadow.players import Vexa

ROSTER = {"ryuun": Contender("Ryuun", HEALTH), "vexa": Contender("Vexa", HEALTH)}


class Ryuun(FightPerson):
    """A finger that rests on HIT strikes again and again."""

    def take(self, state: Duel) -> int:
        again = self.holds("touch punch") and state.fighters[0].can_start(STRIKE)
        return super().take(state) | PUNCH * again


class ShadowController(FightController):
    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(context, Presenter(ROSTER, context.audio), FORMAT, parent)
        # One person plays every duel, so that a key held through a rematch stays held.
        self._ryuun = Ryuun()
        self._begin()

    def take_button(self, pad: int, button: str, down: bool) -> bool:
        if down and button == "A":
            self.tapRematch()
        return super().take_button(pad, button, down)

    def _begin(self) -> None:
        duel = ShadowDuel.start(PHYSICS.stage_width(*self._window))
        vexa = Computer(Vexa(1, Rng(self._seeds.next())))
        self.enter(FightSession(duel, (self._ryuun, vexa)), SCHEME)
