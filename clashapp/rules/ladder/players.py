"""Computer players for Arcane Ladder, for `clash-arcade sim` and the tests."""

from collections.abc import Callable
from itertools import permutations

from clashapp.rules.ladder.content import CARDS, Card
from clashapp.rules.ladder.events import Event
from clashapp.rules.ladder.run import Phase, Run
from clashapp.rules.luck import Luck
from clashapp.rules.outcome import Outcome

# A player gives the index of a card in hand or, between battles, of an offer.
Player = Callable[[Run, Luck], int]

UPGRADES_BEST_FIRST = ("damage", "block", "fury", "venom", "max_hp", "drain", "focus", "barrier")


def random_player(run: Run, whim: Luck) -> int:
    if run.offers:
        return whim.below(len(run.offers))
    return whim.pick([i for i, card in enumerate(run.hand) if CARDS[card].cost <= run.energy])


def good_player(run: Run, _whim: Luck) -> int:
    """Plays the first card of the best order for this turn. It never looks at the draw pile."""
    if run.offers:
        return run.offers.index(min(run.offers, key=UPGRADES_BEST_FIRST.index))
    hand = [CARDS[card] for card in run.hand]
    orders = (order for order in permutations(hand) if order[0].cost <= run.energy)
    return hand.index(max(orders, key=lambda order: _worth(run, order))[0])


def _worth(run: Run, order: tuple[Card, ...]) -> float:
    energy, attack, block = run.energy, run.enemy.attack, run.block
    damage = strength = healed = drawn = 0
    for card in order:
        if energy == 0 or card.cost > energy:
            continue
        energy -= card.cost
        damage += run.damage_of(card) + strength if card.damage else 0
        strength += card.strength
        block += run.block_of(card)
        attack = max(1, attack - card.weaken)
        healed += min(card.heal, run.max_hp - run.hp)
        drawn += card.draw
    if damage >= run.enemy.hp:
        return 1000 + healed
    wounds = max(0, attack - block)
    lasting = 2 * (strength + run.enemy.attack - attack) + drawn
    return damage + lasting + 1.5 * (healed - wounds) - 500 * (wounds >= run.hp + healed)


PLAYERS: dict[str, Player] = {"random": random_player, "good": good_player}


def take_step(run: Run, player: Player, whim: Luck) -> list[Event]:
    """Issues the one command that the run is waiting for."""
    match run.phase:
        case Phase.ENEMY_TURN:
            return run.end_turn()
        case Phase.UPGRADE:
            return run.choose_upgrade(player(run, whim))
        case _:
            return run.play(player(run, whim))


def simulate(player: str, seed: int) -> Outcome:
    run, whim = Run.start(seed), Luck.seeded(seed, "player")
    while not run.is_over:
        take_step(run, PLAYERS[player], whim)
    return Outcome(run.phase is Phase.WON, run.turns, run.score)
