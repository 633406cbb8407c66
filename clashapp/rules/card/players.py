"""Computer players for Card Clash. One simulated game is a career of 20 runs from a new save."""

from collections.abc import Callable
from dataclasses import dataclass

from clashapp.rules.card import enemies, shop
from clashapp.rules.card.builds import BUILDS, STARTER, Build
from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.game import Game
from clashapp.rules.card.hero import Hero
from clashapp.rules.card.items import ITEMS
from clashapp.rules.card.shopper import Shopper
from clashapp.rules.card.tactics import best_card
from clashapp.rules.card.training import UPGRADES
from clashapp.rules.outcome import Outcome
from clashapp.rules.rng import Rng
from clashapp.rules.simulator import Simulator

RUNS = 20


def _best_boon(offer: list[str], build: Build, _rng: Rng) -> str:
    return next((boon for boon in build.boons_best_first.split() if boon in offer), offer[0])


@dataclass(frozen=True, slots=True)
class Player:
    """A computer player: how it builds its deck and plays. All use one shopping list."""

    builds: list[Build]
    # Given the places of the playable cards. None ends the turn.
    card: Callable[[Game, list[int], Rng], int | None] = best_card
    boon: Callable[[list[str], Build, Rng], str] = _best_boon


PLAYERS = {
    "good": Player(list(BUILDS.values())),
    "random": Player(
        list(BUILDS.values()),
        lambda _game, playable, rng: rng.pick(playable),
        lambda offer, _build, rng: rng.pick(offer),
    ),
    **{name: Player([build]) for name, build in BUILDS.items()},
    "starter": Player([STARTER]),
}


def play_round(game: Game, player: str, rng: Rng) -> int:
    """Plays until the round is won or lost, and gives the number of turns."""
    run, number, turns = game.run, game.run.round, 1
    while run.round == number and not run.is_over:
        turns = run.turn
        playable = [i for i, card in enumerate(run.hand) if CARDS[card].cost <= run.energy]
        choice = PLAYERS[player].card(game, playable, rng) if playable else None
        if choice is None:
            game.end_turn()
        else:
            game.play(choice)
    return turns


def share_owned(hero: Hero) -> float:
    """How much of all upgrade, gear and pet levels the hero has."""
    levels = sum(hero.upgrades.values()) + sum(hero.items.values())
    most = sum(u.highest_level for u in UPGRADES.values())
    return levels / (most + sum(item.highest_level for item in ITEMS.values()))


def career(player: str, seed: int) -> tuple[Game, Outcome]:
    game, rng = Game.start(seed), Rng.seeded(seed, "player")
    shopper, turns, deaths = Shopper(game, PLAYERS[player].builds), [], []
    first_fights = 0
    for _ in range(RUNS):
        shopper.rethink()
        game.new_run(game.hero.starts()[-1])
        while not game.run.is_over:
            while offer := game.run.offer:
                shop.take_boon(game, PLAYERS[player].boon(offer, shopper.build, rng))
            turns.append(play_round(game, player, rng))
            shopper.visit()
        deaths.append(game.run.round)
        first_fights = first_fights or len(turns)
    past_boss = [number for number, death in enumerate(deaths, 1) if death > enemies.BOSS_EVERY]
    figures = {
        "first_pack_wins": shopper.first_pack_wins,
        "first_death_round": deaths[0],
        "first_boss_run": past_boss[0] if past_boss else RUNS + 1,
        "one_turn_share": turns[first_fights:].count(1) / len(turns[first_fights:]),
        "best_round": max(deaths),
        "share_owned": share_owned(game.hero),
    }
    return game, Outcome(None, sum(turns) / len(turns), game.hero.power(), figures)


def simulate(player: str, seed: int, _level: int) -> Outcome:
    return career(player, seed)[1]


SIMULATOR = Simulator(PLAYERS, simulate)
