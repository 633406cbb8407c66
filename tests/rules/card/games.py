from dataclasses import replace

from clashapp.rules.card.game import Game
from clashapp.rules.card.hero import Hero
from clashapp.rules.card.run import Enemy
from clashapp.rules.rng import Rng


def a_game(*hand, enemy=None, run=None, **hero):
    """Round 1, whose enemy attacks for 7, but with 100 HP."""
    game = Game.start(1, Hero(Rng(0), **hero))
    game.run = replace(game.run, hand=list(hand), enemy=enemy or Enemy(100), **(run or {}))
    return game
