"""Arcane Ladder's state, worded and shaped for the screen."""

from collections import Counter
from dataclasses import dataclass

from clashapp.models.deck import CardRow, CountRow
from clashapp.models.run import RunView
from clashapp.rules.ladder.content import CARDS, MAX_ENERGY, UPGRADES
from clashapp.rules.ladder.progress import Score
from clashapp.rules.ladder.run import Phase, Run

PROMPTS = {
    Phase.PLAYER_TURN: "Pick a card. Defeat enemies to climb the ladder.",
    Phase.ENEMY_TURN: "Your turn is over.",
    Phase.UPGRADE: "Victory! Choose an upgrade to climb on.",
    Phase.WON: "The crown is yours.",
    Phase.LOST: "Your climb ends here.",
}


@dataclass(frozen=True, slots=True)
class OfferRow:
    name: str
    emoji: str
    kind: str
    cost: int
    description: str


@dataclass(frozen=True, slots=True)
class ScoreRow:
    points: float
    battle: int
    won: bool
    latest: bool


def run_view(run: Run, message: str) -> RunView:
    return RunView(
        phase=run.phase.value,
        battle=run.battle,
        score=run.score,
        hp=run.hp,
        max_hp=run.max_hp,
        energy=run.energy,
        max_energy=MAX_ENERGY,
        stored_energy=run.stored_energy,
        block=run.block,
        attack=run.attack_bonus,
        enemy_id=run.enemy_type.id,
        enemy_name=run.enemy_type.name,
        enemy_hp=run.enemy.hp,
        enemy_max_hp=run.enemy_type.hp,
        enemy_attack=run.enemy.attack,
        message=message,
    )


def card_row(run: Run, card_id: str) -> CardRow:
    card = CARDS[card_id]
    text = run.describe(card)
    return CardRow(card.id, card.name, card.icon, card.kind.value, card.cost, text, card.damage > 0)


def hand_rows(run: Run) -> list[CardRow]:
    in_battle = run.phase in (Phase.PLAYER_TURN, Phase.ENEMY_TURN)
    return [card_row(run, card) for card in run.hand] if in_battle else []


def deck_rows(run: Run) -> list[CountRow]:
    owned = Counter(run.all_cards())
    return [CountRow(c.name, c.icon, owned[c.id]) for c in CARDS.values() if c.id in owned]


def upgrade_rows(run: Run) -> list[CountRow]:
    taken = Counter(run.upgrades)
    return [CountRow(UPGRADES[key].name, UPGRADES[key].icon, taken[key]) for key in taken]


def offer_rows(run: Run) -> list[OfferRow]:
    rows = []
    for upgrade in map(UPGRADES.__getitem__, run.offers):
        if card := upgrade.card:
            # The next battle starts without this one's strength.
            damage = card.damage and run.damage_of(card) - run.strength
            text = card.describe(damage, run.block_of(card))
            rows.append(OfferRow(upgrade.name, upgrade.icon, card.kind.value, card.cost, text))
        else:
            rows.append(OfferRow(upgrade.name, upgrade.icon, "boon", -1, upgrade.text))
    return rows


def score_rows(scores: list[Score], latest: int | None) -> list[ScoreRow]:
    return [ScoreRow(float(s.points), s.battle, s.won, i == latest) for i, s in enumerate(scores)]
