"""Arcade, as `sim` and `verify` know it. A simulated game is a run, and a replay one fight."""

from dataclasses import replace

from clashapp.rules.checks import require_range
from clashapp.rules.fight.bot import fight
from clashapp.rules.fight.replay import play
from clashapp.rules.outcome import Outcome
from clashapp.rules.replay import Replay, ReplayRules, Verdict
from clashapp.rules.rng import Rng
from clashapp.rules.rulebook import Rulebook
from clashapp.rules.street.arcade.run import CONTINUES, FIGHTS, Run, Step, bonus_of
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.rules.street.tournament.duel import TournamentDuel
from clashapp.rules.street.tournament.players import PLAYERS, TOURNAMENT


def simulate(player: str, seed: int, _level: int = 0) -> Outcome:
    catalogue, firsts = CATALOGUES.newest, dict[str, float]()
    picks, inputs = catalogue.generators(Rng.seeded(seed, "player"), "run", "inputs")
    run = Run(picks.pick(catalogue.playable), picks.next(), rules=catalogue.version)
    while not run.is_over:
        if run.is_down:
            run.obey([Step.CONTINUE])
        duel = run.next_duel()
        outcome = fight(duel, PLAYERS[player](0, inputs), run.next_rival())
        firsts.setdefault(f"wins_fight_{run.fight + 1}_at_once", bool(outcome.won))
        run.obey(run.command_for(duel))
    extras = {"mean_fights_won": run.fight, "mean_continues": CONTINUES - run.continues}
    return Outcome(run.is_cleared, score=run.score, extras=extras | firsts)


def _play(duel: TournamentDuel, replay: Replay) -> Verdict:
    number = int(replay.options["fight"])
    require_range("the fight's number", number, 1, FIGHTS)
    verdict = play(duel, replay)
    won = verdict.winner == "player"
    figures = {**verdict.figures, "fight": number}
    score = sum(bonus_of(duel, number - 1)) * won
    return replace(verdict, score=score, figures=figures, rank=(number * won,))


REPLAYS = ReplayRules(CATALOGUES, TOURNAMENT.begin, _play, kept=FIGHTS + CONTINUES)
RULEBOOK = Rulebook(PLAYERS, simulate, replays=REPLAYS)
