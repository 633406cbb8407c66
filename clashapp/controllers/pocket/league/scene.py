"""All that the League's screens show of a run, apart from the two teams."""

from dataclasses import dataclass

from PySide6.QtCore import QObject
from PySide6.QtQml import QmlElement

from clashapp.controllers.pocket.league import battle_views, road_views, views, wording
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.pocket.battle import PLAYER
from clashapp.rules.pocket.league import forecast
from clashapp.rules.pocket.league.battle import LeagueBattle
from clashapp.rules.pocket.league.gifts import recruit_of
from clashapp.rules.pocket.league.offers import Reward
from clashapp.rules.pocket.league.round import OVERTIME_ROUND
from clashapp.rules.pocket.league.run import COINS_FOR_A_WIN, LeagueRun, Phase
from clashapp.text import sentences, tr

QML_IMPORT_NAME = "Clash.Pocket"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class SceneView:
    stage: int = 0
    badges: int = 0
    tier: int = 0
    # Below 0 under rules that have none.
    coins: int = 0
    round: int = 1
    overtime: bool = False
    replacing: bool = False
    order: str = ""
    threat: str = ""
    threat_text: str = ""
    is_wild: bool = False
    is_won_over: bool = False
    leader_id: str = ""
    leader: str = ""
    arena: str = ""
    greeting: str = ""
    farewell: str = ""
    prize: str = ""
    habit: str = ""
    habit_text: str = ""
    stop: str = ""
    stop_name: str = ""
    stop_text: str = ""
    stop_picture: str = ""
    # How the last gamble has gone.
    news: str = ""


@QmlElement
class LeagueScene(ViewModel):
    view: SceneView

    road = child(Rows, "_road")
    squad = child(Rows, "_squad")
    rivals = child(Rows, "_rivals")
    versus = child(Rows, "_versus")
    paths = child(Rows, "_paths")
    offers = child(Rows, "_offers")
    # Of the offer that is being looked at: its recruit, if any, and each way to take it.
    newcomers = child(Rows, "_newcomers")
    targets = child(Rows, "_targets")
    moves = child(Rows, "_moves")
    threats = child(Rows, "_threats")
    ownBadges = child(Rows, "_own_badges")
    rivalBadges = child(Rows, "_rival_badges")

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._road, self._versus = Rows(views.LeaderRow, self), Rows(views.VersusRow, self)
        self._squad, self._rivals, self._newcomers = (
            Rows(views.CreatureRow, self) for _ in range(3)
        )
        self._paths, self._offers = Rows(road_views.PathRow, self), Rows(road_views.OfferRow, self)
        self._targets = Rows(road_views.TargetRow, self)
        self._moves, self._threats = (Rows(battle_views.MoveRow, self) for _ in range(2))
        self._own_badges, self._rival_badges = (Rows(battle_views.BadgeRow, self) for _ in range(2))

    def show_run(self, run: LeagueRun, news: str = "") -> None:
        battle, leader, is_first = run.battle, run.leader, run.catalogue.is_first
        own, rival = battle.player.front, battle.enemy.front
        faced = None if run.is_at_fork else rival
        self._road.show(views.leader_rows(run))
        self._squad.show(views.creature_row(c, faced, int(c is own)) for c in run.team)
        self._rivals.show(map(views.creature_row, battle.enemy.team))
        self._versus.show(views.versus_rows(run.team, battle.enemy.team))
        self._paths.show(road_views.path_row(run, path) for path in run.paths if run.is_at_fork)
        self._offers.show(road_views.offer_row(run, index) for index in range(len(run.offers)))
        self._show_battle(battle)
        stop_name, stop_text, stop_picture = road_views.stop_of(run)
        levels = run.catalogue.levels_for_a_win
        coins = "" if is_first else tr("You gain {n} coins.", "", COINS_FOR_A_WIN)
        self.update(
            stage=run.stage,
            badges=run.badges,
            tier=run.tier,
            coins=-1 if is_first else run.coins,
            leader_id=leader.id,
            leader=wording.wild_name(rival) if battle.is_wild else leader.name,
            arena=tr(leader.arena),
            greeting=tr(leader.greeting),
            farewell=tr(leader.farewell),
            prize=sentences(
                tr("Each of your creatures gains {n} levels.", "", levels),
                tr("Some wounds heal."),
                coins,
            ),
            habit=tr(run.habit.name),
            habit_text=wording.wild_rule(rival) if battle.is_wild else tr(run.habit.text),
            stop=run.stop if run.phase is Phase.CAMP else "",
            stop_name=stop_name,
            stop_text=stop_text,
            stop_picture=stop_picture,
            news=news,
        )

    def show_offer(self, run: LeagueRun, index: int) -> None:
        offer = run.offers[index]
        recruits = (recruit_of(run.catalogue, g) for g in offer.gifts if g.kind is Reward.RECRUIT)
        self._newcomers.show(map(views.creature_row, recruits))
        self._targets.show(
            road_views.target_row(run, offer, t) for t in run.holdings.targets(offer)
        )

    def _show_battle(self, battle: LeagueBattle) -> None:
        ranges = forecast.damage_ranges(battle)
        self._moves.show(battle_views.move_rows(battle, PLAYER, ranges))
        self._threats.show(threats := battle_views.threat_rows(battle, ranges))
        self._own_badges.show(battle_views.badge_rows(battle.player))
        self._rival_badges.show(battle_views.badge_rows(battle.enemy))
        self.update(
            round=battle.round,
            overtime=battle.round >= OVERTIME_ROUND,
            replacing=battle.awaits_replacement,
            order=battle_views.order_of_play(battle),
            threat=battle_views.threat(ranges),
            threat_text="\n".join(
                tr("{name}: {effect}", name=row.name, effect=row.hint) for row in threats
            ),
            is_wild=battle.is_wild,
            is_won_over=battle.is_wild and battle.winner == PLAYER,
        )
