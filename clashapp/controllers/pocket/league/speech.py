"""Where a League run stands, for a player who cannot see it."""

from clashapp.controllers.pocket import views as pocket
from clashapp.controllers.pocket.league.battle_views import badge_rows
from clashapp.controllers.pocket.league.scene import SceneView
from clashapp.models.team import TeamView
from clashapp.rules.pocket.league.offers import Stop
from clashapp.rules.pocket.league.run import LeagueRun, Phase
from clashapp.text import listed, sentences, tr


def situation(run: LeagueRun, scene: SceneView, you: TeamView, foe: TeamView) -> str:
    battle, rival = run.battle, scene.leader
    match run.phase:
        case Phase.BATTLE if battle.awaits_replacement:
            return tr("Choose who faces {creature}.", creature=foe.name)
        case Phase.BATTLE:
            charge, *_ = badge_rows(battle.enemy)
            threat = tr("{name}: {effect}", name=foe.name, effect=charge.meaning)
            return sentences(pocket.situation(battle.round, you, foe), threat)
        case Phase.CLEARED if scene.is_won_over:
            return tr("{creature} is recruited!", creature=rival)
        case Phase.CLEARED if battle.is_wild:
            return tr("{creature} runs off.", creature=rival)
        case Phase.CLEARED:
            return tr("You have won {rival}’s badge.", rival=rival)
        case Phase.WON:
            return tr("You have won the League. Your squad enters the hall of fame.")
        case Phase.LOST:
            return tr("{rival} ends your run.", rival=rival)
        case Phase.READY if battle.is_wild:
            return tr("{name}: {effect}", name=rival, effect=scene.habit_text)
    stop = scene.stop and tr("{name}: {effect}", name=scene.stop_name, effect=scene.stop_text)
    if scene.stop not in ("", Stop.CAMP):
        return sentences(scene.news, stop)
    preview = tr(
        "Battle {battle} of {battles}: {rival}, with {squad}.",
        battle=run.stage + 1,
        battles=len(run.road),
        rival=rival,
        squad=listed([creature.species.name for creature in battle.enemy.team]),
    )
    return sentences(scene.news, preview, scene.habit_text, stop)
