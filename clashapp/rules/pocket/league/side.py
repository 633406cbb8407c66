"""One side while a round is played: all that a move, a trait or an item can do to it."""

from dataclasses import dataclass

from clashapp.rules.pocket.battle import ENEMY, PLAYER, Move
from clashapp.rules.pocket.events import Braced, Fainted, Switched
from clashapp.rules.pocket.league.creature import LeagueCreature
from clashapp.rules.pocket.league.events import Afflicted, Change, Changed, Events, HpChanged
from clashapp.rules.pocket.league.party import Party
from clashapp.rules.pocket.league.rows import Ailment, Effect, Moment, Quirk, Technique

SNARE = "snare"


@dataclass(slots=True)
class Blow:
    # An action, or "counter".
    move: str
    technique: Technique | None
    is_guarded: bool = False
    dealt: int = 0


class Side:
    __slots__ = "events", "front", "is_hit", "move", "name", "party", "rival", "technique"
    rival: "Side"

    def __init__(self, name: str, party: Party, move: Move, events: Events) -> None:
        self.name, self.party, self.events = name, party, events
        self.front: LeagueCreature = party.team[party.active]
        # What it has chosen for this round, and whether it has been hit in it.
        self.move, self.technique, self.is_hit = move, self.front.technique(move), False

    def has(self, quirk: Quirk) -> bool:
        """By its trait, its item, or this round's move."""
        return quirk in self.front.powers.quirks or bool(
            self.technique and quirk in self.technique.quirks
        )

    def fire(self, moment: Moment, blow: Blow | None = None) -> None:
        for hook, effect in self.front.powers.hooks[moment]:
            hook(self, effect, blow)

    def change_hp(self, amount: int, cause: str, slot: int | None = None) -> None:
        """Of its front creature, unless a slot is given. The fainted stay so."""
        slot = self.party.active if slot is None else slot
        creature = self.party.team[slot]
        if creature.hp and (amount := max(-creature.hp, min(amount, creature.wounds))):
            creature.hp += amount
            self.events.append(HpChanged(self.name, slot, amount, cause))
            if not creature.hp:
                self.events.append(Fainted(self.name))

    def graze(self, percent: int, cause: str, slot: int | None = None) -> None:
        """Takes a share of a creature's maximum HP, but never the last."""
        creature = self.front if slot is None else self.party.team[slot]
        self.change_hp(-min(creature.hp - 1, creature.share(percent)), cause, slot)

    def afflict(self, ailment: Ailment | None) -> None:
        if ailment and self.front.hp and Quirk.IMMUNE not in self.front.powers.quirks:
            self.front.ailment, self.front.ailment_rounds = ailment.id, ailment.rounds
            self.events.append(Afflicted(self.name, ailment.id))

    def tell(self, change: Change, cause: Effect) -> None:
        self.events.append(Changed(self.name, change, cause.id))

    def brace(self) -> None:
        self.front.guarding = True
        self.events.append(Braced(self.name))

    def switch_to(self, slot: int) -> None:
        """The newcomer does not make the move that was chosen for the one that leaves."""
        leaver = self.front
        if leaver.hp:
            self.fire(Moment.LEAVES)
            leaver.cure()
        leaver.boost, leaver.shields, leaver.has_acted, leaver.guarding = 0, 0, False, False
        self.party.active, self.front, self.technique = slot, self.party.team[slot], None
        self.events.append(Switched(self.name, slot, after_faint=not leaver.hp))
        if self.party.snare:
            self.graze(self.party.snare, SNARE)
        if leaver.hp:
            self.fire(Moment.ENTERS)


def facing(
    player: Party, enemy: Party, events: Events, moves: tuple[Move, Move] = ("", "")
) -> tuple[Side, Side]:
    mine, theirs = Side(PLAYER, player, moves[0], events), Side(ENEMY, enemy, moves[1], events)
    mine.rival, theirs.rival = theirs, mine
    return mine, theirs
