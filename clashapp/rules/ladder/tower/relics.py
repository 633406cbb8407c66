"""The Tower's relics. A hook that returns None has not acted, and its relic stays dark."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from clashapp.rules.deckplay.effects import Effect
from clashapp.rules.deckplay.moments import CardIsPlayed, EnemySurvivesHit, TurnBegins
from clashapp.rules.ladder.tower.cards import CARDS, UPGRADES, School
from clashapp.rules.ladder.tower.enemies import Rank
from clashapp.rules.ladder.tower.events import Event, RelicFired, Status
from clashapp.rules.ladder.tower.moments import (
    BlockFades,
    BlowLands,
    FightBegins,
    FightIsWon,
    PlayerFalls,
    PoisonBites,
    RelicIsFound,
)
from clashapp.rules.ladder.tower.powers import add_poison, gain_block, gain_strength, hurt_enemy
from clashapp.rules.ladder.twists import HandIsDealt
from clashapp.rules.phrases import phrase

if TYPE_CHECKING:
    from clashapp.rules.ladder.tower.battle import Battle

HookResult = list[Event] | None
Hook = Callable[["Battle", int, Any], HookResult]
# The War Drum and the Paper Charm act on every fourth card of a turn.
BEAT = 4


@dataclass(frozen=True)
class Relic(Effect["Battle", Event]):
    amount: int
    school: School | None

    def is_spent(self, battle: "Battle") -> bool:
        return PlayerFalls in self.on and battle.has_risen


def _relic(
    relic_id: str,
    name: str,
    icon: str,
    text: str,
    on: Mapping[type, Hook],
    amount: int,
    school: School | None = None,
) -> Relic:
    def announced(hook: Hook) -> Hook:
        def act(battle: "Battle", amount: int, moment: object) -> HookResult:
            result = hook(battle, amount, moment)
            return None if result is None else [RelicFired(relic_id), *result]

        return act

    hooks = {moment: announced(hook) for moment, hook in on.items()}
    return Relic(relic_id, name, icon, text, hooks, amount, school)


def _expose(battle: "Battle", amount: int, _begins: FightBegins) -> HookResult:
    return battle.add(Status.EXPOSED, amount)


def _chill(battle: "Battle", amount: int, _begins: FightBegins) -> HookResult:
    return battle.add(Status.CHILL, amount)


def _echo(battle: "Battle", amount: int, _begins: FightBegins) -> HookResult:
    return battle.add(Status.ECHO, amount) if battle.enemy_type.rank is Rank.BOSS else None


def _first_energy(battle: "Battle", amount: int, turn: TurnBegins) -> HookResult:
    if battle.enemy_turns:
        return None
    turn.energy += amount
    return []


def _more_cards(battle: "Battle", amount: int, deal: HandIsDealt) -> None:
    deal.cards += battle.hp * 100 <= battle.max_hp * amount


def _on_the_beat(hook: Hook) -> Hook:
    return lambda battle, amount, moment: (
        None if battle.cards_played % BEAT else hook(battle, amount, moment)
    )


def _if_it_blocks(battle: "Battle", amount: int, played: CardIsPlayed) -> HookResult:
    return battle.damage_enemy(amount) if CARDS[played.card].block else None


def _if_it_is_free(battle: "Battle", amount: int, played: CardIsPlayed) -> HookResult:
    return None if CARDS[played.card].cost else battle.damage_enemy(amount)


def _keep_block(_battle: "Battle", amount: int, fade: BlockFades) -> HookResult:
    fade.kept = fade.left * amount // 100
    return [] if fade.kept else None


def _ferment(_battle: "Battle", _amount: int, bite: PoisonBites) -> HookResult:
    bite.change = 0
    return []


def _heal(battle: "Battle", amount: int, _won: FightIsWon) -> HookResult:
    return battle.heal(amount) or None


def _grow(battle: "Battle", amount: int, _found: RelicIsFound) -> HookResult:
    return battle.gain_max_hp(amount)


def _rise(battle: "Battle", amount: int, _falls: PlayerFalls) -> HookResult:
    if battle.has_risen:
        return None
    battle.has_risen = True
    return battle.heal(amount)


def _forge(battle: "Battle", amount: int, _found: RelicIsFound) -> HookResult:
    plain = [place for place, card in enumerate(battle.deck) if card in UPGRADES]
    return [battle.upgrade_card(place) for place in battle.rng.shuffled(plain)[:amount]]


_BLADE, _POISON, _WALL, _FLOW = School

# fmt: off
RELICS = {relic.id: relic for relic in (
    _relic("wolf_tooth", phrase("Wolf Tooth"), "🐺",
           phrase("Start each fight with +{amount} attack."),
           {FightBegins: gain_strength}, 1, _BLADE),
    _relic("war_drum", phrase("War Drum"), "🥁",
           phrase("Every fourth card of a turn gives +{amount} attack."),
           {CardIsPlayed: _on_the_beat(gain_strength)}, 1, _BLADE),
    _relic("spyglass", phrase("Spyglass"), "🔭",
           phrase("Enemies start with {amount} exposed."), {FightBegins: _expose}, 2, _BLADE),
    _relic("scorpion", phrase("Scorpion"), "🦂",
           phrase("Each hit of your attack cards adds {amount} poison."),
           {EnemySurvivesHit: add_poison}, 1, _POISON),
    _relic("bog_toad", phrase("Bog Toad"), "🐸",
           phrase("Enemies start with {amount} poison."), {FightBegins: add_poison}, 4, _POISON),
    _relic("sealed_urn", phrase("Sealed Urn"), "🏺",
           phrase("Poison never fades. Enemies start with {amount}."),
           {PoisonBites: _ferment, FightBegins: add_poison}, 2, _POISON),
    _relic("anchor", phrase("Anchor"), "⚓",
           phrase("Start each fight with {amount} block."), {FightBegins: gain_block}, 5, _WALL),
    _relic("turtle_shell", phrase("Turtle Shell"), "🐢",
           phrase("Keep {amount}% of your block from turn to turn."),
           {BlockFades: _keep_block}, 35, _WALL),
    _relic("hedgehog", phrase("Hedgehog"), "🦔",
           phrase("When you are struck, deal {amount}."), {BlowLands: hurt_enemy}, 3, _WALL),
    _relic("trident", phrase("Trident"), "🔱",
           phrase("Each card that gives block also deals {amount}."),
           {CardIsPlayed: _if_it_blocks}, 3, _WALL),
    _relic("snowman", phrase("Snowman"), "⛄",
           phrase("Enemies start with {amount} chill."), {FightBegins: _chill}, 2, _WALL),
    _relic("paper_charm", phrase("Paper Charm"), "🎐",
           phrase("Every fourth card of a turn gives {amount} block."),
           {CardIsPlayed: _on_the_beat(gain_block)}, 2, _FLOW),
    _relic("clover", phrase("Clover"), "🍀",
           phrase("Each card that costs 0 also deals {amount}."),
           {CardIsPlayed: _if_it_is_free}, 3, _FLOW),
    _relic("long_scroll", phrase("Long Scroll"), "📜",
           phrase("At {amount}% of your HP or less, draw one more card each turn."),
           {HandIsDealt: _more_cards}, 40, _FLOW),
    _relic("lantern", phrase("Lantern"), "🏮",
           phrase("Your first turn has +{amount} energy."),
           {TurnBegins: _first_energy}, 1, _FLOW),
    _relic("twin_mask", phrase("Twin Mask"), "🎭",
           phrase("Against a boss, your first card is played twice."),
           {FightBegins: _echo}, 1),
    _relic("hourglass", phrase("Hourglass"), "⏳",
           phrase("Deal {amount} as each of your turns begins."), {TurnBegins: hurt_enemy}, 2),
    _relic("chalice", phrase("Chalice"), "🍷",
           phrase("Heal {amount} after each fight."), {FightIsWon: _heal}, 3),
    _relic("witch_apple", phrase("Witch Apple"), "🍎",
           phrase("Gain {amount} max HP."), {RelicIsFound: _grow}, 8),
    _relic("phoenix_egg", phrase("Phoenix Egg"), "🥚",
           phrase("The first time that you fall, rise with {amount} HP."),
           {PlayerFalls: _rise}, 12),
    _relic("tool_kit", phrase("Tool Kit"), "⚒️",
           phrase("Upgrade {amount} of your cards at random."), {RelicIsFound: _forge}, 2),
)}
# fmt: on
