"""Tells a League round. What any Pocket Clash round can hold is left to the game's own narrator."""

from clashapp.controllers.pocket.narrator import FOLLOW_THROUGH_MS, IMPACT_MS, Narrator
from clashapp.controllers.timeline import Script
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.battle import OTHER
from clashapp.rules.pocket.league.battle import BIG_MOVES, Events, LeagueBattle
from clashapp.rules.pocket.league.damage import STRONG, WEAK
from clashapp.rules.pocket.league.events import Afflicted, HpChanged, Struck
from clashapp.text import sentences, tr

SHIFT_MS = 300
MOVE_NAMES = {"strike": phrase("Strike"), "burst": phrase("Burst"), "counter": phrase("Counter")}
EDGES = {STRONG: ("strong", phrase("A strong hit!")), WEAK: ("weak", phrase("A weak hit."))}
AFFLICTIONS = {
    "burn": (phrase("{creature} is burned."), "fire"),
    "drowsy": (phrase("{creature} grows drowsy."), "poison"),
}
SHIFTS = {
    "retreat": phrase("{creature} regains {amount} HP as it leaves."),
    "feast": phrase("{creature} feasts, and regains {amount} HP."),
    "regrowth": phrase("{creature} regrows {amount} HP."),
    "drain": phrase("{creature} drains {amount} HP."),
    "shower": phrase("The rain restores {amount} HP to {creature}."),
    "thorns": phrase("The hot shell costs {creature} {amount} HP."),
    "splash": phrase("Falling rocks cost {creature} {amount} HP."),
    "harm": phrase("The burn costs {creature} {amount} HP."),
    "overtime": phrase("{creature} tires, and loses {amount} HP."),
}


class LeagueNarrator(Narrator):
    def tell_round(self, seen: LeagueBattle, events: Events) -> Script:
        for event in events:
            match event:
                case Struck():
                    yield from self._tell_blow(seen, event)
                case HpChanged():
                    yield from self._tell_hp_change(seen, event)
                case Afflicted(side, ailment):
                    line, sound = AFFLICTIONS[ailment]
                    self._show(seen, tr(line, creature=self._name(seen, side)))
                    self._cue(side, ailment, sound=sound)
                    yield FOLLOW_THROUGH_MS
                case _:
                    yield from self._tell(seen, event)

    def _tell_blow(self, seen: LeagueBattle, blow: Struck) -> Script:
        side, other, is_big = blow.side, OTHER[blow.side], blow.move in BIG_MOVES
        attacker, target = seen.squad(side).front, seen.squad(other).front
        move = tr(MOVE_NAMES.get(blow.move, attacker.signature.name))
        facts = {"creature": self._name(seen, side), "move": move}
        self._cue(side, blow.move, sound="power" if is_big else "whoosh")
        yield IMPACT_MS["burst" if is_big else "strike"]
        if blow.damage:
            target.hp, target.guarding = max(0, target.hp - blow.damage), False
            if blow.guarded:
                line = phrase("{creature}’s {move} hits for {damage} through the guard.")
            else:
                line = phrase("{creature}’s {move} hits for {damage}.")
            cue, remark = EDGES.get(blow.edge, ("", ""))
            self._show(
                seen, sentences(tr(line, **facts, damage=blow.damage), remark and tr(remark))
            )
            self._cue(other, "hit", blow.damage, "block" if blow.guarded else "hit")
            if cue:
                self._teams[other].happened.emit(cue, 0)
            if is_big:
                self._cue(side, "burstLands", sound=attacker.species.type.sound)
        else:
            self._show(seen, tr("{creature}’s {move} finds only mist.", **facts))
            self._cue(other, "dodge", sound="whoosh")
        yield FOLLOW_THROUGH_MS

    def _tell_hp_change(self, seen: LeagueBattle, shift: HpChanged) -> Script:
        squad, amount = seen.squad(shift.side), abs(shift.amount)
        creature = squad.team[shift.slot]
        creature.hp += shift.amount
        name = self._called(shift.side, creature.species.name)
        self._show(seen, tr(SHIFTS[shift.cause], creature=name, amount=amount))
        if creature is squad.front:
            cue, sound = ("regain", "heal") if shift.amount > 0 else ("hit", "hurt")
            self._cue(shift.side, cue, amount, sound)
        yield SHIFT_MS
