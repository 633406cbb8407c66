"""The League's achievements, and what is counted for them."""

from collections.abc import Callable

from clashapp.rules.career.achievement import Achievement, in_a_win, tallied
from clashapp.rules.career.journal import Scene, Tally, subjects
from clashapp.rules.career.record import Record
from clashapp.rules.career.tallies import peak, streak
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.achievements import is_knockout, own_damage
from clashapp.rules.pocket.battle import ENEMY, PLAYER
from clashapp.rules.pocket.events import Fainted, Healed, Won
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.creature import LEARNED
from clashapp.rules.pocket.league.damage import STRONG
from clashapp.rules.pocket.league.events import Evolved, HpChanged, Parted, Struck
from clashapp.rules.pocket.league.round import OVERTIME
from clashapp.rules.pocket.league.route import starters_of
from clashapp.rules.pocket.league.run import LeagueRun
from clashapp.rules.pocket.species import SQUAD_SIZE

BATTLES = CATALOGUES.newest.last_stage + 1
# What can fell a creature without a blow.
SLOW_HARMS = (*CATALOGUES.newest.ailments, OVERTIME, "hot_shell", "molten_shell")
HIGHEST_TIER = len(CATALOGUES.newest.tiers) - 1


def _falls_to(
    name: str, fall: Fainted | Won, is_such: Callable[[Struck], bool]
) -> list[Tally[LeagueRun]]:
    """The falls that such a blow brings about. They name no cause, so the last blow is noted."""
    last = f"last_blow_{name}"

    def note(event: Struck | HpChanged, scene: Scene[LeagueRun]) -> int:
        is_one = isinstance(event, Struck) and event.side == PLAYER and is_such(event)
        if isinstance(event, HpChanged) and event.cause not in SLOW_HARMS:
            return 0
        return is_one - scene.running.get(last, 0)

    return [
        Tally(last, (Struck, HpChanged), note),
        Tally(name, type(fall), lambda event, scene: event == fall and scene.running.get(last, 0)),
    ]


def _is_badge(won: Won, _scene: Scene[LeagueRun] | None = None) -> bool:
    return won.side == PLAYER


def _newcomers(run: Record) -> int:
    catalogue = CATALOGUES.get(run.setup.rules, CATALOGUES.newest)
    if not run.setup.options:  # Its starters are not known.
        return 0
    starters = starters_of(catalogue, run.setup)
    forms = (kind.id for kind in catalogue.kinds.values() if kind.family in starters)
    return len(run.verdict.kit.keys() - subjects("pocket", "species", forms))


# fmt: off
TALLIES: list[Tally[LeagueRun]] = [
    Tally("damage", Struck, own_damage, label=phrase("Damage dealt")),
    peak("best_hit", Struck, own_damage, phrase("Biggest hit")),
    Tally("knockouts", Fainted, is_knockout, label=phrase("Knockouts")),
    Tally("counters", Struck, lambda hit, _: hit.side == PLAYER and hit.move == "counter"),
    *_falls_to("strong_knockouts", Fainted(ENEMY), lambda hit: hit.edge == STRONG),
    *_falls_to("signature_knockouts", Fainted(ENEMY), lambda hit: hit.move == "signature"),
    *_falls_to("counter_finishes", Won(PLAYER), lambda hit: hit.move == "counter"),
    Tally("heals", Healed, lambda heal, _: heal.side == PLAYER),
    Tally("badges", Won, _is_badge),
    Tally("badges_unhealed", Won,
          lambda won, scene: _is_badge(won) and not scene.running.get("heals")),
    *_falls_to("learned_knockouts", Fainted(ENEMY), lambda hit: hit.move in LEARNED),
    Tally("evolutions", Evolved, label=phrase("Evolutions")),
    Tally("won_over", Parted, lambda parting, _: parting.is_won_over),
    streak("clean_badges", Won,
           lambda won, scene: _is_badge(won) and all(each.hp for each in scene.state.team)),
]

ACHIEVEMENTS = (
    Achievement("league_edge", phrase("Typecast"),
                phrase("Score {goal} knockouts with a type advantage in one run."),
                tallied("strong_knockouts"), 10),
    Achievement("league_signature", phrase("Signed and Sealed"),
                phrase("Score {goal} knockouts with signature moves in one run."),
                tallied("signature_knockouts"), 6),
    Achievement("league_counter", phrase("Return to Sender"),
                phrase("Finish {goal} battles of one run with a guard’s counter."),
                tallied("counter_finishes"), 3),
    Achievement("league_clean", phrase("A Clean Sheet"),
                phrase("Win {goal} battles in a row with nobody fainting."),
                tallied("clean_badges"), 4),
    Achievement("league_unhealed", phrase("Walk It Off"),
                phrase("Win {goal} badges without using Heal."), tallied("badges_unhealed"), 6),
    Achievement("league_title", phrase("Hall of Famer"),
                phrase("Win all {goal} battles of the League."), tallied("badges"), BATTLES),
    Achievement("league_newcomers", phrase("Ship of Theseus"),
                phrase("Win the League with {goal} species that you did not start with."),
                in_a_win(_newcomers), SQUAD_SIZE),
    Achievement("league_evolved", phrase("All Grown Up"),
                phrase("See {goal} creatures evolve in one run."), tallied("evolutions"), 4),
    Achievement("league_wild", phrase("Creature Whisperer"),
                phrase("Recruit {goal} wild creatures in one run."), tallied("won_over"), 4),
    Achievement("league_moves", phrase("Star Pupil"),
                phrase("Score {goal} knockouts with learned moves in one run."),
                tallied("learned_knockouts"), 10),
    Achievement("league_tier", phrase("Top of the League"),
                phrase("Win the League on tier {goal}."),
                in_a_win(lambda run: run.verdict.figures.get("tier", 0)), HIGHEST_TIER),
)
# fmt: on
