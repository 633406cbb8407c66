"""Shadow Clash's flow. It opens straight into the duel."""

from clashapp.controllers.context import Context
from clashapp.controllers.fight.flow import Flow
from clashapp.controllers.fight.person import FightPerson
from clashapp.controllers.fight.record import Record
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.frontend import Frontend
from clashapp.controllers.seats import Computer
from clashapp.rules.fight.duel import Duel
from clashapp.rules.fight.inputs import PUNCH
from clashapp.rules.rng import Rng
from clashapp.rules.shadow.duel import STRIKE, ShadowDuel, new_duel
from clashapp.rules.shadow.players import Vexa


class RepeatingPerson(FightPerson):
    """A finger that rests on HIT strikes again and again."""

    def take(self, state: Duel) -> int:
        again = self.holds("touch punch") and state.fighters[0].can_start(STRIKE)
        return super().take(state) | PUNCH * again


class ShadowFlow(Flow):
    music = ""
    has_result_menu = False

    def __init__(self, context: Context, frontend: Frontend[Record]) -> None:
        super().__init__(context, frontend)
        # One person plays every duel, so that a key held through a rematch stays held.
        self._person = RepeatingPerson()

    def open(self) -> None:
        self.begin()

    def begin(self) -> None:
        vexa = Computer(Vexa(1, Rng(self.seeds.next())))
        self.play(FightSession(new_duel(self.stage_width(ShadowDuel)), (self._person, vexa)))

    def stage_follows_window(self) -> bool:
        return not self.context.watching and self.session.duel.age < ShadowDuel.settling


FLOW = ShadowFlow
