"""Tells Arcane Ladder's events one by one: a changed figure, a cue, a sound and a line."""

from clashapp.controllers.deckplay.narrator import FightNarrator
from clashapp.controllers.ladder import views, wording
from clashapp.controllers.timeline import Script
from clashapp.rules.deckplay.events import (
    BlockGained,
    BlowTaken,
    CardDrawn,
    CardPlayed,
    EnemyBlocked,
    EnemyDamaged,
    Event,
    Healed,
    RunLost,
    StatusChanged,
    TurnStarted,
)
from clashapp.rules.deckplay.moments import EnemyFalls, EnemySurvivesHit
from clashapp.rules.ladder import fight, forecast
from clashapp.rules.ladder.events import (
    BattleStarted,
    EnemyDefeated,
    EnemyRested,
    EnemyWeakened,
    TwistActed,
)
from clashapp.rules.ladder.fight import Twist
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.state import Phase
from clashapp.text import tr

# A card's flight and the enemy's wind-up last as long as their animations in QML.
CARD_FLIGHT_MS = 220
WIND_UP_MS = 380
DEAL_MS = 60
BEAT_MS = 320
FALL_MS = 850


class Narrator(FightNarrator):
    def tell(self, run: Run, events: list[Event]) -> Script:
        for event in events:
            yield from self._tell(run, event)

    def wind_up(self, run: Run) -> Script:
        yield BEAT_MS
        if run.intent.attack:
            self._cue("windUp", sound="whoosh")
            yield WIND_UP_MS

    def _tell_with_figures(self, run: Run, line: str, cue: str, amount: int, sound: str) -> None:
        figures = {"enemy_hp": run.enemy.hp, "enemy_block": run.enemy_block, "score": run.score}
        self._add_line(line, hp=run.hp, block=run.block, **figures)
        self._cue(cue, amount, sound)

    def _tell_twist(self, run: Run, twist: Twist, amount: int) -> Script:
        if EnemyFalls in twist.on:
            yield FALL_MS
        self._tell_with_figures(run, tr(twist.report, amount=amount), twist.id, amount, twist.sound)
        if EnemySurvivesHit not in twist.on:  # A twist that answers every hit gets no pause.
            yield BEAT_MS

    def _tell(self, run: Run, event: Event) -> Script:
        shown, enemy = self._shown, tr(run.enemy_type.name)
        match event:
            case CardPlayed(index, card, energy):
                self._deck.show_played(index)
                shown.update(energy=energy, message=tr("{card}!", card=tr(run.card(card).name)))
                yield CARD_FLIGHT_MS
            case CardDrawn(card):
                self._deck.hand_rows.extend([views.card_row(run, card)])
                self._audio.play("deal")
                yield DEAL_MS
            case EnemyDamaged(amount, hp):
                line = tr("{enemy} takes {amount}.", enemy=enemy, amount=amount)
                self._add_line(line, enemy_hp=hp, score=run.score)
                self._cue("enemyHit", amount, "hit")
            case BlockGained(amount, block):
                line = tr("You gain {amount} block.", amount=amount)
                self._add_line(line, block=block, score=run.score)
                self._cue("block", amount, "block")
            case Healed(amount, hp):
                line = tr("You heal {amount}.", amount=amount)
                self._add_line(line if amount else tr("Your HP is full."), hp=hp)
                self._cue("heal", amount, "heal")
            case StatusChanged(fight.STRENGTH, amount):
                self._add_line(tr("+{amount} attack.", amount=amount), attack=run.attack_bonus)
                self._cue("strength", amount, "power")
            case EnemyWeakened(amount):
                line = tr("Its attack drops by {amount}.", amount=amount)
                line = line if amount else tr("It cannot get any weaker.")
                self._add_line(line, enemy_attack=forecast.of_attack(run))
                self._cue("weaken", amount, "poison")
            case StatusChanged(fight.STORED_ENERGY, amount):
                line = tr("+{amount} energy next turn.", amount=amount)
                self._add_line(line, stored_energy=run.stored_energy)
            case BlowTaken():
                self._deck.hand_rows.show([])
                self._tell_attack(event)
                yield BEAT_MS
            case EnemyBlocked(amount):
                line = tr("Its block takes {amount}.", amount=amount)
                self._tell_with_figures(run, line, "absorb", amount, "block")
            case EnemyRested():
                self._deck.hand_rows.show([])
                shown.update(message="")
                self._tell_with_figures(run, tr("It charges up."), "charge", 0, "power")
                yield BEAT_MS
            case TwistActed(twist, amount):
                yield from self._tell_twist(run, run.twists[twist], amount)
            case TurnStarted(energy):
                shown.update(energy=energy, stored_energy=0, phase=Phase.PLAYER_TURN.value)
            case BattleStarted():
                self._deck.hand_rows.show([])
                shown.show(views.run_view(run, wording.prompt(run.phase)))
                self._cue("enemyArrives")
            case EnemyDefeated(points):
                self._deck.hand_rows.show([])
                shown.update(
                    message=tr("{enemy} is defeated! +{n} points.", "", points, enemy=enemy)
                )
                self._cue("enemyFalls", points, "fanfare" if run.is_over else "victory")
                yield FALL_MS
            case RunLost():
                self._cue("playerFalls", sound="defeat")
                yield FALL_MS - BEAT_MS
