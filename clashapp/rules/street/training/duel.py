"""A fight that never ends, the dummy in it, and frame advantage."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from clashapp.rules.catalogue import table
from clashapp.rules.fight.body import FULL_METER
from clashapp.rules.fight.bot import Looper
from clashapp.rules.fight.duel import ROUND_TICKS, Duel
from clashapp.rules.fight.events import Event
from clashapp.rules.fight.inputs import JUMP, KICK, THROW, toward
from clashapp.rules.phrases import phrase
from clashapp.rules.rng import Rng
from clashapp.rules.street.tournament.cpu import TournamentCpu
from clashapp.rules.street.tournament.duel import LEAST_GAP, TournamentDuel
from clashapp.rules.street.tournament.players import NORMAL

Dummy = Callable[[TournamentDuel], int]
# The ticks between two attacks of a lesson's dummy.
ATTACK_INTERVAL = 100
LONGEST_RECOVERY, WARY_TICKS, LONGEST_RECORDING = 300, 30, 600
PLAYBACK = "playback"


@dataclass(slots=True)
class TrainingDuel(TournamentDuel):
    """Health comes back after each combo, and the player's special and super after each use."""

    def tick(self, inputs: tuple[int, int]) -> list[Event]:
        self.countdown, self.ticks_left = 0, ROUND_TICKS
        for body in self.fighters:
            if not (body.stun or body.frozen):
                body.health = body.character.health
        if self.fighters[0].is_free and not (self.projectiles or self.fighters[1].combo):
            self.fighters[0].meter, self.fighters[0].cooldowns = FULL_METER, {}
        return TournamentDuel.tick(self, inputs)

    def _is_decided(self) -> bool:
        return False


def advantage(duel: Duel) -> int:
    """How many ticks before the dummy the player can act again, if neither presses anything."""
    future, lead = duel.clone(), 0
    for body in future.fighters:
        body.buffer_ticks = 0
    for _ in range(LONGEST_RECOVERY):
        future.tick((0, 0))
        player, dummy = (body.is_free and not body.y for body in future.fighters)
        if player and dummy:
            break
        lead += (player - dummy) * (not future.is_frozen)
    return lead


def _block(duel: TournamentDuel) -> int:
    """It holds back only under attack, so that it does not walk away."""
    player, dummy = duel.fighters
    return toward(-dummy.facing) if player.move or duel.projectiles else 0


def _after_a_hit(_rng: Rng) -> Dummy:
    """It takes one hit, and blocks all that follows. So only a true combo goes on hitting."""
    wary = 0

    def act(duel: TournamentDuel) -> int:
        nonlocal wary
        wary = WARY_TICKS if duel.fighters[1].stun or duel.fighters[1].frozen else max(0, wary - 1)
        return _block(duel) if wary else 0

    return act


def playing_back(inputs: list[int]) -> Dummy:
    """Repeats a recording, in which RIGHT is forward."""
    return Looper[TournamentDuel]([(bits, 1) for bits in inputs or [0]], 1, Rng(0))


def _at_intervals(reach: int, bits: int) -> Dummy:
    def act(duel: TournamentDuel) -> int:
        player, dummy = duel.fighters
        gap, forward = abs(player.x - dummy.x), toward(dummy.facing)
        if dummy.y:
            return KICK * (dummy.vy == -10)
        if bits == JUMP and gap < reach - 40 and duel.age % ATTACK_INTERVAL:
            return toward(-dummy.facing)
        if gap > reach:
            return forward
        return 0 if duel.age % ATTACK_INTERVAL else bits | forward

    return act


@dataclass(frozen=True, slots=True)
class Habit:
    id: str
    make_dummy: Callable[[Rng], Dummy]
    # The player can choose a habit that has a name. The others are for lessons.
    name: str = ""


HABITS = table(
    Habit("stand", lambda _: lambda _duel: 0, phrase("Stand")),
    Habit("jump", lambda _: lambda _duel: JUMP, phrase("Jump")),
    Habit("block", lambda _: _block, phrase("Block")),
    Habit("after_hit", _after_a_hit, phrase("Block after a hit")),
    Habit(PLAYBACK, lambda _: playing_back([]), phrase("Play back")),
    Habit("fight", partial(TournamentCpu, NORMAL, 1), phrase("Fight back")),
    Habit("kick", lambda _: _at_intervals(104, KICK)),
    Habit("throw", lambda _: _at_intervals(LEAST_GAP + 2, THROW)),
    Habit("leap", lambda _: _at_intervals(250, JUMP)),
)
CHOOSABLE_HABITS = [key for key, habit in HABITS.items() if habit.name]
