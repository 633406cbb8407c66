"""All that the League's screens show of a run, apart from the two teams."""

from dataclasses import dataclass

from PySide6.QtCore import QObject
from PySide6.QtQml import QmlElement

from clashapp.controllers.pocket.league import views
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.pocket.league.battle import OVERTIME_ROUND
from clashapp.rules.pocket.league.run import LEVELS_FOR_TRAINING, LeagueRun, Phase
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Pocket"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class SceneView:
    stage: int = 0
    badges: int = 0
    round: int = 1
    rounds: int = 0
    overtime: bool = False
    replacing: bool = False
    leader_id: str = ""
    leader: str = ""
    arena: str = ""
    greeting: str = ""
    habit: str = ""
    habit_text: str = ""
    training: int = LEVELS_FOR_TRAINING
    # The HP that a rest would restore.
    wounds: int = 0


@QmlElement
class LeagueScene(ViewModel):
    view: SceneView

    road = child(Rows, "_road")
    squad = child(Rows, "_squad")
    rivals = child(Rows, "_rivals")
    recruits = child(Rows, "_recruits")
    # The squad, as each member would be after training.
    trainees = child(Rows, "_trainees")
    moves = child(Rows, "_moves")
    ownBadges = child(Rows, "_own_badges")
    rivalBadges = child(Rows, "_rival_badges")

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._road, self._moves = Rows(views.LeaderRow, self), Rows(views.MoveRow, self)
        self._own_badges, self._rival_badges = (Rows(views.BadgeRow, self) for _ in range(2))
        self._squad, self._rivals, self._recruits, self._trainees = (
            Rows(views.CreatureRow, self) for _ in range(4)
        )

    def show_run(self, run: LeagueRun) -> None:
        battle, leader = run.battle, run.leader
        own, rival = battle.player.front, battle.enemy.front
        self._road.show(map(views.leader_row, run.road))
        self._squad.show(views.creature_row(c, rival, int(c is own)) for c in run.team)
        self._rivals.show(map(views.creature_row, battle.enemy.team))
        self._moves.show(views.move_rows(battle))
        self._own_badges.show(views.badge_rows(own, battle.player.heals))
        self._rival_badges.show(views.badge_rows(rival, battle.enemy.heals))
        if run.phase is Phase.CAMP:
            self._recruits.show(map(views.creature_row, run.recruits()))
            self._trainees.show(views.creature_row(run.trained(s)) for s in range(len(run.team)))
        self.update(
            stage=run.stage,
            badges=run.badges,
            round=battle.round,
            rounds=run.rounds,
            overtime=battle.round >= OVERTIME_ROUND,
            replacing=battle.awaits_replacement,
            leader_id=leader.id,
            leader=leader.name,
            arena=tr(leader.arena),
            greeting=tr(leader.greeting),
            habit=tr(run.habit.name),
            habit_text=tr(run.habit.text),
            wounds=sum(member.wounds for member in run.team),
        )
