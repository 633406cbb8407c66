"""Tells a Pocket Clash round, so that each bar and line changes as its cause is seen."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from clashapp.controllers.pocket import views
from clashapp.controllers.timeline import Script
from clashapp.models.team import Team
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.battle import OTHER, Lineup
from clashapp.rules.pocket.events import Attacked, Braced, Event, Fainted, Healed, Switched, Won
from clashapp.services.audio import LEFT, RIGHT, Audio
from clashapp.text import tr

# When each clip lands. These match the screen's animations.
IMPACT_MS = {"strike": 260, "burst": 620}
FOLLOW_THROUGH_MS = 380
LEAVE_MS, FAINT_MS, VICTORY_MS = 240, 750, 1100
# By the move, and whether it met a guard.
HITS = {
    ("strike", False): phrase("{creature}’s Strike hits for {damage}."),
    ("strike", True): phrase("{creature}’s Strike hits for {damage} through the guard."),
    ("burst", False): phrase("{creature}’s Burst hits for {damage}."),
    ("burst", True): phrase("{creature}’s Burst hits for {damage} through the guard."),
}


class Sides(Protocol):
    def squad(self, side: str) -> Lineup[Any]: ...


class Narrator:
    def __init__(
        self, teams: dict[str, Team], local: str, audio: Audio, note: Callable[[str], None]
    ) -> None:
        self._teams, self._local = teams, local
        self._audio = audio
        self._note = note

    def tell(self, seen: Sides, events: Sequence[Event]) -> Script:
        """`seen` is a copy of the battle from before the round, which catches up as it is told."""
        for event in events:
            yield from self._tell(seen, event)

    def _tell(self, seen: Sides, event: Event) -> Script:
        side, squad = event.side, seen.squad(event.side)
        name, trainer = self._name(seen, side), self._teams[side].view.trainer
        match event:
            case Switched(_, index, after_faint):
                if not after_faint:
                    self._cue(side, "switchOut", sound="whoosh")
                    yield LEAVE_MS
                squad.active = index
                names = {"trainer": trainer, "creature": squad.front.species.name}
                if after_faint:
                    self._show(seen, tr("{trainer} sends out {creature}.", **names))
                else:
                    self._show(seen, tr("{trainer} switches to {creature}.", **names))
                self._cue(side, "switchIn", sound="reveal")
            case Braced():
                squad.front.guarding = True
                self._show(seen, tr("{creature} braces.", creature=name))
                self._cue(side, "guard", sound="block")
            case Healed(_, amount):
                squad.front.hp += amount
                self._show(
                    seen, tr("{creature} restores {amount} HP.", creature=name, amount=amount)
                )
                self._cue(side, "heal", amount, "heal")
            case Attacked():
                yield from self._tell_attack(seen, event)
            case Fainted():
                self._show(seen, tr("{creature} faints.", creature=name))
                self._cue(side, "faint", sound="faint")
                yield FAINT_MS - FOLLOW_THROUGH_MS
            case Won() if side == self._local:
                self._show(seen, tr("{trainer} wins the clash.", trainer=trainer))
                self._cue(side, "victory", sound="fanfare")
                yield VICTORY_MS
            case Won():
                self._show(seen, tr("{trainer} takes the win.", trainer=trainer))
                self._cue(side, "victory", sound="defeat")
                yield VICTORY_MS
        yield FOLLOW_THROUGH_MS

    def _tell_attack(self, seen: Sides, attack: Attacked) -> Script:
        side, other, name = attack.side, OTHER[attack.side], self._name(seen, attack.side)
        is_burst, target = attack.move == "burst", seen.squad(other).front
        self._cue(
            side, attack.move if attack.damage else "miss", sound="power" if is_burst else "whoosh"
        )
        yield IMPACT_MS[attack.move]
        if not attack.damage:
            self._show(seen, tr("{creature}’s Burst misses.", creature=name))
            self._cue(other, "dodge", sound="whoosh")
            return
        target.hp, target.guarding = max(0, target.hp - attack.damage), False
        self._show(seen, tr(HITS[attack.move, attack.guarded], creature=name, damage=attack.damage))
        self._cue(other, "hit", attack.damage, "block" if attack.guarded else "hit")
        if is_burst:
            self._cue(side, "burstLands", sound=seen.squad(side).front.species.type.sound)

    def _name(self, seen: Sides, side: str) -> str:
        return self._called(side, seen.squad(side).front.species.name)

    def _called(self, side: str, name: str) -> str:
        return name if side == self._local else tr("Rival {creature}", creature=name)

    def _show(self, seen: Sides, line: str) -> None:
        for side, team in self._teams.items():
            views.show_squad(team, seen.squad(side), team.view.trainer)
        self._note(line)

    def _cue(self, side: str, cue: str, amount: int = 0, sound: str = "") -> None:
        self._teams[side].happened.emit(cue, amount)
        self._audio.play(sound, LEFT if side == self._local else RIGHT)
