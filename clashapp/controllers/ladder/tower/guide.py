"""The Tower explained: its rules for How to play, and its terms for the tips."""

from clashapp.controllers.frontend import Rule
from clashapp.rules.ladder.rows import MAX_ENERGY
from clashapp.rules.ladder.tower import rows, state
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.climb import BOSS_HEAL_PERCENT
from clashapp.rules.phrases import phrase
from clashapp.text import sentences, tr

TERMS = {
    "hp": phrase("At 0 HP the run ends. Wounds carry over from fight to fight."),
    "block": phrase("Block absorbs enemy attacks until your next turn."),
    "energy": phrase("Cards cost energy. Once you cannot play any, your turn ends."),
    "enemy_block": phrase("The enemy’s block absorbs your damage until its next turn."),
    "piles": phrase("Cards you play cannot be drawn again this turn."),
    "hex": phrase("A Hex clogs your hand. Play it for 1 energy to get rid of it."),
    "gold": phrase("Win gold in fights, and spend it at traders and events."),
    "potion": phrase("Drink a potion in any fight. It costs no energy."),
    "collapse": phrase(
        "From turn {turn}, the falling ceiling deals {damage} damage, ignoring block. That doubles"
        " every turn."
    ),
    "score": phrase(
        "Floors, fights and HP left after a boss all score. Elites score the most for their risk, "
        "and a quick or unhurt win scores extra."
    ),
}


def _terms() -> dict[str, str]:
    return TERMS | {key: status.text for key, status in CATALOGUES.newest.statuses.items()}


def meaning(term: str) -> str:
    return tr(
        _terms()[term],
        turn=CATALOGUES.newest.collapse_turn,
        damage=state.COLLAPSE_DAMAGE,
        exposed=rows.EXPOSED_PERCENT,
        chill=rows.CHILL_PERCENT,
        dazed=rows.DAZED_PERCENT,
        brittle=rows.BRITTLE_PERCENT,
        wisp=rows.WISP_DAMAGE,
        most_wisps=rows.MOST_WISPS,
    )


def glossary() -> dict[str, str]:
    return {term: meaning(term) for term in _terms()}


def rules() -> list[Rule]:
    catalogue = CATALOGUES.newest
    aim = tr("Climb to floor {top}, and beat the boss there.", top=catalogue.floors)
    way = tr(
        "A stair leads straight up or one door to the side. A fight gives gold and a card, "
        "an elite also a relic, a rest heals or upgrades, a trader sells, and an unknown room "
        "asks you to choose."
    )
    bosses = tr(
        "Every eighth floor has a boss. Beat it to heal {share}% of your HP and choose a strong "
        "relic with a drawback.",
        share=BOSS_HEAL_PERCENT,
    )
    turn = tr(
        "You get {energy} energy and a new hand of {hand}. You may end the turn early.",
        energy=MAX_ENERGY,
        hand=catalogue.hand_size,
    )
    aiming = tr("Cards go to the marked enemy. Tap another to mark it, or drag a card onto it.")
    heroes = tr(
        "Each hero has cards of their own, for three builds. Your first five climbs unlock more, "
        "and each win opens a harder ascension for that hero."
    )
    ailments = map(meaning, (rows.POISON, rows.EXPOSED, rows.CHILL))
    week = tr("Each week, everyone gets the same Tower. Your best climb counts.")
    return [
        Rule("🏰", tr("The aim"), sentences(aim, meaning("hp"))),
        Rule("🗺️", tr("The way up"), sentences(way, bosses)),
        Rule("🃏", tr("Your turn"), sentences(turn, meaning("energy"), meaning("block"))),
        Rule("🎯", tr("Aiming"), sentences(aiming, meaning("potion"))),
        Rule("🧙", tr("Heroes"), sentences(heroes, *map(meaning, (rows.BOMB, rows.WISPS)))),
        Rule("☠️", tr("Ailments"), sentences(*ailments)),
        Rule("🏆", tr("The score"), sentences(meaning("score"), meaning("collapse"))),
        Rule("📅", tr("The week’s Tower"), week),
    ]
