"""Tournament rules explained: for How to play, and for the tips."""

from clashapp.controllers.frontend import Rule
from clashapp.rules.fight.content import Character, Rank
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.rules.street.tournament.content import Attack, Evades
from clashapp.text import sentences, tr

LONG_REACH = 200


def describe(fighter: Character) -> str:
    special, second, best = (
        tr(fighter.moves[key].name) for key in ("special", "special2", "super")
    )
    moves = tr(
        "Special: {special}. Down + Special: {second}. Super: {best}.",
        special=special,
        second=second,
        best=best,
    )
    return sentences(tr(fighter.text), moves)


def notes_on(move: Attack) -> str:
    """What a move does beyond its damage."""
    traits = (
        (move.is_throw, tr("It cannot be blocked.")),
        (move.grabs, tr("It cannot be broken, and works in a combo. A jump escapes it.")),
        (move.shot and not move.shot.life, tr("Flies across the stage.")),
        (move.shot and move.shot.life and move.shot.speed, tr("Flies a short way.")),
        (move.shot and not move.shot.speed, tr("Plants a trap that stuns whoever steps on it.")),
        (move.dash and not move.rise, tr("Dashes forward.")),
        (move.rise, tr("Rises into the air.")),
        (move.warps, tr("Teleports behind your opponent.")),
        (
            move.parries,
            tr("Counters a hit, and stops a projectile. It loses to throws and supers."),
        ),
        (move.has_armour, tr("It takes one hit without stopping.")),
        (move.push < 0, tr("Pulls your opponent in.")),
        (move.reach > LONG_REACH and move.rank is Rank.SPECIAL, tr("It has a long reach.")),
        (move.freeze, tr("Freezes.")),
        (move.knocks_down, tr("Knocks down.")),
        (move.evades is Evades.AIR_ATTACKS, tr("Beats attacks from the air.")),
        (move.evades is Evades.PROJECTILES, tr("Passes through projectiles.")),
        (move.evades is Evades.EVERYTHING, tr("Cannot be hit as it starts.")),
        (move.chip, tr("Does {n} damage through a block.", "", move.chip * move.hits)),
    )
    return sentences(*(text for has, text in traits if has))


def glossary() -> dict[str, str]:
    return {
        fighter.id: "\n".join(
            tr("{move}: {notes}", move=tr(move.name), notes=notes_on(move))
            for move in fighter.moves.values()
            if move.rank > Rank.NORMAL
        )
        for fighter in CATALOGUES.newest.fighters.values()
    }


def rules() -> list[Rule]:
    aim = tr("Knock your opponent out. When time runs out, the fuller health bar wins.")
    block = tr(
        "Hold the direction away from your opponent to block. A special or a super still chips "
        "your health. A blocked kick or rush leaves time to hit back."
    )
    throw = tr(
        "Throw an opponent who keeps blocking. "
        "If you are grabbed, press Throw at once to break free."
    )
    air = tr(
        "Kick in the air for a flying kick. Against an opponent in the air, Punch is an uppercut."
    )
    combos = tr(
        "Press Special or Super as a punch or a kick lands, to cancel into it. A hit that "
        "interrupts an attack is a counter-hit, and stuns for longer. Projectiles cancel each "
        "other."
    )
    specials = tr("Each fighter has a second special. Hold Down and press Special.")
    meter = tr(
        "Hitting, blocking and getting hit fill the meter. When it is full, you can use your super."
    )
    return [
        Rule("🎯", tr("The aim"), aim),
        Rule("🛡️", tr("Block"), block),
        Rule("🤼", tr("Throw"), throw),
        Rule("🦘", tr("In the air"), air),
        Rule("✨", tr("Specials"), specials),
        Rule("🔗", tr("Combos"), combos),
        Rule("⚡", tr("Super"), meter),
    ]
