"""One League battle: rounds of two hidden choices, and the replacement of a fainted creature."""

from dataclasses import dataclass

from clashapp.rules.checks import allow, require, require_range
from clashapp.rules.pocket.battle import ENEMY, OTHER, PLAYER, SIDES, Move, Refusal
from clashapp.rules.pocket.events import Won
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.events import Events, Parted
from clashapp.rules.pocket.league.party import Party
from clashapp.rules.pocket.league.round import play_round
from clashapp.rules.pocket.league.side import Side, facing
from clashapp.rules.rng import Rng

# A wild creature that is not won over by then leaves.
WILD_ROUNDS = 5


@dataclass(slots=True)
class LeagueBattle:
    player: Party
    enemy: Party
    rng: Rng
    round: int = 1
    winner: str | None = None
    # The version of the rules that the run began under.
    rules: int = 1
    # The player wins by leaving the creature low on HP, and loses if anyone faints.
    is_wild: bool = False

    def __post_init__(self) -> None:
        for creature in self.player.team + self.enemy.team:
            creature.look_up(CATALOGUES[self.rules])
        require_range("round", self.round, 1, 1_000_000)
        require(self.winner in (None, *SIDES), "unknown winner")
        if not self.winner and not (self.player.front.hp and self.enemy.front.hp):
            self._settle(*facing(self.player, self.enemy, []))
        require(not self.winner or self.player.left > 0 or self.winner == ENEMY, "nobody is left")

    def squad(self, side: str) -> Party:
        return self.player if side == PLAYER else self.enemy

    @property
    def awaits_replacement(self) -> bool:
        return not self.winner and not self.player.front.hp

    def clone(self, rng: Rng) -> "LeagueBattle":
        """A copy to try a round on."""
        new = object.__new__(LeagueBattle)
        new.player, new.enemy, new.rng = self.player.clone(), self.enemy.clone(), rng
        new.round, new.winner, new.rules, new.is_wild = self.round, None, self.rules, self.is_wild
        return new

    def check(self, side: str, move: Move) -> None:
        allow(not self.winner, Refusal.BATTLE_IS_OVER)
        allow(move in self.squad(side).moves(), Refusal.NO_SUCH_MOVE)

    def replace(self, slot: int) -> Events:
        """The player chooses who follows a fainted creature. It costs no round."""
        allow(self.awaits_replacement, Refusal.NO_SUCH_MOVE)
        self.check(PLAYER, slot)
        mine, _ = facing(self.player, self.enemy, [])
        mine.switch_to(slot)
        return mine.events

    def play_round(self, player_move: Move, enemy_move: Move) -> Events:
        allow(not self.awaits_replacement, Refusal.NO_SUCH_MOVE)
        self.check(PLAYER, player_move)
        self.check(ENEMY, enemy_move)
        return self.resolve(player_move, enemy_move)

    def resolve(self, player_move: Move, enemy_move: Move) -> Events:
        """Plays a round whose moves are known to be legal."""
        mine, theirs = facing(self.player, self.enemy, [], (player_move, enemy_move))
        play_round(mine, theirs, self.round, self.rng)
        self._settle(mine, theirs)
        self.round += not self.winner
        return mine.events

    def _settle(self, mine: Side, theirs: Side) -> None:
        """Ends the battle, or replaces the fainted. The player chooses, unless only one is left."""
        fallen = [side for side in (mine, theirs) if not side.front.hp]
        if self.is_wild:
            is_won_over = not fallen and theirs.front.is_low
            if is_won_over or fallen or self.round >= WILD_ROUNDS:
                self.winner = PLAYER if is_won_over else ENEMY
                mine.events.append(Parted(is_won_over))
            return
        for side in fallen:
            if not side.party.left:
                self.winner = OTHER[side.name]
                side.events.append(Won(self.winner))
                return
        for side in reversed(fallen):
            if side is theirs or side.party.left == 1:
                side.switch_to(side.party.bench()[0])
