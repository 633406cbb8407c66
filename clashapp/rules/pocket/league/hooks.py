"""What traits, items and moves do. Each hook takes its percentage from the row that names it."""

from collections.abc import Callable

from clashapp.rules.pocket.league.creature import MOST_PERCENT, RECHARGE_ROUNDS
from clashapp.rules.pocket.league.events import Change
from clashapp.rules.pocket.league.rows import Effect, Hook
from clashapp.rules.pocket.league.side import Blow, Side

Condition = Callable[[Side, Blow], object]
SHIELDS = 2


def amount(_side: Side, effect: Effect, _blow: Blow) -> int:
    return effect.amount


def when(condition: Condition, hook: Hook = amount) -> Hook:
    return lambda side, effect, blow: hook(side, effect, blow) if condition(side, blow) else 0


def once(hook: Hook) -> Hook:
    return lambda side, effect, blow: hook(side, effect, blow) if side.front.spend(effect) else 0


def both(first: Hook, second: Hook) -> Hook:
    return lambda side, effect, blow: first(side, effect, blow) or second(side, effect, blow)


def is_move(move: str) -> Condition:
    return lambda _side, blow: blow.move == move


def is_learned(_side: Side, blow: Blow) -> bool:
    return bool(blow.technique and blow.technique.recharge)


def is_hurt(side: Side, _blow: Blow) -> bool:
    return side.front.hp <= side.front.wounds


def is_fresh(side: Side, _blow: Blow) -> bool:
    return not side.front.has_acted


def was_hit(side: Side, _blow: Blow) -> bool:
    return side.is_hit


def rival_is_hurt(side: Side, blow: Blow) -> bool:
    return is_hurt(side.rival, blow)


def rival_ails(side: Side, _blow: Blow) -> bool:
    return bool(side.rival.front.ailment)


def unspent(side: Side, effect: Effect, _blow: Blow) -> int:
    return 0 if effect.id in side.front.spent else effect.amount


def mend(side: Side, effect: Effect, _blow: Blow) -> None:
    side.change_hp(side.front.share(effect.amount), effect.id)


def mend_on_bench(side: Side, effect: Effect, slot: int) -> None:
    side.change_hp(side.party.team[slot].share(effect.amount), effect.id, slot)


def mend_squad(side: Side, effect: Effect, _blow: Blow) -> None:
    for slot in (side.party.active, *side.party.bench()):
        mend_on_bench(side, effect, slot)


def drain(side: Side, effect: Effect, blow: Blow) -> None:
    side.change_hp(blow.dealt * effect.amount // 100, effect.id)


def recoil(side: Side, effect: Effect, blow: Blow) -> None:
    side.change_hp(-min(side.front.hp - 1, blow.dealt * effect.amount // 100), effect.id)


def harm_rival(side: Side, effect: Effect, _blow: Blow) -> None:
    side.rival.change_hp(-side.rival.front.share(effect.amount), effect.id)


def graze_rival(side: Side, effect: Effect, _blow: Blow) -> None:
    side.rival.graze(effect.amount, effect.id)


def graze_bench(side: Side, effect: Effect, _blow: Blow) -> None:
    for slot in side.rival.party.bench():
        side.rival.graze(effect.amount, effect.id, slot)


def inflict(side: Side, effect: Effect, blow: Blow) -> None:
    """A guard keeps it off."""
    if not blow.is_guarded:
        side.rival.afflict(effect.inflicts)


def inflict_back(side: Side, effect: Effect, _blow: Blow) -> None:
    side.rival.afflict(effect.inflicts)


def boost(side: Side, effect: Effect, _blow: Blow) -> None:
    side.front.boost = min(side.front.boost + effect.amount, MOST_PERCENT // 2)
    side.tell(Change.BOOSTED, effect)


def shield(side: Side, effect: Effect, _blow: Blow) -> None:
    side.front.shields = SHIELDS
    side.tell(Change.SHIELDED, effect)


def snare(side: Side, effect: Effect, _blow: Blow) -> None:
    side.rival.party.snare = effect.amount
    side.rival.tell(Change.SNARED, effect)


def brace(side: Side, _effect: Effect, _blow: Blow) -> None:
    side.brace()


def recharge(side: Side, effect: Effect, _blow: Blow) -> None:
    if side.front.recharge:
        side.front.recharge = 0
        side.tell(Change.RECHARGED, effect)


def jam(side: Side, effect: Effect, _blow: Blow) -> None:
    if side.rival.front.hp:
        side.rival.front.recharge = RECHARGE_ROUNDS
        side.rival.tell(Change.JAMMED, effect)


def inspire(side: Side, effect: Effect, _blow: Blow) -> None:
    if not side.front.has_signature:
        side.front.has_signature = True
        side.tell(Change.INSPIRED, effect)


def withdraw(side: Side, _effect: Effect, _blow: Blow) -> None:
    if side.front.hp and side.rival.party.left and (bench := side.party.bench()):
        side.switch_to(bench[0])


def drag(side: Side, effect: Effect, blow: Blow) -> None:
    withdraw(side.rival, effect, blow)
