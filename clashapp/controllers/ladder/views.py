"""Arcane Ladder's state, worded and shaped for the screen."""

from collections import Counter
from dataclasses import dataclass, replace

from clashapp.controllers.ladder import wording
from clashapp.controllers.ladder.guide import explain_card
from clashapp.models.deck import CardRow, CountRow
from clashapp.models.run import RunView
from clashapp.rules.ladder import forecast
from clashapp.rules.ladder.catalogue import CATALOGUES
from clashapp.rules.ladder.fight import LadderFight
from clashapp.rules.ladder.progress import Score
from clashapp.rules.ladder.rows import MAX_ENERGY
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.state import Phase
from clashapp.text import tr


@dataclass(frozen=True, slots=True)
class OfferRow:
    name: str
    emoji: str
    kind: str
    cost: int
    description: str
    explanation: str


@dataclass(frozen=True, slots=True)
class ScoreRow:
    points: float
    battle: int
    won: bool
    level: int
    latest: bool


@dataclass(frozen=True, slots=True)
class TwistRow:
    name: str
    emoji: str
    explanation: str
    # It acts in the enemy's next turn.
    imminent: bool


@dataclass(frozen=True, slots=True)
class LadderRow:
    level: int
    name: str
    emoji: str
    description: str
    unlocked: bool
    crowned: bool


def fight_view(fight: LadderFight, enemy_id: str, enemy_name: str) -> RunView:
    """The part of the `Run` model that the Ladder and the Tower fill alike."""
    return RunView(
        score=fight.score,
        hp=fight.hp,
        max_hp=fight.max_hp,
        energy=fight.energy,
        max_energy=MAX_ENERGY,
        stored_energy=fight.stored_energy,
        block=fight.block,
        enemy_id=enemy_id,
        enemy_name=tr(enemy_name),
        enemy_hp=fight.enemy.hp,
        enemy_max_hp=fight.enemy_max_hp,
        enemy_block=fight.enemy_block,
    )


def run_view(run: Run, message: str) -> RunView:
    view = fight_view(run, run.enemy_type.id, run.enemy_type.name)
    view = replace(view, phase=run.phase.value, battle=run.battle, message=message)
    return replace(view, attack=run.attack_bonus, enemy_attack=forecast.of_attack(run))


def card_row(run: Run, card_id: str) -> CardRow:
    card = run.card(card_id)
    text = wording.card_text(card, *forecast.of_card(run, card_id))
    face = card.id, tr(card.name), card.icon, card.kind.value, card.cost, text
    return CardRow(*face, card.damage > 0, explain_card(card))


def hand_rows(run: Run) -> list[CardRow]:
    in_battle = run.phase in (Phase.PLAYER_TURN, Phase.ENEMY_TURN)
    return [card_row(run, card) for card in run.hand] if in_battle else []


def deck_rows(run: Run) -> list[CountRow]:
    owned = Counter(run.all_cards())
    cards = [card for card in run.catalogue.cards.values() if card.id in owned]
    return [CountRow(tr(card.name), card.icon, owned[card.id]) for card in cards]


def upgrade_rows(run: Run) -> list[CountRow]:
    taken = Counter(run.taken)
    return [CountRow(wording.upgrade_name(each), each.icon, n) for each, n in taken.items()]


def offer_rows(run: Run) -> list[OfferRow]:
    rows = []
    for index, upgrade in enumerate(run.offered):
        if card := upgrade.card:
            text = wording.card_text(card, *forecast.of_offer(run, index))
            face = card.kind.value, card.cost, text, explain_card(card)
        else:
            face = "boon", -1, wording.boon_text(upgrade), tr("It lasts for the rest of this run.")
        rows.append(OfferRow(wording.upgrade_name(upgrade), upgrade.icon, *face))
    return rows


def score_rows(scores: list[Score], latest: int | None) -> list[ScoreRow]:
    return [
        ScoreRow(float(score.points), score.battle, score.won, score.level, place == latest)
        for place, score in enumerate(scores)
    ]


def twist_rows(run: Run) -> list[TwistRow]:
    return [
        TwistRow(tr(twist.name), twist.icon, wording.twist_text(twist), twist.is_imminent(run))
        for twist in run.twists.values()
        if not twist.is_spent(run)
    ]


def is_winding_up(run: Run) -> bool:
    return "charge" in run.twists and run.twists["charge"].is_imminent(run)


def next_twist(level: int) -> str:
    twists = list(CATALOGUES.newest.twists.values())
    return "".join(map(wording.named_twist, twists[level : level + 1]))


def ladder_rows(crowns: int) -> list[LadderRow]:
    first = tr("The first ladder"), "🏔️", tr("Five battles, and no twists.")
    higher = (
        (
            tr("Ladder {level}: {twist}", level=level, twist=tr(twist.name)),
            twist.icon,
            wording.twist_with_bearers(twist),
        )
        for level, twist in enumerate(CATALOGUES.newest.twists.values(), 1)
    )
    return [
        LadderRow(level, *words, unlocked=level <= crowns, crowned=level < crowns)
        for level, words in enumerate([first, *higher])
    ]
