"""Pocket Clash explained: its rules for the launcher, and its terms for the tips."""

from clashapp.controllers.frontend import Rule
from clashapp.rules.pocket.battle import ACTIONS, BURST_MISS_PERCENT, BURST_SPREAD, STRIKE_SPREAD
from clashapp.rules.pocket.catalogue import CATALOGUES
from clashapp.rules.pocket.species import SQUAD_SIZE, Species
from clashapp.text import listed, sentences, tr


def _explain_moves(species: Species) -> str:
    return tr(
        "{name} deals about {attack} damage with a Strike and about {burst} with a Burst. "
        "When it heals, it recovers up to {heal} HP.",
        name=species.name,
        attack=species.attack,
        burst=species.burst,
        heal=species.heal,
    )


def _explain_pace(species: Species) -> str:
    faster = [
        other.name for other in CATALOGUES.newest.species.values() if other.speed > species.speed
    ]
    if not faster:
        return tr("No other species is faster.")
    if len(faster) == len(CATALOGUES.newest.species) - 1:
        return tr("Every other species attacks before it does.")
    return tr("Only slower than {species}.", species=listed(faster))


def glossary() -> dict[str, str]:
    creatures = {
        s.id: sentences(_explain_moves(s), _explain_pace(s))
        for s in CATALOGUES.newest.species.values()
    }
    return creatures | {
        "strike": tr(
            "A Strike never misses. Its damage is within {spread} of your creature’s attack.",
            spread=STRIKE_SPREAD,
        ),
        "burst": tr(
            "A Burst hits harder than a Strike, but misses {percent}% of the time. "
            "Its damage can be up to {spread} higher or lower than usual.",
            spread=BURST_SPREAD,
            percent=BURST_MISS_PERCENT,
        ),
        "guard": tr("Your guard goes up before any attack, and halves the next hit this round."),
        "heal": tr("Your creature heals before any attack lands, but never beyond full health."),
        "switch": tr("Switching happens before anything else, and uses up your turn."),
        "ready": tr("This creature is ready to fight, and is not guarding."),
        "hp": tr("A creature faints when its HP runs out, and the next in its squad steps in."),
        "speed": tr("When both sides attack, the faster creature hits first."),
        "champion": tr(
            "The Champion brings its own squad, and thinks two rounds ahead. "
            "It cannot see your move, and has no more luck than you."
        ),
    }


def rules() -> list[Rule]:
    terms = glossary()
    aim = tr("Pick {n} creatures, and outlast the rival’s.", "", SQUAD_SIZE)
    at_once = tr("Both sides choose at once.")
    rivals = tr("In a solo run you meet a random squad. In a QR challenge you meet a friend’s.")
    return [
        Rule("🎯", tr("The aim"), sentences(aim, terms["hp"])),
        Rule("⏱️", tr("A round"), sentences(at_once, terms["switch"], terms["speed"])),
        Rule("⚔️", tr("Actions"), sentences(*(terms[action] for action in ACTIONS))),
        Rule("👑", tr("Rivals"), sentences(rivals, terms["champion"])),
    ]
