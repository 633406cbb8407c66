from clashapp.rules.fight.events import Struck


def apart(duel, gap, middle=0):
    duel.fighters[0].x, duel.fighters[1].x = middle - gap / 2, middle + gap / 2
    return duel


def run(duel, ticks, mine=0, theirs=0):
    """Holds both inputs, and gives each event with the tick, from 0, in which it came."""
    return [(tick, event) for tick in range(ticks) for event in duel.tick((mine, theirs))]


def hits_after(duel, button, theirs=0, ticks=120):
    duel.tick((button, theirs))
    events = run(duel, ticks, 0, theirs)
    return [(tick + 1, event) for tick, event in events if isinstance(event, Struck)]


def ticks_while(duel, condition):
    """Counts the ticks in which the fight moves, and so not those of a hit-stop."""
    count = 0
    while condition():
        count += not duel.hit_stop
        duel.tick((0, 0))
    return count
