"""What a played card does, and what follows End Turn."""

from clashapp.rules.card import events as own
from clashapp.rules.card import moments as card_moments
from clashapp.rules.card.battle import Battle
from clashapp.rules.card.cards import Card, Payoff
from clashapp.rules.card.enemies import is_boss
from clashapp.rules.card.events import Event
from clashapp.rules.card.patterns import Move
from clashapp.rules.deckplay import moments
from clashapp.rules.deckplay.events import EnemyAttacked, TurnStarted


def cast(battle: Battle, card: Card) -> list[Event]:
    run = battle.run
    events: list[Event] = [own.CardCast(card.id)]
    gains = {"damage": card.damage, "heal": card.heal}
    if card.payoff:
        gains[card.payoff.gives] += battle.worth_of(card.payoff)
        events += _consume(battle, card.payoff)
    if card.breaks_shield and run.shield:
        events.append(own.ShieldHit(run.shield, 0))
        run.shield = 0
    events += battle.hit_enemy(gains["damage"])
    if card.energy:
        events += battle.restore_energy(card.energy)
    events += battle.gain_block(card.block)
    if gains["heal"]:
        events += battle.heal(gains["heal"])
    for status, amount in card.inflicts.items():
        events += battle.inflict(status, amount)
    if card.gold:
        battle.earn(card.gold)
        events.append(own.GoldGained(card.gold))
    return events


def end_turn(battle: Battle) -> list[Event]:
    events = _close_turn(battle)
    if not battle.both_stand():
        return events
    move, hp = battle.run.move, battle.run.hp
    events += _attack(battle, move)
    if battle.both_stand():
        taken = hp - battle.run.hp
        events += _follow_up(battle, move, taken)
        events += _start_turn(battle, move.curse if taken else 0)
    return events


def _consume(battle: Battle, payoff: Payoff) -> list[Event]:
    if not payoff.consumes:
        return []
    events = battle.trigger(moment := card_moments.StacksAreConsumed(battle.stacks(payoff.source)))
    return events + battle.lower_status(payoff.source, moment.kept)


def _close_turn(battle: Battle) -> list[Event]:
    return battle.gain_block(battle.stats().start_block) + battle.trigger(moments.TurnEnds())


def _attack(battle: Battle, move: Move) -> list[Event]:
    """Block meets the first blows."""
    run, plan = battle.run, battle.run.intent
    blocked = unused = plan.blocked_by(run.block)
    events: list[Event] = [own.EnemyActs(move)]
    count = max(1, min(run.blows, plan.attack))
    for blow in ((plan.attack + place) // count for place in range(count)):
        stopped = min(blow, unused)
        unused -= stopped
        run.hp = max(0, run.hp - blow + stopped)
        events.append(EnemyAttacked(stopped, blow - stopped, run.hp))
    events += battle.trigger(clearing := card_moments.BlockClears(blocked, run.block - blocked))
    run.block = clearing.kept
    return events + battle.trigger(moments.EnemyHasActed(plan.attack - blocked))


def _follow_up(battle: Battle, move: Move, taken: int) -> list[Event]:
    run, (hp, most) = battle.run, battle.enemy_health()
    events: list[Event] = []
    run.shield = most * move.shield // 100
    if run.shield:
        events.append(own.ShieldRaised(run.shield))
    if (healed := min(most - hp, taken * move.drain // 100)) > 0:
        run.enemy.hp += healed
        events.append(own.EnemyHealed(healed, run.enemy.hp))
    for status, stacks in list(run.enemy.statuses.items()):
        events += battle.lower_status(status, stacks - stacks * move.cleanse // 100)
    run.enemy.statuses = {key: left - 1 for key, left in run.enemy.statuses.items() if left > 1}
    return events


def _start_turn(battle: Battle, curse: int) -> list[Event]:
    run, energy, (hp, most) = battle.run, battle.stats().energy, battle.enemy_health()
    events: list[Event] = [own.Cursed(curse)] if curse else []
    events += battle.trigger(turn := moments.TurnBegins(energy - curse))
    run.turn += 1
    run.energy = max(0, turn.energy)
    run.cards_played = run.attacks_played = run.damage_dealt = 0
    run.discard_pile, run.resting = run.discard_pile + run.resting, []
    run.release_hand(energy)
    if is_boss(run.round) and not run.second_phase_from and 2 * hp <= most:
        run.second_phase_from = run.turn
        events.append(own.PhaseChanged())
    return [*events, TurnStarted(run.energy)]
