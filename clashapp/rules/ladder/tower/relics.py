"""The Tower's relics."""

from clashapp.rules.catalogue import table
from clashapp.rules.deckplay.effects import Hook
from clashapp.rules.deckplay.events import Event
from clashapp.rules.deckplay.moments import (
    BlockFades,
    BlowLands,
    CardIsPlayed,
    EnemySurvivesHit,
    FightBegins,
    FightIsWon,
    PlayerFalls,
    TurnBegins,
)
from clashapp.rules.ladder.fight import HandIsDealt
from clashapp.rules.ladder.tower.fight import Fight
from clashapp.rules.ladder.tower.moments import PoisonBites, RelicIsFound
from clashapp.rules.ladder.tower.powers import add_poison, gain_block, gain_strength, hurt_enemy
from clashapp.rules.ladder.tower.rows import CHILL, ECHO, EXPOSED, POISON, Rank, Relic, School
from clashapp.rules.phrases import phrase

HookResult = list[Event] | None


def _expose(fight: Fight, amount: int, _begins: FightBegins) -> HookResult:
    return fight.inflict_all(EXPOSED, amount)


def _chill(fight: Fight, amount: int, _begins: FightBegins) -> HookResult:
    return fight.inflict_all(CHILL, amount)


def _poison_all(fight: Fight, amount: int, _begins: FightBegins) -> HookResult:
    return fight.inflict_all(POISON, amount)


def _echo(fight: Fight, amount: int, _begins: FightBegins) -> HookResult:
    return fight.gain(ECHO, amount) if fight.enemy_type.rank is Rank.BOSS else None


def _first_energy(fight: Fight, amount: int, turn: TurnBegins) -> HookResult:
    if fight.enemy_turns:
        return None
    turn.energy += amount
    return []


def _more_cards(fight: Fight, amount: int, deal: HandIsDealt) -> None:
    deal.cards += fight.hp * 100 <= fight.max_hp * amount


def on_every_fourth_card(hook: Hook) -> Hook:
    return lambda fight, amount, moment: (
        None if fight.cards_played % 4 else hook(fight, amount, moment)
    )


def _if_it_blocks(fight: Fight, amount: int, played: CardIsPlayed) -> HookResult:
    return fight.damage_enemy(amount) if fight.card(played.card).block else None


def _if_it_is_free(fight: Fight, amount: int, played: CardIsPlayed) -> HookResult:
    return None if fight.card(played.card).cost else fight.damage_enemy(amount)


def _keep_block(_fight: Fight, amount: int, fade: BlockFades) -> HookResult:
    fade.kept = fade.left * amount // 100
    return [] if fade.kept else None


def _ferment(_fight: Fight, _amount: int, bite: PoisonBites) -> HookResult:
    bite.change = 0
    return []


def _heal(fight: Fight, amount: int, _won: FightIsWon) -> HookResult:
    return fight.heal(amount) if fight.hp < fight.max_hp else None


def _grow(fight: Fight, amount: int, _found: RelicIsFound) -> HookResult:
    return fight.gain_max_hp(amount)


def _rise(fight: Fight, amount: int, _falls: PlayerFalls) -> HookResult:
    if fight.has_risen:
        return None
    fight.has_risen = True
    return fight.heal(amount)


def _forge(fight: Fight, amount: int, _found: RelicIsFound) -> HookResult:
    return fight.upgrade_at_random(amount)


_BLADE, _POISON, _WALL, _FLOW, *_ = School

# fmt: off
RELICS = table(
    Relic("wolf_tooth", phrase("Wolf Tooth"), "🐺",
          phrase("Start each fight with +{amount} attack."),
          {FightBegins: gain_strength}, 1, _BLADE),
    Relic("war_drum", phrase("War Drum"), "🥁",
          phrase("Every fourth card of a turn gives +{amount} attack."),
          {CardIsPlayed: on_every_fourth_card(gain_strength)}, 1, _BLADE),
    Relic("spyglass", phrase("Spyglass"), "🔭",
          phrase("Enemies start with {amount} exposed."), {FightBegins: _expose}, 2, _BLADE),
    Relic("scorpion", phrase("Scorpion"), "🦂",
          phrase("Each hit of your attack cards adds {amount} poison."),
          {EnemySurvivesHit: add_poison}, 1, _POISON),
    Relic("bog_toad", phrase("Bog Toad"), "🐸",
          phrase("Enemies start with {amount} poison."), {FightBegins: _poison_all}, 4, _POISON),
    Relic("sealed_urn", phrase("Sealed Urn"), "🏺",
          phrase("Poison never fades. Enemies start with {amount}."),
          {PoisonBites: _ferment, FightBegins: _poison_all}, 2, _POISON),
    Relic("anchor", phrase("Anchor"), "⚓",
          phrase("Start each fight with {amount} block."), {FightBegins: gain_block}, 5, _WALL),
    Relic("turtle_shell", phrase("Turtle Shell"), "🐢",
          phrase("Keep {amount}% of your block from turn to turn."),
          {BlockFades: _keep_block}, 35, _WALL),
    Relic("hedgehog", phrase("Hedgehog"), "🦔",
          phrase("When you are struck, deal {amount}."), {BlowLands: hurt_enemy}, 3, _WALL),
    Relic("trident", phrase("Trident"), "🔱",
          phrase("Each card that gives block also deals {amount}."),
          {CardIsPlayed: _if_it_blocks}, 3, _WALL),
    Relic("snowman", phrase("Snowman"), "⛄",
          phrase("Enemies start with {amount} chill."), {FightBegins: _chill}, 2, _WALL),
    Relic("paper_charm", phrase("Paper Charm"), "🎐",
          phrase("Every fourth card of a turn gives {amount} block."),
          {CardIsPlayed: on_every_fourth_card(gain_block)}, 2, _FLOW),
    Relic("clover", phrase("Clover"), "🍀",
          phrase("Each card that costs 0 also deals {amount}."),
          {CardIsPlayed: _if_it_is_free}, 3, _FLOW),
    Relic("long_scroll", phrase("Long Scroll"), "📜",
          phrase("At {amount}% of your HP or less, draw one more card each turn."),
          {HandIsDealt: _more_cards}, 40, _FLOW),
    Relic("lantern", phrase("Lantern"), "🏮",
          phrase("Your first turn has +{amount} energy."),
          {TurnBegins: _first_energy}, 1, _FLOW),
    Relic("twin_mask", phrase("Twin Mask"), "🎭",
          phrase("Against a boss, your first card is played twice."),
          {FightBegins: _echo}, 1),
    Relic("hourglass", phrase("Hourglass"), "⏳",
          phrase("Deal {amount} as each of your turns begins."), {TurnBegins: hurt_enemy}, 2),
    Relic("chalice", phrase("Chalice"), "🍷",
          phrase("Heal {amount} after each fight."), {FightIsWon: _heal}, 3),
    Relic("witch_apple", phrase("Witch Apple"), "🍎",
          phrase("Gain {amount} max HP."), {RelicIsFound: _grow}, 8),
    Relic("phoenix_egg", phrase("Phoenix Egg"), "🥚",
          phrase("The first time you die, revive with {amount} HP."),
          {PlayerFalls: _rise}, 12),
    Relic("tool_kit", phrase("Tool Kit"), "⚒️",
          phrase("Upgrade {amount} of your cards at random."), {RelicIsFound: _forge}, 2),
)
# fmt: on
