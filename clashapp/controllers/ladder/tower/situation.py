"""Where a climb stands, for a player who cannot see it."""

from clashapp.controllers.ladder.tower import map_views, views, wording
from clashapp.rules.ladder.tower import forecast
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.state import Phase
from clashapp.text import sentences, tr


def describe(climb: Climb) -> str:
    prompt = wording.prompt(climb.phase)
    if climb.is_over:
        return prompt
    if climb.phase is Phase.FIGHT:
        return _fight(climb)
    health = tr("You have {hp} of {most} HP.", hp=climb.hp, most=climb.max_hp)
    if climb.phase is Phase.MAP:
        doors = [r.name for r in map_views.room_rows(climb) if r.standing == map_views.OPEN]
        ahead = tr("Floor {floor}: {doors}.", floor=climb.floor + 1, doors=", ".join(doors))
        return sentences(health, prompt, ahead)
    offers = ", ".join(offer.name for offer in views.offer_rows(climb))
    return sentences(health, tr("{prompt}: {offers}.", prompt=prompt, offers=offers))


def _fight(climb: Climb) -> str:
    twists = [] if climb.enemy_turns else views.twist_rows(climb)
    hand = ", ".join(wording.card_name(climb.card(card)) for card in climb.hand)
    return sentences(
        tr("Your turn. You have {hp} HP and {energy} energy.", hp=climb.hp, energy=climb.energy),
        tr("{enemy} has {hp} HP.", enemy=tr(climb.enemy_type.name), hp=climb.enemy.hp),
        *(intent.name for intent in views.intent_rows(forecast.of_turn(climb))),
        *(wording.named(twist.name, twist.explanation) for twist in twists),
        *(
            tr("{status}: {amount}.", status=row.name, amount=row.label)
            for of_player in (True, False)
            for row in views.status_rows(climb, climb.levels(), of_player)
        ),
        tr("Your hand: {cards}.", cards=hand),
    )
