"""What the narrators of both card games share."""

from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from clashapp.models.deck import Deck
from clashapp.models.run import Run
from clashapp.rules.deckplay.events import BlowTaken
from clashapp.services.audio import LEFT, RIGHT, Audio
from clashapp.text import sentences, tr

# A cue with one of these prefixes sounds from the enemy's side.
ENEMY_CUES = "enemy", "shield", "signature", "windUp", "staggered", "weaken"


class FightNarrator(QObject):
    """Keeps the shown hand a prefix of the real one, so that a tap always means the card seen."""

    announced = Signal(str)
    spoken = Signal(str)

    def __init__(self, shown: Run, deck: Deck, audio: Audio) -> None:
        super().__init__(shown)
        self._shown = shown
        self._deck = deck
        self._audio = audio
        self._said = ""
        shown.changed.connect(self._speak_news)

    def situation(self) -> str:
        run = self._shown.view
        if run.phase != "player":
            return str(run.message)
        enemy: dict[str, Any] = {"enemy": run.enemy_name, "hp": run.enemy_hp}
        attack = tr(
            "{enemy} has {hp} HP, and will attack for {damage}.", damage=run.enemy_attack, **enemy
        )
        hand = ", ".join(card.name for card in self._deck.hand_rows.rows)
        return " ".join(
            [
                tr(
                    "Your turn. You have {hp} HP and {energy} energy.", hp=run.hp, energy=run.energy
                ),
                attack
                if run.enemy_attack
                else tr("{enemy} has {hp} HP, and will not attack.", **enemy),
                tr("Your hand: {cards}.", cards=hand),
            ]
        )

    def refuse(self, index: int, reason: str) -> None:
        self._shown.update(message=reason)
        self._deck.refused.emit(index)
        self._audio.play("refuse")

    @Slot()
    def _speak_news(self) -> None:
        """The message grows as a card's effects land, and only what is new is spoken."""
        message = self._shown.view.message
        if news := message.removeprefix(self._said).strip():
            self.spoken.emit(news)
        self._said = message

    def _tell_attack(self, *blows: BlowTaken) -> None:
        """Takes an attack's blows so far. The line sums them up, and the last one shows."""
        enemy, attack = self._shown.view.enemy_name, blows[-1]
        blocked, damage = sum(blow.blocked for blow in blows), sum(blow.damage for blow in blows)
        if damage:
            line = tr("{enemy} hits for {damage}.", enemy=enemy, damage=damage)
            stopped = tr("Your block stops another {amount}.", amount=blocked) if blocked else ""
            line = sentences(line, stopped)
        elif blocked:
            line = tr("You block all {amount} from {enemy}.", amount=blocked, enemy=enemy)
        else:
            line = tr("{enemy} is frozen.", enemy=enemy)
        self._shown.update(hp=attack.hp, block=0, message=line)
        if attack.blocked:
            self._cue("blocked", attack.blocked, "block")
        if attack.damage:
            self._cue("hurt", attack.damage, "hurt")

    def _add_line(self, line: str, **changes: int) -> None:
        self._shown.update(message=sentences(self._shown.view.message, line), **changes)

    def _cue(self, cue: str, amount: int = 0, sound: str = "") -> None:
        self._shown.happened.emit(cue, amount)
        if sound:
            self._audio.play(sound, RIGHT if cue.startswith(ENEMY_CUES) else LEFT)
