"""One round of a League battle, from both sides' choices to the harms at its end."""

from clashapp.rules.pocket.battle import PRIORITIES, SWITCH_PRIORITY
from clashapp.rules.pocket.events import Fainted, Healed
from clashapp.rules.pocket.league.creature import LEARNED, RECHARGE_ROUNDS
from clashapp.rules.pocket.league.damage import edge_of, rolls
from clashapp.rules.pocket.league.events import Change, Struck, Used
from clashapp.rules.pocket.league.rows import Moment, Quirk
from clashapp.rules.pocket.league.side import Blow, Side
from clashapp.rules.rng import Rng

# A guard answers these with a counter.
BIG_MOVES = ("burst", "signature")
# From this round on both front creatures tire, more with each round, so that every battle ends.
OVERTIME_ROUND, OVERTIME_PERCENT = 26, 3
OVERTIME = "overtime"


def initiative(side: Side) -> tuple[int, int, int]:
    """The side with the greater one acts first."""
    front, move = side.front, side.move
    if not isinstance(move, str):
        return SWITCH_PRIORITY, 0, front.species.speed
    priority = PRIORITIES.get("guard" if side.has(Quirk.GUARDS) else move, 0)
    is_slowed = front.ailment and front.catalogue.ailments[front.ailment].slows
    haste = -1 if is_slowed or side.has(Quirk.LAST) else side.has(Quirk.FIRST)
    return priority, haste, front.species.speed


def play_round(mine: Side, theirs: Side, number: int, rng: Rng) -> None:
    for creature in mine.party.team + theirs.party.team:
        creature.recharge -= creature.recharge > 0
        if creature.waits != [0, 0]:
            creature.waits = [wait - (wait > 0) for wait in creature.waits]
    own, other = initiative(mine), initiative(theirs)
    is_first = rng.percent(50) if own == other else own > other
    order = (mine, theirs) if is_first else (theirs, mine)
    for side, chooser in [(side, side.front) for side in order]:
        if mine.front.hp and theirs.front.hp and side.front is chooser:
            _act(side, rng)
            chooser.has_acted = side.front is chooser
    for side in (mine, theirs):
        side.party.last_move = side.move if isinstance(side.move, str) else "switch"
        side.front.guarding = False
        if side.front.hp and (side.rival.front.hp or side.rival.party.left):
            _end_round(side, number)


def _act(side: Side, rng: Rng) -> None:
    creature, move = side.front, side.move
    if isinstance(move, int):
        side.switch_to(move)
    elif move == "guard":
        side.brace()
        side.fire(Moment.GUARDS)
    elif move == "heal":
        amount = min(creature.species.heal, creature.wounds)
        creature.hp, side.party.heals = creature.hp + amount, side.party.heals - 1
        creature.cure()
        side.events.append(Healed(side.name, amount))
        side.fire(Moment.HEALS)
    else:
        _use(side, Blow(move, side.technique), rng)


def _use(side: Side, blow: Blow, rng: Rng) -> None:
    creature, move, technique = side.front, blow.move, blow.technique
    if move == "burst":
        creature.recharge = RECHARGE_ROUNDS - side.has(Quirk.QUICK_BURST)
    elif move == "signature":
        creature.has_signature = False
    elif technique:
        creature.waits = [*creature.waits]
        creature.waits[LEARNED.index(move)] = technique.recharge - side.has(Quirk.QUICK_MOVES)
    if technique and not technique.attacks:
        side.events.append(Used(side.name, move))
    elif side.rival.has(Quirk.EVADES):
        side.events.append(Struck(side.name, move, 0, guarded=False, edge=0))
        return
    else:
        _attack(side, blow, rng)
    if technique and creature.hp and (hook := technique.on.get(Moment.HAS_MOVED)):
        hook(side, technique, blow)


def _attack(side: Side, blow: Blow, rng: Rng) -> None:
    rival, technique = side.rival, blow.technique
    target, edge = rival.front, edge_of(side.front, rival.front, technique)
    blow.is_guarded, target.guarding = target.guarding and not side.has(Quirk.PIERCES), False
    damage = rng.pick(rolls(side, blow, edge))
    damage = (damage + 1) // 2 if blow.is_guarded else damage
    saviour = target.powers.quirks.get(Quirk.ENDURES) if damage >= target.hp > 1 else None
    if endures := saviour and target.spend(saviour):
        damage = target.hp - 1
    side.events.append(Struck(side.name, blow.move, damage, blow.is_guarded, edge))
    blow.dealt, rival.is_hit = min(damage, target.hp), True
    target.hp, target.shields = target.hp - blow.dealt, target.shields - (target.shields > 0)
    if saviour and endures:
        rival.tell(Change.ENDURED, saviour)
    if not target.hp:
        side.events.append(Fainted(rival.name))
        side.fire(Moment.KNOCKS_OUT, blow)
    if technique and (hook := technique.on.get(Moment.HITS)):
        hook(side, technique, blow)
    side.fire(Moment.HITS, blow)
    rival.fire(Moment.IS_HIT if target.hp else Moment.IS_KNOCKED_OUT, blow)
    provokes = blow.is_guarded and (blow.move in BIG_MOVES or rival.has(Quirk.COUNTERS_ALL))
    if provokes and target.hp and side.front.hp:
        _attack(rival, Blow("counter", None), rng)


def _end_round(side: Side, number: int) -> None:
    creature = side.front
    side.fire(Moment.ROUND_ENDS)
    for slot, member in enumerate(side.party.team):
        for hook, effect in member.powers.hooks[Moment.WAITS] if member is not creature else ():
            hook(side, effect, slot)
    if creature.ailment:
        harm = creature.catalogue.ailments[creature.ailment].harm
        side.change_hp(-creature.share(harm), creature.ailment)
        creature.ailment_rounds -= 1
        if not creature.ailment_rounds:
            creature.cure()
    if number >= OVERTIME_ROUND:
        side.change_hp(-creature.share(OVERTIME_PERCENT * (number - OVERTIME_ROUND + 1)), OVERTIME)
