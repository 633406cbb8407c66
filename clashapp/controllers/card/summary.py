"""What a run came to, and the next thing to aim for."""

from typing import Any

from clashapp.rules.card import boons, enemies
from clashapp.rules.card.cards import CARDS, HIGHEST_CARD_LEVEL
from clashapp.rules.card.events import RoundWon
from clashapp.rules.card.game import Game
from clashapp.rules.card.packs import PACKS
from clashapp.text import number, tr

STARTS_SHOWN = 3


def _aims(game: Game) -> list[str]:
    """The player's next goals, the nearest first."""
    hero, aims = game.hero, []
    if hero.skill_points:
        aims.append(tr("Spend your {n} skill points.", "", hero.skill_points))
    for key, stored in hero.storage.items():
        if stored and hero.copies(key) >= 2 and hero.card_level(key) < HIGHEST_CARD_LEVEL:
            aims.append(tr("Merge your spare {card}.", card=tr(CARDS[key].name)))
            break
    if packs := [pack for pack in PACKS.values() if pack.price <= hero.gold]:
        best = max(packs, key=lambda pack: pack.price)
        aims.append(tr("You can afford this: {pack}.", pack=tr(best.name)))
    if card := next((card for card in CARDS.values() if card.unlock_wins > hero.wins), None):
        more = card.unlock_wins - hero.wins
        aims.append(tr("{n} more wins unlock {card}.", "", more, card=tr(card.name)))
    return [*aims[:2], _next_boss(hero.starts()[-1])]


def _next_boss(first_round: int) -> str:
    boss = -(-first_round // enemies.BOSS_EVERY) * enemies.BOSS_EVERY
    name = tr(enemies.enemy_type(boss).name)
    return tr("Beat {boss} in round {round} to start new runs from there.", boss=name, round=boss)


def of_victory(game: Game, won: RoundWon, opens_start: bool) -> dict[str, Any]:
    """The spoils of a boss. The rules have already begun the next round."""
    after = game.run.round
    boss, following = enemies.enemy_type(after - 1), after - 1 + enemies.BOSS_EVERY
    opened = [tr("New runs can now start at round {round}.", round=after)] if opens_start else []
    waiting = tr(
        "{boss} waits in round {round}.",
        boss=tr(enemies.enemy_type(following).name),
        round=following,
    )
    return {
        "title": tr("{boss} falls!", boss=tr(boss.name)),
        "earned": [
            ["👑", number(won.boss_gold), tr("Boss bonus")],
            ["💰", number(won.gold), tr("Gold earned")],
            ["✨", number(won.xp), tr("XP earned")],
        ],
        "news": [*opened, waiting],
    }


def of_run(game: Game) -> dict[str, Any]:
    run = game.run
    return {
        "earned": [
            ["🏆", number(max(0, run.round - run.first_round)), tr("Rounds won")],
            ["💰", number(run.gold_earned), tr("Gold earned")],
            ["✨", number(run.xp_earned), tr("XP earned")],
        ],
        "best": max(run.round, game.hero.best_round),
        "isRecord": run.round > run.best_before > 0,
        "advice": tr(enemies.enemy_type(run.round).advice),
        "aims": _aims(game),
    }


def later_starts(game: Game) -> list[dict[str, int]]:
    """The rounds beyond the first in which a new run may start, the latest first."""
    rounds, outgrown = game.hero.starts()[:0:-1][:STARTS_SHOWN], game.hero.outgrown
    return [{"round": first, "boons": boons.share_of_skipped(first, outgrown)} for first in rounds]
