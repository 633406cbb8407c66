"""Card Clash explained: its rules for the launcher, and its terms for the tips."""

from clashapp.controllers.card import wording
from clashapp.controllers.frontend import Rule
from clashapp.rules.card import enemies
from clashapp.rules.card.boons import WINS_A_BOON
from clashapp.rules.card.cards import HAND_SIZE, SMALLEST_DECK, Card
from clashapp.rules.card.statuses import STATUSES
from clashapp.text import sentences, tr


def _block() -> str:
    return tr("Block absorbs the enemy’s next attack, and is then cleared.")


def _status(status_id: str) -> str:
    status = STATUSES[status_id]
    return tr(status.text, damage=status.damage, weakening=status.weakening)


def glossary() -> dict[str, str]:
    return {status: _status(status) for status in STATUSES} | {
        "hp": tr(
            "At 0 HP the run ends. Each win heals {percent}% of your maximum.",
            percent=enemies.VICTORY_HEAL_PERCENT,
        ),
        "energy": tr("Cards cost energy. It refills when you end the turn."),
        "block": sentences(
            _block(), tr("The number after the + is block that you gain whenever you end the turn.")
        ),
        "attack": tr(
            "What the enemy does when you end the turn, and what would get through your block. "
            "From turn {turn} it enrages, and hits harder each turn.",
            turn=enemies.ENRAGE_TURN,
        ),
        "round": tr(
            "Enemies get {percent}% stronger with each win. Every {round}th round is a boss.",
            percent=enemies.THREAT_PERCENT_A_WIN,
            round=enemies.BOSS_EVERY,
        ),
        "shield": tr(
            "The shield absorbs card damage until the enemy acts. It does not stop statuses."
        ),
        "gold": tr("Gold buys packs, gear, eggs and upgrades. You keep it when a run ends."),
        "wins": tr("Wins from all your runs. They unlock new cards."),
        "xp": tr("Winning and spending gold earn XP. Each level gives a skill point."),
        "piles": tr(
            "You draw from the draw pile. When it is empty, the discards are shuffled into it."
        ),
    }


def rules() -> list[Rule]:
    terms = glossary()
    aim = tr("Beat an endless line of mages.")
    turn = tr(
        "Spend energy on the {n} cards in your hand. Each one played is replaced at once. "
        "Then end the turn, and the enemy attacks.",
        "",
        HAND_SIZE,
    )
    kept = tr(
        "You keep your gold, cards, gear, pets and XP between runs. Open packs, learn skills, and"
        " merge two copies of a card to level it up. A deck needs at least {cards} cards.",
        cards=SMALLEST_DECK,
    )
    enemy = tr(
        "Each enemy has a pattern, and its next move always shows. A boss changes its pattern at "
        "half HP. The collection lists the patterns that you have met."
    )
    boon = tr(
        "Every {wins}th win offers three boons, and the one that you take lasts for the run. "
        "A new run can start after a boss that you have beaten, or a round that you have won in "
        "one turn.",
        wins=WINS_A_BOON,
    )
    return [
        Rule("🎯", tr("The aim"), f"{aim} {terms['hp']} {terms['round']}"),
        Rule("🃏", tr("Your turn"), f"{turn} {_block()}"),
        Rule("🔥", tr("Statuses"), " ".join(map(_status, STATUSES))),
        Rule("🗡️", tr("Enemies"), enemy),
        Rule("🌟", tr("Boons"), boon),
        Rule("🛒", tr("What you keep"), kept),
    ]


def explain_card(card: Card, level: int) -> str:
    lead = tr(
        "{rarity}, level {level}. The numbers include your gear, skills and boons.",
        rarity=wording.rarity_name(card.rarity),
        level=level,
    )
    source = card.payoff.source if card.payoff else ""
    statuses = [key for key in STATUSES if key in card.inflicts or key == source]
    blocks = [_block()] if card.block else []
    rests = [tr("You cannot draw it again this turn.")] if card.rests else []
    return "\n".join([lead, *blocks, *map(_status, statuses), *rests])
