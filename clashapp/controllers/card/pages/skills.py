"""The Skill Tree: five skills, each with a mastery above it."""

from typing import Any

from clashapp.controllers.card import faces, wording
from clashapp.controllers.card.preview import Preview
from clashapp.controllers.shelves.page import Caption, Detail, Page
from clashapp.rules.card import shop
from clashapp.rules.card.game import Game
from clashapp.rules.card.training import MASTERIES, SKILLS, TRAININGS, Training
from clashapp.text import tr


def _level(game: Game, skill: Training) -> int:
    return game.hero.levels_of(skill).get(skill.id, 0)


def _nodes(game: Game) -> list[dict[str, Any]]:
    preview = Preview(game)
    return [
        {
            "id": skill.id,
            "name": tr(skill.name),
            "emoji": skill.icon,
            "branch": list(SKILLS).index(skill.needs or skill.id),
            "mastery": bool(skill.needs),
            "level": _level(game, skill),
            "highest": skill.highest_level,
            "open": not skill.needs
            or _level(game, SKILLS[skill.needs]) == SKILLS[skill.needs].highest_level,
            "ready": preview.action(shop.learn_skill, skill.id, "")["allowed"],
        }
        for skill in (SKILLS | MASTERIES).values()
    ]


def _detail(game: Game, skill_id: str) -> Detail:
    skill = TRAININGS[skill_id]
    text = tr("{bonuses} a level.", bonuses=wording.bonuses(skill.stats))
    face = faces.plain(tr(skill.name), skill.icon, text, "oracle" if skill.needs else "heal")
    level = tr("Level {level} of {highest}", level=_level(game, skill), highest=skill.highest_level)
    preview = Preview(game)
    actions = [preview.action(shop.learn_skill, skill_id, tr("Learn"))]
    if skill_id == game.hero.last_learned:
        actions.append(preview.action(shop.unlearn_skill, skill_id, tr("Take back")))
    return Detail(
        faces=[Caption(face=face, caption=level)],
        notes=[tr("You get one point per level. Skills carry over to every run.")],
        warning="",
        actions=actions,
    )


PAGE = Page[Game](lambda _game, _choices: [], _detail, _nodes, first_id=next(iter(SKILLS)))
