"""Tournament rules explained: for How to play, and for the tips."""

from clashapp.controllers.frontend import Rule
from clashapp.rules.fight.content import Character
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.rules.street.tournament.content import Attack, Evades
from clashapp.text import sentences, tr


def describe(fighter: Character) -> str:
    return tr(
        "Hold back to block, and throw a blocker. {fighter}’s super is {move}.",
        fighter=fighter.name,
        move=tr(fighter.moves["super"].name),
    )


def notes_on(move: Attack) -> str:
    """What a move does beyond its damage."""
    traits = (
        (move.id == "throw", tr("Beats a block.")),
        (move.shot, tr("Flies across the stage.")),
        (move.dash, tr("Dashes forward.")),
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
            for move in (fighter.moves["special"], fighter.moves["super"])
        )
        for fighter in CATALOGUES.newest.fighters.values()
    }


def rules() -> list[Rule]:
    aim = tr("Knock your opponent out. When time runs out, the fuller health bar wins.")
    block = tr(
        "Hold the direction away from your opponent to block. A special or a super still chips "
        "your health. A blocked kick or rush leaves time to hit back."
    )
    throw = tr("A throw beats a block. If you are grabbed, press Throw at once to break free.")
    air = tr(
        "Kick in the air for a flying kick. Against an opponent in the air, Punch is an uppercut."
    )
    combos = tr(
        "Press Special or Super as a punch or a kick lands, to cancel into it. A hit that "
        "interrupts an attack is a counter-hit, and stuns for longer. Projectiles cancel each "
        "other."
    )
    meter = tr("Hitting, blocking and being hit fill the meter. A full one buys your super.")
    return [
        Rule("🎯", tr("The aim"), aim),
        Rule("🛡️", tr("Block"), block),
        Rule("🤼", tr("Throw"), throw),
        Rule("🦘", tr("In the air"), air),
        Rule("🔗", tr("Combos"), combos),
        Rule("⚡", tr("Super"), meter),
    ]
