"""Card Clash's battle and records, worded and shaped for the screen."""

from collections import Counter

from clashapp import text
from clashapp.controllers.card import intent, wording
from clashapp.controllers.card.guide import explain_card
from clashapp.controllers.card.hud import BoonRow, CardHud, HudView
from clashapp.models.deck import CardRow, CountRow
from clashapp.models.gear import GearView, SlotRow
from clashapp.models.rank import RankRow
from clashapp.models.run import RunView
from clashapp.rules.card import enemies, forecast
from clashapp.rules.card.boons import BOONS
from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.game import Game
from clashapp.rules.card.hero import Hero, Record
from clashapp.rules.card.items import ITEMS, SLOTS
from clashapp.rules.card.packs import PACKS
from clashapp.rules.card.training import xp_to_leave
from clashapp.text import tr


def _attack(game: Game) -> forecast.AttackForecast | None:
    return None if game.run.is_over else forecast.of_attack(game)


def run_view(game: Game, message: str) -> RunView:
    run, stats = game.run, game.stats()
    enemy, attack = enemies.enemy_type(run.round), _attack(game)
    return RunView(
        phase="lost" if run.is_over else "player",
        battle=run.round,
        hp=run.hp,
        max_hp=stats.max_hp,
        energy=run.energy,
        max_energy=stats.energy,
        block=run.block,
        attack=stats.attack,
        enemy_id=enemy.id,
        enemy_name=tr(enemy.name),
        enemy_hp=run.enemy.hp,
        enemy_max_hp=max(run.enemy.hp, enemies.enemy_hp(run.round)),
        enemy_attack=attack.attack if attack else game.intent.attack,
        enemy_block=run.enemy_block,
        message=message,
    )


def show_hud(hud: CardHud, game: Game) -> None:
    hero, run = game.hero, game.run
    incoming = _attack(game)
    view = HudView(
        gold=hero.gold,
        wins=hero.wins,
        level=hero.level,
        xp=hero.xp,
        xp_needed=xp_to_leave(hero.level),
        skill_points=hero.skill_points,
        afflicted=bool(run.enemy.statuses),
        threat=enemies.threat_percent(run.round),
        boss=enemies.is_boss(run.round),
        enraged=run.rage > 0,
        stuck=all(CARDS[card].cost > run.energy for card in run.hand),
        start_block=game.stats().start_block,
        incoming=incoming.damage if incoming else 0,
        falls_first=incoming is None and not run.is_over,
        move_name=tr(run.move.name),
        move_emoji=run.move.icon,
        move_text=intent.now(game),
        is_signature=run.move.is_signature,
        second_phase=run.second_phase_from > 0,
        boons_due=0 if run.is_over else run.boons_due,
        affords_pack=any(pack.price <= hero.gold for pack in PACKS.values()),
    )
    hud.show(view)
    hud.show_stacks(run.enemy.statuses)
    hud.boon_rows.show(_boon_row(game, boon) for boon in dict.fromkeys(run.boons))
    if offer := run.offer:  # The last offer stays while its dialog fades out.
        hud.offer_rows.show(_boon_row(game, boon) for boon in offer)


def _boon_row(game: Game, boon_id: str) -> BoonRow:
    boon, count = BOONS[boon_id], game.run.boons.count(boon_id)
    return BoonRow(boon_id, tr(boon.name), boon.icon, boon.element, wording.perk_text(boon), count)


def card_row(game: Game, card_id: str) -> CardRow:
    card, level = game.card(card_id), game.hero.card_level(card_id)
    effects = "\n".join(wording.effects_now(card, forecast.of_card(game, card_id)))
    face = card.id, tr(card.name), card.icon, card.element, card.cost, effects
    return CardRow(*face, card.hits_enemy, explain_card(card, level), card.rarity.word, level)


def hand_rows(game: Game) -> list[CardRow]:
    return [] if game.run.is_over else [card_row(game, card) for card in game.run.hand]


def piles(game: Game) -> dict[str, list[CardRow]]:
    run = game.run
    held = {
        "draw": run.draw_pile,
        "discard": run.discard_pile,
        "spent": run.resting + run.spent + run.set_aside,
    }
    return {name: [card_row(game, card) for card in pile] for name, pile in held.items()}


def deck_rows(hero: Hero) -> list[CountRow]:
    counts = Counter(hero.deck).items()
    return [CountRow(tr(CARDS[key].name), CARDS[key].icon, n) for key, n in counts]


def gear_view(hero: Hero) -> GearView:
    return GearView(hero.power(), *map(hero.in_slot, SLOTS))


def slot_rows(hero: Hero) -> list[SlotRow]:
    return [
        SlotRow(wording.slot_name(slot), tr(item.name), item.icon, item.rarity.word)
        if (item := ITEMS.get(hero.in_slot(slot)))
        else SlotRow(wording.slot_name(slot), tr("Empty"), "", "")
        for slot in SLOTS
    ]


def _name_of(record: Record) -> str:
    return text.date(record.day) if record.day else tr("Earlier run")


def rank_rows(game: Game) -> list[RankRow]:
    now = Record(game.hero.power(), game.run.round, game.hero.level, game.run.day)
    earlier = list(game.hero.records)
    if game.run.is_over and now in earlier:  # A lost run is in the records already.
        earlier.remove(now)
    return [
        RankRow(
            rank,
            tr("You, now") if record is now else _name_of(record),
            tr("Round {round} · Level {level}", round=record.round, level=record.level),
            float(record.power),
            record is now,
        )
        for rank, record in enumerate(sorted([now, *earlier], reverse=True), 1)
    ]
