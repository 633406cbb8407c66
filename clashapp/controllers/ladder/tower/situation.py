"""Where a climb stands, for a player who cannot see it."""

from clashapp.controllers.ladder.tower import card_text, fight_views, map_views, views, wording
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
        doors = [room.name for room in map_views.open_rows(climb)]
        ahead = tr("Floor {floor}: {doors}.", floor=climb.floor + 1, doors=", ".join(doors))
        return sentences(health, prompt, ahead)
    offers = views.ware_rows(climb) if climb.wares else views.offer_rows(climb)
    story = tr(climb.catalogue.dilemmas[climb.dilemma].text) if climb.dilemma else ""
    names = ", ".join(offer.name for offer in offers)
    return sentences(health, story, tr("{prompt}: {offers}.", prompt=prompt, offers=names))


def of_enemy(climb: Climb, place: int) -> str:
    enemy, plan = climb.enemies[place], fight_views.plans(climb)[place]
    return sentences(
        tr("{enemy} has {hp} HP.", enemy=tr(climb.catalogue.enemies[enemy.id].name), hp=enemy.hp),
        *(intent["name"] for intent in plan["intents"]),
        *(twist["explanation"] for twist in plan["twists"] if not climb.enemy_turns),
        *_statuses(climb, enemy.statuses, of_player=False),
    )


def _fight(climb: Climb) -> str:
    hand = ", ".join(card_text.card_name(climb.card(card)) for card in climb.hand)
    return sentences(
        tr("Your turn. You have {hp} HP and {energy} energy.", hp=climb.hp, energy=climb.energy),
        *(of_enemy(climb, place) for place in climb.standing),
        *_statuses(climb, climb.levels(), of_player=True),
        tr("Your hand: {cards}.", cards=hand),
    )


def _statuses(climb: Climb, levels: dict[str, int], of_player: bool) -> list[str]:
    rows = fight_views.status_rows(climb, levels, of_player)
    return [tr("{status}: {amount}.", status=row.name, amount=row.label) for row in rows]
