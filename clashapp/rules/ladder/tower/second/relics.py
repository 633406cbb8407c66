"""The relics. One from a boss changes a rule, at a price."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from clashapp.rules.deckplay.effects import Hook
from clashapp.rules.deckplay.events import Event
from clashapp.rules.deckplay.moments import (
    BlockFades,
    CardIsPlayed,
    FightBegins,
    FightIsWon,
    TurnBegins,
    TurnEnds,
)
from clashapp.rules.ladder.fight import STORED_ENERGY, STRENGTH, HandIsDealt
from clashapp.rules.ladder.rows import HEX
from clashapp.rules.ladder.tower import moments as tower
from clashapp.rules.ladder.tower import powers
from clashapp.rules.ladder.tower import relics as first
from clashapp.rules.ladder.tower.fight import Fight
from clashapp.rules.ladder.tower.rows import MIGHT, Card, Rank, Relic, School
from clashapp.rules.ladder.tower.second.alchemist import damage_all, pack_bomb
from clashapp.rules.ladder.tower.second.lamplighter import light_wisps
from clashapp.rules.ladder.tower.second.making import CLIMBS
from clashapp.rules.phrases import phrase

HookResult = list[Event] | None
_BLADE, _POISON, _WALL, _FLOW, _BOMB, _BLOOD, _SWARM, _FLARE, _HEX = School


def changing(name: str, change: int | None = None) -> Hook:
    """Adds to one figure of a moment: the effect's amount, or else the given change."""

    def hook(_fight: Fight, amount: int, moment: object) -> None:
        setattr(moment, name, getattr(moment, name) + (amount if change is None else change))

    return hook


def _with(hook: Hook, amount: int) -> Hook:
    return lambda fight, _amount, moment: hook(fight, amount, moment)


def _if(holds: Callable[[Fight, Any], object], hook: Hook) -> Hook:
    return lambda fight, amount, moment: (
        hook(fight, amount, moment) if holds(fight, moment) else None
    )


def _heal(fight: Fight, amount: int, _moment: object) -> HookResult:
    return fight.heal(amount) if 0 < fight.hp < fight.max_hp else None


def _gold(fight: Fight, amount: int, _moment: object) -> HookResult:
    return fight.gain_gold(amount)


def _grow(fight: Fight, amount: int, _moment: object) -> HookResult:
    return fight.gain_max_hp(amount)


def _draw(fight: Fight, amount: int, _moment: object) -> HookResult:
    return fight.draw(amount)


def _energy(fight: Fight, amount: int, _moment: object) -> HookResult:
    return fight.gain_energy(amount)


def _upgrade(fight: Fight, amount: int, _moment: object) -> HookResult:
    return fight.upgrade_at_random(amount) or None


def _save_energy(fight: Fight, amount: int, _ends: TurnEnds) -> HookResult:
    return fight.gain(STORED_ENERGY, min(amount, fight.energy)) or None


def _hex_draw_pile(fight: Fight, amount: int, _begins: FightBegins) -> HookResult:
    fight.draw_pile = fight.rng.shuffled(fight.draw_pile + [HEX] * amount)
    return []


def _enrage(fight: Fight, amount: int, _begins: FightBegins) -> HookResult:
    return fight.inflict_all(MIGHT, amount)


def _keep_block(_fight: Fight, _amount: int, fade: BlockFades) -> HookResult:
    fade.kept = fade.left
    return [] if fade.kept else None


