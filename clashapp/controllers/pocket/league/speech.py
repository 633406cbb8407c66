"""Where a League run stands, for a player who cannot see it."""

from clashapp.controllers.pocket import views as pocket
from clashapp.controllers.pocket.league.views import badge_rows
from clashapp.models.team import TeamView
from clashapp.rules.pocket.league.run import LeagueRun, Phase
from clashapp.text import listed, sentences, tr


def situation(run: LeagueRun, you: TeamView, foe: TeamView) -> str:
    battle, rival = run.battle, run.leader.name
    match run.phase:
        case Phase.BATTLE if battle.awaits_replacement:
            return tr("Choose who faces {creature}.", creature=foe.name)
        case Phase.BATTLE:
            charge, *_ = badge_rows(battle.enemy.front, battle.enemy.heals)
            threat = tr("{name}: {effect}", name=foe.name, effect=charge.meaning)
            return sentences(pocket.situation(battle.round, you, foe), threat)
        case Phase.CLEARED:
            return tr("You have won {rival}’s badge.", rival=rival)
        case Phase.WON:
            return tr("You have won the League. Your squad enters the hall of fame.")
        case Phase.LOST:
            return tr("{rival} ends your run.", rival=rival)
    preview = tr(
        "Battle {battle} of {battles}: {rival}, with {squad}.",
        battle=run.stage + 1,
        battles=len(run.road),
        rival=rival,
        squad=listed([creature.species.name for creature in battle.enemy.team]),
    )
    task = tr("Recruit, train or rest.") if run.phase is Phase.CAMP else ""
    return sentences(preview, tr(run.habit.text), task)
