"""What a played card does, and what follows End Turn."""

from clashapp.rules.card import events as own
from clashapp.rules.card.cards import Card, Payoff
from clashapp.rules.card.enemies import is_boss
from clashapp.rules.card.fight import HeroFight
from clashapp.rules.card.moments import StacksAreConsumed
from clashapp.rules.card.patterns import Move
from clashapp.rules.deckplay.events import Event, TurnStarted
from clashapp.rules.deckplay.fight import blows_in
from clashapp.rules.deckplay.moments import EnemyHasActed, TurnEnds


def cast(fight: HeroFight, card: Card) -> list[Event]:
    events: list[Event] = [own.CardCast(card.id)]
    gains = {"damage": card.damage, "heal": card.heal}
    if card.payoff:
        gains[card.payoff.gives] += fight.worth_of(card.payoff)
        events += _consume(fight, card.payoff)
    if card.breaks_shield:
        events += fight.damage_enemy(fight.run.enemy_block)
    if gains["damage"]:
        events += fight.hit_enemy(gains["damage"])
    if card.energy:
        events += fight.gain_energy(card.energy, most=fight.stats().energy)
    events += fight.gain_block(card.block)
    if gains["heal"]:
        events += fight.heal(gains["heal"])
    for status, amount in card.inflicts.items():
        events += fight.inflict(status, amount)
    if card.gold:
        fight.earn(card.gold)
        events.append(own.GoldGained(card.gold))
    return events


def end_turn(fight: HeroFight) -> list[Event]:
    events = fight.gain_block(fight.stats().start_block) + fight.trigger(TurnEnds())
    if not fight.both_stand:
        return events
    move = fight.run.move
    events += _attack(fight, move)
    blocked, taken = blows_in(events)
    events += fight.fade_block(blocked) if fight.both_stand else []
    if fight.both_stand:
        events += _follow_up(fight, move, taken) + fight.trigger(EnemyHasActed(taken))
        events += start_turn(fight, move.curse if taken else 0)
    return events


def start_turn(fight: HeroFight, curse: int = 0) -> list[Event]:
    run, energy, (hp, most) = fight.run, fight.stats().energy, fight.enemy_health()
    run.turn += 1
    events: list[Event] = [own.Cursed(curse)] if curse else []
    events += fight.begin_turn(energy - curse)
    run.cards_played = run.attacks_played = run.damage_dealt = 0
    run.discard_pile, run.resting = run.discard_pile + run.resting, []
    run.release_hand(energy)
    if is_boss(run.round) and not run.second_phase_from and 2 * hp <= most:
        run.second_phase_from = run.turn
        events.append(own.PhaseChanged())
    return [*events, TurnStarted(run.energy)]


def _consume(fight: HeroFight, payoff: Payoff) -> list[Event]:
    if not payoff.consumes:
        return []
    events = fight.trigger(moment := StacksAreConsumed(fight.stacks(payoff.source)))
    return events + fight.inflict(payoff.source, moment.kept - moment.stacks)


def _attack(fight: HeroFight, move: Move) -> list[Event]:
    """The attack is shared among its blows, and block meets the first."""
    plan = fight.intent
    stoppable = plan.stoppable
    events: list[Event] = [own.EnemyActs(move)]
    count = max(1, min(fight.run.blows, plan.attack))
    for blow in ((plan.attack + place) // count for place in range(count)):
        events += fight.take_blow(blow, stoppable)
        stoppable = max(0, stoppable - blow)
    return events


def _follow_up(fight: HeroFight, move: Move, taken: int) -> list[Event]:
    run, (hp, most) = fight.run, fight.enemy_health()
    run.enemy_block = 0
    events = fight.gain_enemy_block(most * move.shield // 100)
    if (healed := min(most - hp, taken * move.drain // 100)) > 0:
        run.enemy.hp += healed
        events.append(own.EnemyHealed(healed, run.enemy.hp))
    for status, stacks in list(run.enemy.statuses.items()):
        events += fight.inflict(status, -(stacks * move.cleanse // 100))
    return events + fight.fade_statuses(run.enemy.statuses)