def _strength_for_gold(fight: Fight, amount: int, _begins: FightBegins) -> HookResult:
    return fight.gain(STRENGTH, fight.gold // amount) or None


def _is_power(fight: Fight, played: CardIsPlayed) -> bool:
    return fight.card(played.card).power is not None


def _for_each(worth: float, suits: Callable[[Card], object]) -> Callable[[Fight], float]:
    return lambda fight: worth * sum(bool(suits(fight.card(card))) for card in fight.deck)


def _kept(key: str, rating: float, school: School | None = None, **changes: Any) -> Relic:
    """A relic of version 1. Any hero finds it, unless it is given a school again."""
    return replace(first.RELICS[key], school=school, rating=rating, **changes)


_MORE_ENERGY = phrase("You have 1 more energy each turn.")
_LIMITS = tower.LimitsAreRead

# fmt: off
RELICS = (
    _kept("wolf_tooth", 5.5),
    _kept("war_drum", 6.5),
    _kept("spyglass", 6.5),
    _kept("scorpion", 6, school=_POISON),
    _kept("bog_toad", 5.5),
    _kept("sealed_urn", 7, school=_POISON),
    _kept("anchor", 7.5, amount=8),
    _kept("turtle_shell", 5),
    _kept("hedgehog", 6),
    _kept("trident", 6),
    _kept("snowman", 6),
    _kept("paper_charm", 8, amount=3),
    _kept("clover", 5.5),
    _kept("long_scroll", 4, amount=60),
    _kept("lantern", 5),
    _kept("twin_mask", 4, school=_FLOW),
    _kept("hourglass", 5, amount=3),
    _kept("chalice", 7),
    _kept("witch_apple", 6, amount=10),
    _kept("phoenix_egg", 8, amount=18),
    _kept("tool_kit", 6),

    Relic("piggy_bank", phrase("Piggy Bank"), "🐷", phrase("You find {amount}% more gold."),
          {_LIMITS: changing("gold_percent")}, 50, rating=4),
    Relic("guild_seal", phrase("Guild Seal"), "🎫", phrase("Traders charge you {amount}% less."),
          {_LIMITS: changing("price_percent", -30)}, 30, rating=4),
    Relic("bandolier", phrase("Bandolier"), "🎽",
          phrase("You can carry one more potion, and each heals {amount} HP."),
          {_LIMITS: changing("potion_slots", 1), tower.PotionIsDrunk: _heal}, 4),
    Relic("quilt", phrase("Patchwork Quilt"), "🛌", phrase("Sleep heals {amount}% more."),
          {_LIMITS: changing("sleep_percent")}, 50),
    Relic("whetstone", phrase("Grindstone"), "⚙️",
          phrase("Each rest also upgrades a card at random."), {tower.RestIsTaken: _upgrade}, 1,
          lock=CLIMBS[1], rating=6),
    Relic("magpie", phrase("Magpie"), "🐦",
          phrase("Card rewards have one more card to choose from."), {_LIMITS: changing("offers")},
          1, rating=4),
    Relic("compass", phrase("Bent Compass"), "🧭",
          phrase("Each unknown room gives {amount} max HP."),
          {tower.RoomIsEntered: _if(lambda _, room: room.kind == "unknown", _grow)}, 4),
    Relic("trophy", phrase("Trophy Horn"), "📯",
          phrase("Against an elite or a boss, start with {amount} attack."),
          {FightBegins: _if(lambda fight, _: fight.enemy_type.rank is not Rank.COMMON,
                            powers.gain_strength)}, 2, rating=5.5),
    Relic("raven_skull", phrase("Raven Skull"), "💀",
          phrase("When an enemy dies, deal {amount} damage to the rest."),
          {tower.EnemyIsDown: damage_all}, 10, lock=CLIMBS[3], rating=5),
    Relic("squirrel", phrase("Squirrel"), "🐿️",
          phrase("Up to {amount} unspent energy is kept for your next turn."),
          {TurnEnds: _save_energy}, 2, rating=4),
    Relic("prism", phrase("Prism"), "🔺", phrase("When you play a power, gain {amount} block."),
          {CardIsPlayed: _if(_is_power, powers.gain_block)}, 6, rating=8),
    Relic("bookmark", phrase("Silk Bookmark"), "🔖", phrase("When you play a power, draw a card."),
          {CardIsPlayed: _if(_is_power, _draw)}, 1, lock=CLIMBS[4], rating=6),
    Relic("tin_shield", phrase("Tin Shield"), "🥫",
          phrase("Gain {amount} block when your turn ends."), {TurnEnds: powers.gain_block}, 2,
          rating=8),
    Relic("tuning_fork", phrase("Tuning Fork"), "🍴",
          phrase("When a card echoes, gain {amount} block."),
          {tower.CardIsEchoed: powers.gain_block}, 3, _FLOW, rating=7),
    Relic("razor", phrase("Barber’s Razor"), "✂️", phrase("Your cards deal {amount}% more damage."),
          {tower.CardIsSized: changing("damage_percent")}, 20, _BLADE, rating=7),
    Relic("mortar", phrase("Mason’s Trowel"), "🥄", phrase("Your cards give {amount}% more block."),
          {tower.CardIsSized: changing("block_percent")}, 25, _WALL, rating=6),
    Relic("brimstone", phrase("Sulphur Lump"), "🌕",
          phrase("Your bomb deals {amount} more damage."), {tower.BombBursts: changing("damage")},
          7, _BOMB, rating=6),
    Relic("earmuffs", phrase("Earmuffs"), "🎧",
          phrase("When your bomb bursts, gain {amount} block."),
          {tower.BombBursts: powers.gain_block}, 6, _BOMB, rating=8),
    Relic("garnet", phrase("Garnet Ring"), "💍",
          phrase("When you pay HP, add {amount} to your bomb."), {tower.HpIsPaid: pack_bomb}, 5,
          _BLOOD, rating=5.5),
    Relic("moth_jar", phrase("Moth Jar"), "🦋",
          phrase("Start each fight with {amount} more wisps."), {FightBegins: light_wisps}, 2,
          _SWARM, rating=8),
    Relic("bellows", phrase("Bellows"), "🌬️", phrase("When you spend wisps, gain {amount} energy."),
          {tower.WispsAreSpent: _energy}, 1, _FLARE, rating=5),
    Relic("rag_doll", phrase("Rag Doll"), "🎎", phrase("When you gain a Hex, light a wisp."),
          {tower.HexIsGained: light_wisps}, 1, _HEX, rating=7.5),

    Relic("iron_crown", phrase("Iron Crown"), "👑", _MORE_ENERGY,
          {TurnBegins: changing("energy"), _LIMITS: changing("gold_percent", -1000)}, 1,
          price=phrase("You can no longer gain gold."), rating=7),
    Relic("dragon_heart", phrase("Dragon Heart"), "🐲", _MORE_ENERGY,
          {TurnBegins: changing("energy"), tower.RelicIsFound: _with(_grow, -14)}, 1,
          price=phrase("You lose 14 max HP."), rating=6.5),
    Relic("cracked_orb", phrase("Cracked Orb"), "🔮", _MORE_ENERGY,
          {TurnBegins: changing("energy"), FightBegins: _with(_hex_draw_pile, 2)}, 1,
          price=phrase("Each fight starts with two Hexes in your draw pile."), rating=6.1,
          fit=_for_each(0.4, lambda card: card.school is _HEX)),
    Relic("giant_glove", phrase("Giant’s Glove"), "🧤",
          phrase("Your cards deal {amount}% more damage."),
          {tower.CardIsSized: changing("damage_percent"), _LIMITS: changing("most_cards", -16)}, 75,
          price=phrase("You can play only four cards in a turn."), rating=7,
          fit=_for_each(-0.4, lambda card: not card.cost)),
    Relic("stone_skin", phrase("Stone Skin"), "🗿", phrase("Your block stays from turn to turn."),
          {BlockFades: _keep_block, tower.CardIsSized: changing("damage_percent", -15)}, 1,
          price=phrase("Your cards deal 15% less damage."), rating=3.5,
          fit=_for_each(0.35, lambda card: card.block)),
    Relic("war_banner", phrase("Red Banner"), "🚩", phrase("Enemies have {amount}% less HP."),
          {tower.EnemyAppears: changing("hp_percent", -25), FightBegins: _with(_enrage, 1)}, 25,
          price=phrase("They start with 1 might."), rating=6),
    Relic("night_goblet", phrase("Night Goblet"), "🧛",
          phrase("Heal {amount} HP after each fight."),
          {FightIsWon: _heal, _LIMITS: changing("sleep_percent", -1000)}, 10,
          price=phrase("Sleep heals nothing."), rating=6),
    Relic("gold_mask", phrase("Gold Mask"), "👺",
          phrase("Start each fight with 1 attack for every {amount} gold you have."),
          {FightBegins: _strength_for_gold, _LIMITS: changing("price_percent", 50)}, 30,
          price=phrase("Traders charge you 50% more."), rating=4,
          fit=lambda climb: climb.gold / 90),
    Relic("third_eye", phrase("Third Eye"), "👁️", phrase("Draw one more card each turn."),
          {HandIsDealt: changing("cards"), _LIMITS: changing("offers", -1)}, 1,
          price=phrase("Card rewards have one fewer card to choose from."), rating=7),
)
# fmt: on
