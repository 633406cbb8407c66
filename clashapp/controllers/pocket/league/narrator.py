"""Tells a League round. What any Pocket Clash round can hold is left to the game's own narrator."""

from clashapp.controllers.pocket.narrator import FOLLOW_THROUGH_MS, IMPACT_MS, VICTORY_MS, Narrator
from clashapp.controllers.timeline import Script
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.battle import ENEMY, OTHER
from clashapp.rules.pocket.league.battle import LeagueBattle
from clashapp.rules.pocket.league.contents import LeagueCatalogue
from clashapp.rules.pocket.league.creature import LEARNED
from clashapp.rules.pocket.league.damage import STRONG, WEAK
from clashapp.rules.pocket.league.events import (
    Afflicted,
    Change,
    Changed,
    Events,
    Evolved,
    HpChanged,
    Parted,
    Received,
    Struck,
    Used,
)
from clashapp.rules.pocket.league.round import BIG_MOVES, OVERTIME
from clashapp.rules.pocket.league.side import SNARE
from clashapp.text import sentences, tr

SHIFT_MS = 300
MOVE_NAMES = {"strike": phrase("Strike"), "burst": phrase("Burst"), "counter": phrase("Counter")}
EDGES = {STRONG: ("strong", phrase("A strong hit!")), WEAK: ("weak", phrase("A weak hit."))}
# The causes that are no row.
CAUSES = {OVERTIME: phrase("Overtime"), SNARE: phrase("Brambles")}
# Each change's line, and its cue.
CHANGES = {
    Change.BOOSTED: (phrase("{cause}: {creature} grows stronger."), "boost"),
    Change.SHIELDED: (phrase("{cause}: {creature} is shielded."), "guard"),
    Change.SNARED: (phrase("{cause}: thorns surround {creature}."), "snare"),
    Change.RECHARGED: (phrase("{cause}: {creature} can Burst again."), "boost"),
    Change.JAMMED: (phrase("{cause}: {creature} must recharge its Burst."), "drowsy"),
    Change.ENDURED: (phrase("{cause}: {creature} hangs on!"), "boost"),
    Change.INSPIRED: (phrase("{cause}: {creature} has its signature move back."), "boost"),
}


def _name_of(catalogue: LeagueCatalogue, cause: str) -> str:
    return tr(CAUSES.get(cause) or catalogue.causes[cause].name)


def _move(seen: LeagueBattle, side: str, move: str) -> str:
    technique = seen.squad(side).front.technique(move)
    return tr(technique.name if technique else MOVE_NAMES[move])


class LeagueNarrator(Narrator):
    _is_wild = False

    def tell_round(self, seen: LeagueBattle, events: Events) -> Script:
        self._is_wild, catalogue = seen.is_wild, seen.player.front.catalogue
        for event in events:
            match event:
                case Struck():
                    yield from self._tell_blow(seen, event)
                case HpChanged():
                    yield from self._tell_hp_change(seen, event)
                case Used(side, move):
                    facts = {"creature": self._name(seen, side), "move": _move(seen, side, move)}
                    self._show(seen, tr("{creature} uses {move}.", **facts))
                    yield SHIFT_MS
                case Afflicted(side, key):
                    ailment = catalogue.ailments[key]
                    self._show(seen, tr(ailment.report, creature=self._name(seen, side)))
                    self._cue(side, key, sound=ailment.sound)
                    yield FOLLOW_THROUGH_MS
                case Changed(side, change, cause):
                    (line, cue), name = CHANGES[change], _name_of(catalogue, cause)
                    self._show(seen, tr(line, cause=name, creature=self._name(seen, side)))
                    self._cue(side, cue, sound="reveal")
                    yield SHIFT_MS
                case Parted(is_won_over):
                    yield from self._tell_parting(seen, is_won_over)
                case Received() | Evolved():
                    pass
                case _:
                    yield from self._tell(seen, event)

    def _called(self, side: str, name: str) -> str:
        is_wild = self._is_wild and side == ENEMY
        return tr("Wild {creature}", creature=name) if is_wild else super()._called(side, name)

    def _tell_parting(self, seen: LeagueBattle, is_won_over: bool) -> Script:
        name = self._name(seen, ENEMY)
        if is_won_over:
            self._show(seen, tr("{creature} is recruited!", creature=name))
            self._cue(ENEMY, "victory", sound="treasure")
        elif seen.enemy.front.hp:
            self._show(seen, tr("{creature} runs off.", creature=name))
            self._cue(ENEMY, "switchOut", sound="whoosh")
        yield VICTORY_MS

    def _tell_blow(self, seen: LeagueBattle, blow: Struck) -> Script:
        side, other, is_big = blow.side, OTHER[blow.side], blow.move in BIG_MOVES
        attacker, target = seen.squad(side).front, seen.squad(other).front
        technique = attacker.technique(blow.move)
        element = (technique and technique.type) or attacker.species.type
        facts = {"creature": self._name(seen, side), "move": _move(seen, side, blow.move)}
        cue = "strike" if blow.move in LEARNED else blow.move
        self._cue(side, cue, sound="power" if is_big else "whoosh")
        yield IMPACT_MS["burst" if is_big else "strike"]
        if blow.damage:
            pierced = tr("It ignores the guard.") if target.guarding and not blow.guarded else ""
            target.hp, target.guarding = max(0, target.hp - blow.damage), False
            if blow.guarded:
                line = phrase("{creature}’s {move} hits for {damage} through the guard.")
            else:
                line = phrase("{creature}’s {move} hits for {damage}.")
            cue, remark = EDGES.get(blow.edge, ("", ""))
            told = tr(line, **facts, damage=blow.damage), pierced, remark and tr(remark)
            self._show(seen, sentences(*told))
            self._cue(other, "hit", blow.damage, "block" if blow.guarded else "hit")
            if cue:
                self._teams[other].happened.emit(cue, 0)
            if is_big:
                self._cue(side, "burstLands", sound=element.sound)
            elif technique:
                self._cue(other, element.id, sound=element.sound)
        else:
            self._show(seen, tr("{creature}’s {move} is dodged.", **facts))
            self._cue(other, "dodge", sound="whoosh")
        yield FOLLOW_THROUGH_MS

    def _tell_hp_change(self, seen: LeagueBattle, shift: HpChanged) -> Script:
        squad, amount = seen.squad(shift.side), abs(shift.amount)
        creature = squad.team[shift.slot]
        creature.hp += shift.amount
        name = self._called(shift.side, creature.species.name)
        if shift.amount > 0:
            line = phrase("{cause}: {creature} regains {amount} HP.")
        else:
            line = phrase("{cause}: {creature} loses {amount} HP.")
        cause = _name_of(creature.catalogue, shift.cause)
        self._show(seen, tr(line, cause=cause, creature=name, amount=amount))
        if creature is squad.front:
            cue, sound = ("regain", "heal") if shift.amount > 0 else ("hit", "hurt")
            self._cue(shift.side, cue, amount, sound)
        yield SHIFT_MS
