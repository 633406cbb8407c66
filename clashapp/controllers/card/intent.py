"""An enemy's move in words: as it stands in the battle, and as the collection describes it."""

from clashapp.rules.card import enemies
from clashapp.rules.card.game import Game
from clashapp.rules.card.patterns import Move
from clashapp.rules.phrases import phrase
from clashapp.text import sentences, tr


def _side_effects(move: Move) -> list[str]:
    effects = (
        (move.drain, phrase("Heals {amount}% of what gets through.")),
        (move.curse, phrase("If any gets through, you lose {amount} energy.")),
        (move.cleanse, phrase("Removes {amount}% of each status.")),
        (move.interest, phrase("Grows by {amount}% each turn.")),
    )
    return [tr(sentence, amount=amount) for amount, sentence in effects if amount]


def now(game: Game) -> str:
    """What the next move does beyond its damage, in the battle's own figures."""
    run, move, parts = game.run, game.run.move, []
    if run.blows > 1:
        parts.append(tr("{n} blows.", "", run.blows))
    if move.riposte:
        more = enemies.enemy_damage(run.round) * move.riposte // 100
        parts.append(tr("Hits back for {amount} per attack you play.", amount=more))
    if piercing := game.intent.piercing:
        parts.append(tr("{amount} of it ignores block.", amount=piercing))
    if needed := run.damage_to_stagger:
        parts.append(tr("Deal {amount} more with cards to halve it.", amount=needed))
    elif needed == 0:
        parts.append(tr("Staggered: it is halved."))
    if shield := enemies.enemy_hp(run.round) * move.shield // 100:
        parts.append(tr("Raises a shield of {amount}.", amount=shield))
    if move.is_wind_up:
        parts.append(tr("{move} comes next.", move=tr(run.move_after(1).name)))
    return sentences(*parts, *_side_effects(move))


def in_general(move: Move) -> str:
    effects = (
        (move.riposte, phrase("Hits back for {amount}% per attack you play.")),
        (move.piercing, phrase("{amount}% ignores block.")),
        (move.stagger, phrase("Cards that deal {amount}% of its max HP halve it.")),
        (move.shield, phrase("Raises a shield of {amount}% of its max HP.")),
    )
    return sentences(
        tr("{amount}% damage.", amount=move.force),
        tr("{n} blows.", "", move.blows) if move.blows > 1 else "",
        *(tr(sentence, amount=amount) for amount, sentence in effects if amount),
        *_side_effects(move),
    )
