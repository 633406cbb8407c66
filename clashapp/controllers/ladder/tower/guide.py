"""The Tower explained: its rules for How to play, and its terms for the tips."""

from clashapp.controllers.frontend import Rule
from clashapp.rules.ladder.rows import HAND_SIZE, MAX_ENERGY
from clashapp.rules.ladder.tower import scoring, state
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.climb import BOSS_HEAL_PERCENT
from clashapp.rules.ladder.tower.floors import FLOORS
from clashapp.rules.ladder.tower.rows import CHILL, CHILL_PERCENT, EXPOSED, EXPOSED_PERCENT, POISON
from clashapp.rules.phrases import phrase
from clashapp.text import sentences, tr

TERMS = {
    "hp": phrase("At 0 HP the run ends. Wounds carry over, and no card heals them."),
    "block": phrase("Block absorbs the enemy’s blows, and is gone when your next turn begins."),
    "energy": phrase("Cards cost energy. When you can afford none, your turn ends."),
    "enemy_block": phrase("The enemy’s block absorbs your damage until its next turn."),
    "piles": phrase("Played cards are shuffled back no sooner than the next turn."),
    "once": phrase("It can be played once in each fight."),
    "collapse": phrase(
        "From turn {turn} of a fight, the ceiling takes {damage} HP through any block, "
        "and twice as much in each next turn."
    ),
    "score": phrase(
        "Each floor scores {floor}. Each HP left when a boss falls scores {hp}, "
        "and each turn that a fight is shorter than {par} scores {speed}."
    ),
}


def _terms() -> dict[str, str]:
    return TERMS | {key: status.text for key, status in CATALOGUES.newest.statuses.items()}


def meaning(term: str) -> str:
    return tr(
        _terms()[term],
        turn=state.COLLAPSE_TURN,
        damage=state.COLLAPSE_DAMAGE,
        exposed=EXPOSED_PERCENT,
        chill=CHILL_PERCENT,
        floor=scoring.FLOOR_POINTS,
        hp=scoring.HP_POINTS,
        par=scoring.PAR_TURNS,
        speed=scoring.TURN_POINTS,
    )


def glossary() -> dict[str, str]:
    return {term: meaning(term) for term in _terms()}


def rules() -> list[Rule]:
    aim = tr("Climb to floor {top}, and beat the boss there.", top=FLOORS)
    way = tr(
        "A stair leads straight up or one door to the side. A fight gives a card, an elite also "
        "a relic, a rest heals, and a trader upgrades or removes a card."
    )
    bosses = tr(
        "Every fifth floor has a boss. Beating it heals {share}% of your HP, and offers a relic.",
        share=BOSS_HEAL_PERCENT,
    )
    turn = tr(
        "You get {energy} energy and a new hand of {hand}. You may end the turn early.",
        energy=MAX_ENERGY,
        hand=HAND_SIZE,
    )
    ailments = map(meaning, (POISON, EXPOSED, CHILL))
    week = tr("Each week has one Tower for everyone. Your best climb of it counts.")
    return [
        Rule("🏰", tr("The aim"), sentences(aim, meaning("hp"))),
        Rule("🗺️", tr("The way up"), sentences(way, bosses)),
        Rule("🃏", tr("Your turn"), sentences(turn, meaning("energy"), meaning("block"))),
        Rule("☠️", tr("Ailments"), sentences(*ailments)),
        Rule("🏆", tr("The score"), sentences(meaning("score"), meaning("collapse"))),
        Rule("📅", tr("The week’s Tower"), week),
    ]
