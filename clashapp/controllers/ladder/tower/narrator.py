"""Tells the Tower's events one by one: a changed figure, a cue, a sound and a line."""

from dataclasses import replace

from clashapp.controllers.deckplay.narrator import FightNarrator
from clashapp.controllers.ladder.narrator import (
    BEAT_MS,
    CARD_FLIGHT_MS,
    DEAL_MS,
    FALL_MS,
    WIND_UP_MS,
)
from clashapp.controllers.ladder.tower import views, wording
from clashapp.controllers.ladder.tower.scene import TowerScene
from clashapp.controllers.timeline import Script
from clashapp.rules.deckplay import events as shared
from clashapp.rules.deckplay.events import Event
from clashapp.rules.ladder.events import EnemyDefeated, EnemyRested, TwistActed
from clashapp.rules.ladder.fight import STORED_ENERGY
from clashapp.rules.ladder.tower import events as own
from clashapp.rules.ladder.tower import forecast
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.events import Harm
from clashapp.rules.ladder.tower.state import Phase
from clashapp.services.audio import Audio
from clashapp.text import sentences, tr

# The hero's walk up the map lasts as long as its animation in QML.
WALK_MS = 520
BLOW_MS = 130
ENEMY_TURN = "enemy"
# The message keeps this many lines, so that a long combination still fits on a phone.
LINES_SHOWN = 3


