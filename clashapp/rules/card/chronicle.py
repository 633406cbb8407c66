"""What the career notes of a Card Clash run. It has no last round, so beating a boss is a win."""

from collections import Counter
from collections.abc import Mapping

from clashapp.rules.card import enemies
from clashapp.rules.card.achievements import TALLIES
from clashapp.rules.card.game import Game
from clashapp.rules.career.journal import Chronicle, Stop, subjects
from clashapp.rules.replay import Verdict


def _enemy(round_number: int) -> str:
    return f"card/enemy/{enemies.enemy_type(round_number).id}"


def _stop(game: Game) -> Stop:
    return Stop(game.run.round, game.run.hp, game.run.gold_earned, subject=_enemy(game.run.round))


def _rivals(game: Game) -> dict[str, bool]:
    """A win begins the next round at once."""
    run = game.run
    beaten = {_enemy(run.round - 1): True} if run.round > run.first_round else {}
    return beaten | {_enemy(run.round): False}


def _sights(game: Game) -> list[str]:
    hero = game.hero
    cards = subjects("card", "card", [*hero.deck, *hero.storage])
    return cards + subjects("card", "item", hero.items)


def _judge(game: Game, _options: Mapping[str, str]) -> Verdict:
    run, hero = game.run, game.hero
    rounds_won = range(min(run.first_round, run.round), run.round)
    kit = subjects("card", "item", hero.equipped) + subjects("card", "card", sorted(hero.deck))
    return Verdict(
        "player" if any(map(enemies.is_boss, rounds_won)) else "enemy",
        run.round,
        {"power": hero.power(), "level": hero.level},
        parts={"first_round": rounds_won.start, "rounds_won": len(rounds_won)},
        kit=dict(Counter(kit)),
    )


CHRONICLE = Chronicle(_judge, _stop, _rivals, _sights, TALLIES)
