"""Tells Arcane Ladder's events one by one: a changed figure, a cue, a sound and a line."""

from clashapp import models
from clashapp.controllers.ladder import views
from clashapp.controllers.timeline import Script
from clashapp.rules.card_events import (
    BlockGained,
    CardDrawn,
    CardPlayed,
    EnemyAttacked,
    EnemyDamaged,
    Healed,
    RunLost,
    TurnStarted,
)
from clashapp.rules.ladder.content import CARDS
from clashapp.rules.ladder.events import (
    BattleStarted,
    EnemyDefeated,
    EnemyWeakened,
    EnergyStored,
    Event,
    StrengthGained,
)
from clashapp.rules.ladder.run import Phase, Run
from clashapp.services.audio.player import Audio

# The first two match the length of the screen's animations.
CARD_FLIGHT_MS = 220
WIND_UP_MS = 380
DEAL_MS = 60
BEAT_MS = 320
FALL_MS = 850


class Narrator:
    """Keeps the shown hand a prefix of the real one, so that a tap always means the card seen."""

    def __init__(self, shown: models.Run, deck: models.Deck, audio: Audio) -> None:
        self._shown = shown
        self._deck = deck
        self._audio = audio

    def tell(self, run: Run, events: list[Event]) -> Script:
        for event in events:
            yield from self._tell(run, event)

    def refuse(self, index: int, reason: str) -> None:
        self._shown.update(message=reason)
        self._deck.refused.emit(index)
        self._audio.play("refuse")

    def wind_up(self) -> Script:
        yield BEAT_MS
        self._cue("windUp", sound="whoosh")
        yield WIND_UP_MS

    def _tell(self, run: Run, event: Event) -> Script:
        shown, enemy = self._shown, run.enemy_type.name
        match event:
            case CardPlayed(index, card, energy):
                self._deck.show_played(index)
                shown.update(energy=energy, message=f"{CARDS[card].name}!")
                yield CARD_FLIGHT_MS
            case CardDrawn(card):
                self._deck.hand_rows.extend([views.card_row(run, card)])
                self._audio.play("deal")
                yield DEAL_MS
            case EnemyDamaged(amount, hp):
                self._add_line(f"{enemy} takes {amount}.", enemy_hp=hp, score=run.score)
                self._cue("enemyHit", amount, "hit")
            case BlockGained(amount, block):
                self._add_line(f"You gain {amount} block.", block=block, score=run.score)
                self._cue("block", amount, "block")
            case Healed(amount, hp):
                self._add_line(f"You heal {amount}." if amount else "Your HP is full.", hp=hp)
                self._cue("heal", amount, "heal")
            case StrengthGained(amount):
                self._add_line(f"+{amount} attack.", attack=run.attack_bonus)
                self._cue("strength", amount, "power")
            case EnemyWeakened(amount):
                line = f"Its attack drops by {amount}." if amount else "It can get no weaker."
                self._add_line(line, enemy_attack=run.enemy.attack)
                self._cue("weaken", amount, "poison")
            case EnergyStored(amount):
                self._add_line(f"+{amount} energy next turn.", stored_energy=run.stored_energy)
            case EnemyAttacked(blocked, damage, hp):
                self._deck.hand_rows.show([])
                shown.update(hp=hp, block=0, message=_attack_line(enemy, blocked, damage))
                if blocked:
                    self._cue("blocked", blocked, "block")
                if damage:
                    self._cue("hurt", damage, "hurt")
                yield BEAT_MS
            case TurnStarted(energy):
                shown.update(energy=energy, stored_energy=0, phase=Phase.PLAYER_TURN.value)
            case BattleStarted():
                self._deck.hand_rows.show([])
                shown.show(views.run_view(run, views.PROMPTS[run.phase]))
                self._cue("enemyArrives")
            case EnemyDefeated(points):
                self._deck.hand_rows.show([])
                shown.update(message=f"{enemy} is defeated! +{points} points.")
                self._cue("enemyFalls", points, "fanfare" if run.is_over else "victory")
                yield FALL_MS
            case RunLost():
                self._cue("playerFalls", sound="defeat")
                yield FALL_MS - BEAT_MS

    def _add_line(self, line: str, **changes: int) -> None:
        self._shown.update(message=f"{self._shown.view.message} {line}", **changes)

    def _cue(self, cue: str, amount: int = 0, sound: str = "") -> None:
        self._shown.happened.emit(cue, amount)
        if sound:
            self._audio.play(sound)


def _attack_line(enemy: str, blocked: int, damage: int) -> str:
    if not damage:
        return f"You block all {blocked} from {enemy}."
    return f"{enemy} hits for {damage}." + (f" You block {blocked}." if blocked else "")