class Narrator(FightNarrator):
    def __init__(self, scene: TowerScene, audio: Audio) -> None:
        super().__init__(scene.run, scene.deck, audio)
        self._scene = scene
        self._lines: list[str] = []
        # Each line is spoken as it comes, and the message shows only the last of them.
        scene.run.changed.disconnect(self._speak_news)

    def tell(self, climb: Climb, events: list[Event]) -> Script:
        self._lines = []
        for place, event in enumerate(events):
            if isinstance(event, own.TurnEnded):
                self._show_intent(events[place:])
            yield from self._tell_turn(climb, event)
            yield from self._tell_effect(climb, event)
            yield from self._tell_room(climb, event)

    def refuse(self, index: int, reason: str) -> None:
        super().refuse(index, reason)
        self.spoken.emit(reason)

    def _show_intent(self, coming: list[Event]) -> None:
        """Shows the enemy's move anew, as the card that ended the turn may have changed it."""
        turn = forecast.turn_in(coming)
        if shared.RunLost() not in coming:
            self._scene.intent_rows.show(views.intent_rows(turn))
            self._shown.update(enemy_attack=sum(turn.blows))

    def _say(self, line: str, cue: str = "", amount: int = 0, sound: str = "", **now: int) -> None:
        self._lines = [*self._lines, line][-LINES_SHOWN:]
        self._shown.update(message=sentences(*self._lines), **now)
        self.spoken.emit(line)
        if cue:
            self._cue(cue, amount, sound)

    def _tell_turn(self, climb: Climb, event: Event) -> Script:
        shown, scene, enemy = self._shown, self._scene, self._shown.view.enemy_name
        match event:
            case own.FightStarted(hp):
                scene.levels, scene.powers = {}, []
                scene.show_statuses(climb)
                scene.show_plans(climb)
                self._deck.show_piles(len(climb.deck), 0)
                # The figures from before the first relic acted.
                view = views.run_view(climb, "")
                shown.show(replace(view, hp=hp, block=0, enemy_hp=view.enemy_max_hp))
                line = tr("{enemy} bars the way.", enemy=view.enemy_name)
                self._say(line, "enemyArrives", sound="thud")
                yield BEAT_MS
            case shared.TurnStarted(energy):
                scene.levels[STORED_ENERGY] = 0
                scene.show_statuses(climb)
                scene.show_plans(climb)
                scene.update(turns=climb.turns)
                shown.update(energy=energy, stored_energy=0, phase=Phase.FIGHT.value)
            case shared.CardDrawn(card):
                self._deck.hand_rows.extend([views.card_row(climb, card)])
                self._audio.play("deal")
                yield DEAL_MS
            case shared.CardPlayed(index, card, energy):
                self._deck.show_played(index)
                self._say(tr("{card}!", card=wording.card_name(climb.card(card))), energy=energy)
                yield CARD_FLIGHT_MS
            case own.TurnEnded():
                shown.update(phase=ENEMY_TURN)
                yield BEAT_MS
                self._deck.hand_rows.show([])
                self._lines = []
            case own.EnemyWindsUp():
                self._cue("windUp", sound="whoosh")
                yield WIND_UP_MS
            case EnemyRested():
                self._say(tr("{enemy} gathers itself.", enemy=enemy), "gather", sound="whoosh")
                yield BEAT_MS
            case shared.BlowTaken(blocked, damage, hp, block):
                if blocked:
                    line = tr("You block {amount}.", amount=blocked)
                    self._say(line, "blocked", blocked, "block", block=block)
                if damage:
                    line = tr("{enemy} hits for {damage}.", enemy=enemy, damage=damage)
                    self._say(line, "hurt", damage, "hurt", hp=hp)
                yield 2 * BLOW_MS
            case EnemyDefeated(points):
                self._deck.hand_rows.show([])
                scene.show_plans(climb)
                line = tr("{enemy} is defeated!", enemy=enemy)
                sound = "fanfare" if climb.is_over else "victory"
                self._say(line, "enemyFalls", points, sound, score=climb.score)
                yield FALL_MS
            case shared.RunLost():
                self._deck.hand_rows.show([])
                self._cue("playerFalls", sound="defeat")
                yield FALL_MS

    def _tell_effect(self, climb: Climb, event: Event) -> Script:
        twists = climb.catalogue.twists
        match event:
            case shared.EnemyDamaged(amount, hp):
                line = tr("It takes {amount}.", amount=amount)
                self._say(line, "enemyHit", amount, "hit", enemy_hp=hp)
                yield BLOW_MS
            case shared.EnemyBlocked(amount, block):
                line = tr("Its block takes {amount}.", amount=amount)
                self._say(line, "absorb", amount, "block", enemy_block=block)
            case shared.EnemyBlockGained(change, block):
                line = tr("It gains {amount} block.", amount=change)
                self._say(line, "guard", change, "block", enemy_block=block)
                yield BLOW_MS
            case shared.BlockGained(amount, block):
                line = tr("You gain {amount} block.", amount=amount)
                self._say(line, "block", amount, "block", block=block)
            case shared.StatusChanged(status, change, total):
                self._scene.levels[status] = total
                self._scene.show_statuses(climb)
                if change > 0:
                    row = climb.catalogue.statuses[status]
                    self._say(tr(row.report, amount=change), status, change, row.sound)
            case shared.EnemyHarmed(_, amount, hp):
                line = tr("Poison takes {amount}.", amount=amount)
                self._say(line, "poisonBites", amount, "poison", enemy_hp=hp)
                yield BEAT_MS
            case own.Harmed(Harm.COLLAPSE, amount, hp):
                line = tr("The ceiling falls for {amount}.", amount=amount)
                self._say(line, "collapse", amount, "thud", hp=hp)
                yield BEAT_MS
            case own.Harmed(_, amount, hp):
                self._say(tr("You pay {amount} HP.", amount=amount), "pay", amount, "hurt", hp=hp)
            case shared.EnergyGained(amount, energy):
                line = tr("+{amount} energy.", amount=amount)
                self._say(line, "energy", amount, "power", energy=energy)
            case own.PowerGained(card):
                self._scene.powers.append(card)
                self._scene.show_statuses(climb)
                self._say(wording.card_text(climb.card(card)), "power", sound="levelup")
            case own.Hexed(count):
                self._say(tr(twists["curse"].report, amount=count), "curse", count, "doom")
                yield BLOW_MS
            case TwistActed(key, amount):
                yield FALL_MS if key == "regrowth" else BLOW_MS
                self._say(tr(twists[key].report, amount=amount), key, amount, twists[key].sound)
            case own.FiguresChanged(hp, block, enemy_hp, enemy_block):
                self._shown.update(hp=hp, block=block, enemy_hp=enemy_hp, enemy_block=enemy_block)
            case own.RelicFired(relic):
                self._scene.relicFired.emit(relic)
                self.spoken.emit(tr(climb.catalogue.relics[relic].name))

    def _tell_room(self, climb: Climb, event: Event) -> Script:
        match event:
            case own.RoomEntered():
                self._scene.show_place(climb)
                self._scene.show_map(climb)
                self._audio.play("jump")
                yield WALK_MS
            case shared.Healed(amount, hp) if amount:
                self._say(tr("You heal {amount}.", amount=amount), "heal", amount, "heal", hp=hp)
                yield 2 * BEAT_MS
            case own.MaxHpGained(amount):
                line = tr("You gain {amount} max HP.", amount=amount)
                self._say(line, "heal", amount, "levelup", hp=climb.hp, max_hp=climb.max_hp)
                yield 2 * BEAT_MS
            case own.RelicFound(relic):
                line = tr("{relic} is yours.", relic=tr(climb.catalogue.relics[relic].name))
                yield from self._tell_gain(climb, line, "relicFound", "treasure")
            case own.CardTaken(card):
                line = tr("{card} joins your deck.", card=wording.card_name(climb.card(card)))
                yield from self._tell_gain(climb, line, "cardTaken", "reveal")
            case own.CardUpgraded(card):
                line = tr("{card} is upgraded.", card=wording.card_name(climb.card(card)))
                yield from self._tell_gain(climb, line, "cardUpgraded", "levelup")
            case own.CardRemoved(card):
                line = tr("{card} leaves your deck.", card=wording.card_name(climb.card(card)))
                yield from self._tell_gain(climb, line, "cardRemoved", "fire")

    def _tell_gain(self, climb: Climb, line: str, cue: str, sound: str) -> Script:
        self._scene.show_belongings(climb)
        self._say(line, cue, sound=sound)
        yield 2 * BEAT_MS
