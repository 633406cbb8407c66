"""One League battle: rounds of two hidden choices, and the replacement of a fainted creature."""

from dataclasses import dataclass

from clashapp.rules.checks import allow, require, require_range
from clashapp.rules.pocket.battle import ENEMY, OTHER, PLAYER, SIDES, Move, Refusal, initiative
from clashapp.rules.pocket.events import Braced, Fainted, Healed, Switched, Won
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.damage import edge_of, rolls
from clashapp.rules.pocket.league.events import Afflicted, HpChanged, LeagueEvent, Struck
from clashapp.rules.pocket.league.party import RECHARGE_ROUNDS, Party
from clashapp.rules.rng import Rng

# A guard answers these with a counter.
BIG_MOVES = ("burst", "signature")
# From this round on both front creatures tire, more with each round, so that every battle ends.
OVERTIME_ROUND, OVERTIME_PERCENT = 26, 3

Events = list[LeagueEvent]


@dataclass(slots=True)
class LeagueBattle:
    player: Party
    enemy: Party
    rng: Rng
    round: int = 1
    winner: str | None = None
    # The version of the rules that the run began under.
    rules: int = 1

    def __post_init__(self) -> None:
        for creature in self.player.team + self.enemy.team:
            creature.look_up(CATALOGUES[self.rules])
        require_range("round", self.round, 1, 1_000_000)
        require(self.winner in (None, *SIDES), "unknown winner")
        if not self.winner:
            self._settle([])
        require(not self.winner or self.player.left > 0 or self.winner == ENEMY, "nobody is left")

    def squad(self, side: str) -> Party:
        return self.player if side == PLAYER else self.enemy

    @property
    def awaits_replacement(self) -> bool:
        return not self.winner and not self.player.front.hp

    def clone(self, rng: Rng) -> "LeagueBattle":
        """A copy to try a round on."""
        clone = object.__new__(LeagueBattle)
        clone.player, clone.enemy = self.player.clone(), self.enemy.clone()
        clone.rng, clone.round, clone.winner, clone.rules = rng, self.round, None, self.rules
        return clone

    def check(self, side: str, move: Move) -> None:
        allow(not self.winner, Refusal.BATTLE_IS_OVER)
        allow(move in self.squad(side).moves(), Refusal.NO_SUCH_MOVE)

    def replace(self, slot: int) -> Events:
        """The player chooses who follows a fainted creature. It costs no round."""
        allow(self.awaits_replacement, Refusal.NO_SUCH_MOVE)
        self.check(PLAYER, slot)
        self.player.active = slot
        return [Switched(PLAYER, slot, after_faint=True)]

    def play_round(self, player_move: Move, enemy_move: Move) -> Events:
        allow(not self.awaits_replacement, Refusal.NO_SUCH_MOVE)
        self.check(PLAYER, player_move)
        self.check(ENEMY, enemy_move)
        return self.resolve({PLAYER: player_move, ENEMY: enemy_move})

    def resolve(self, moves: dict[str, Move]) -> Events:
        """Plays a round whose moves are known to be legal."""
        events: Events = []
        charging = [c for c in (*self.player.team, *self.enemy.team) if c.recharge]
        for side in self._order(moves):
            if self.player.front.hp and self.enemy.front.hp:
                self._act(side, moves, events)
        for creature in charging:
            creature.recharge -= 1
        for side, move in moves.items():
            squad = self.squad(side)
            squad.last_move = move if isinstance(move, str) else "switch"
            squad.front.guarding = False
            if squad.front.hp and self.squad(OTHER[side]).left:
                self._end_round(side, events)
        self._settle(events)
        self.round += not self.winner
        return events

    def _order(self, moves: dict[str, Move]) -> tuple[str, str]:
        mine, theirs = (
            self._initiative(PLAYER, moves[PLAYER]),
            self._initiative(ENEMY, moves[ENEMY]),
        )
        player_first = self.rng.percent(50) if mine == theirs else mine > theirs
        return (PLAYER, ENEMY) if player_first else (ENEMY, PLAYER)

    def _initiative(self, side: str, move: Move) -> tuple[int, bool, int]:
        front, is_signature = self.squad(side).front, move == "signature"
        priority, speed = initiative(front.species, "strike" if is_signature else move)
        return priority, is_signature and front.signature.goes_first, speed

    def _act(self, side: str, moves: dict[str, Move], events: Events) -> None:
        squad, move = self.squad(side), moves[side]
        creature = squad.front
        if isinstance(move, int):
            self._change_hp(
                side, squad.active, creature.share(creature.trait.retreat), "retreat", events
            )
            creature.cure()
            squad.active = move
            events.append(Switched(side, move, after_faint=False))
        elif move == "guard":
            creature.guarding = True
            events.append(Braced(side))
        elif move == "heal":
            amount = min(creature.species.heal, creature.wounds)
            creature.hp, squad.heals = creature.hp + amount, squad.heals - 1
            creature.cure()
            events.append(Healed(side, amount))
        else:
            if move == "burst":
                creature.recharge = RECHARGE_ROUNDS
            creature.has_signature &= move != "signature"
            if moves[OTHER[side]] == "signature" and self.squad(OTHER[side]).front.signature.evades:
                events.append(Struck(side, move, 0, guarded=False, edge=0))
            else:
                self._attack(side, move, events)

    def _attack(self, side: str, move: str, events: Events) -> None:
        other, squad = OTHER[side], self.squad(side)
        attacker, target = squad.front, self.squad(other).front
        guarded, target.guarding = target.guarding and not attacker.trait.pierces, False
        damage = self.rng.pick(rolls(attacker, target, move))
        damage = (damage + 1) // 2 if guarded else damage
        events.append(Struck(side, move, damage, guarded, edge_of(attacker, target, move)))
        dealt = min(damage, target.hp)
        target.hp -= dealt
        if not target.hp:
            events.append(Fainted(other))
            self._change_hp(
                side, squad.active, attacker.share(attacker.trait.feast), "feast", events
            )
        if move == "signature":
            self._follow_signature(side, dealt, guarded, events)
        if target.hp and move == "strike" and target.trait.thorns:
            self._change_hp(
                side, squad.active, -attacker.share(target.trait.thorns), "thorns", events
            )
        if target.hp and guarded and move in BIG_MOVES:
            self._attack(other, "counter", events)

    def _follow_signature(self, side: str, dealt: int, guarded: bool, events: Events) -> None:
        squad, rivals = self.squad(side), self.squad(OTHER[side])
        signature, target = squad.front.signature, rivals.front
        if (ailment := signature.inflicts) and target.hp and not guarded:
            target.ailment, target.ailment_rounds = ailment.id, ailment.rounds
            events.append(Afflicted(OTHER[side], ailment.id))
        self._change_hp(side, squad.active, dealt * signature.drain // 100, "drain", events)
        for slot in rivals.bench() if signature.splash else ():
            waiting = rivals.team[slot]
            harm = min(waiting.hp - 1, waiting.share(signature.splash))
            self._change_hp(OTHER[side], slot, -harm, "splash", events)
        for slot in (squad.active, *squad.bench()) if signature.shower else ():
            self._change_hp(side, slot, squad.team[slot].share(signature.shower), "shower", events)

    def _end_round(self, side: str, events: Events) -> None:
        squad = self.squad(side)
        creature, slot = squad.front, squad.active
        if creature.trait.regrowth:
            self._change_hp(side, slot, creature.share(creature.trait.regrowth), "regrowth", events)
        if creature.ailment:
            harm = creature.catalogue.ailments[creature.ailment].harm
            self._change_hp(side, slot, -creature.share(harm), "harm", events)
            creature.ailment_rounds -= 1
            if not creature.ailment_rounds:
                creature.cure()
        if self.round >= OVERTIME_ROUND:
            percent = OVERTIME_PERCENT * (self.round - OVERTIME_ROUND + 1)
            self._change_hp(side, slot, -creature.share(percent), "overtime", events)

    def _change_hp(self, side: str, slot: int, amount: int, cause: str, events: Events) -> None:
        creature = self.squad(side).team[slot]
        if amount and (amount := max(-creature.hp, min(amount, creature.wounds))):
            creature.hp += amount
            events.append(HpChanged(side, slot, amount, cause))
            if not creature.hp:
                events.append(Fainted(side))

    def _settle(self, events: Events) -> None:
        """Ends the battle, or replaces the fainted. The player chooses, unless only one is left."""
        fallen = [side for side in SIDES if not self.squad(side).front.hp]
        for side in fallen:
            if not self.squad(side).left:
                self.winner = OTHER[side]
                events.append(Won(self.winner))
                return
        for side in reversed(fallen):
            squad = self.squad(side)
            if side == ENEMY or squad.left == 1:
                squad.active = squad.bench()[0]
                events.append(Switched(side, squad.active, after_faint=True))
