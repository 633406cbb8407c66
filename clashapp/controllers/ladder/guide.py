"""Arcane Ladder explained: its rules for the launcher, and its terms for the tips."""

from clashapp.controllers.frontend import Rule
from clashapp.rules.ladder.catalogue import CATALOGUES
from clashapp.rules.ladder.rows import HAND_SIZE, MAX_ENERGY, STARTING_HP, Card, Kind
from clashapp.rules.phrases import phrase
from clashapp.text import sentences, tr

TERMS = {
    "hp": phrase("At 0 HP the run ends. Wounds carry over to the next battle."),
    "attack": phrase("Your attack bonus is added to every card that deals damage."),
    "block": phrase("Block absorbs the enemy’s next attack, and is then cleared."),
    "energy": phrase("Cards cost energy. Once you cannot play any, the enemy attacks."),
    "intent": phrase("What the enemy will do when your turn ends."),
    "enemy_block": phrase("The enemy’s block absorbs your damage until its next turn."),
    "score": phrase("A card scores its damage and block, and each victory adds more."),
}
KINDS = {
    Kind.ATTACK: phrase("Attack card."),
    Kind.BLOCK: phrase("Block card."),
    Kind.SKILL: phrase("Skill card."),
    Kind.POWER: phrase("Power card."),
    Kind.CURSE: phrase("Curse card."),
}


def glossary() -> dict[str, str]:
    return {term: tr(meaning) for term, meaning in TERMS.items()}


def rules() -> list[Rule]:
    terms = glossary()
    aim = tr(
        "Win {n} battles in a row with {hp} HP to claim the crown.",
        "",
        len(CATALOGUES.newest.enemies),
        hp=STARTING_HP,
    )
    turn = tr("You get {energy} energy and {n} new cards.", "", HAND_SIZE, energy=MAX_ENERGY)
    upgrades = tr("After each victory, take one of three: a new card, or a lasting bonus.")
    higher = tr(
        "Each crown opens the next of {n} higher ladders. "
        "Each gives the enemies one more twist, such as guarding, charging or cursing.",
        "",
        len(CATALOGUES.newest.twists),
    )
    return [
        Rule("👑", tr("The aim"), f"{aim} {terms['hp']}"),
        Rule("🃏", tr("Your turn"), f"{turn} {terms['energy']} {terms['block']}"),
        Rule("🎁", tr("Upgrades"), upgrades),
        Rule("🏔️", tr("Higher ladders"), higher),
    ]


def explain_card(card: Card) -> str:
    lines = (
        (card.damage, phrase("{amount} damage, plus your attack bonus.")),
        (card.block, TERMS["block"]),
        (card.heal, phrase("Healing stops at your maximum HP.")),
        (
            card.strength,
            phrase("Its attack bonus lasts for this battle, and counts for this hit too."),
        ),
        (
            card.weaken,
            phrase("The enemy stays weaker for this battle, and attacks for at least 1."),
        ),
        (card.stored_energy, phrase("The extra energy is for the next turn only.")),
        (card.draw, phrase("Play it before your energy runs out.")),
    )
    meanings = [tr(line, amount=amount) for amount, line in lines if amount]
    lead = sentences(tr(KINDS[card.kind]), tr("Costs {cost} energy.", cost=card.cost))
    return "\n".join([lead, *(meanings or [tr("It is removed after this battle.")])])
