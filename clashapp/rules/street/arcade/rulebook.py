"""Arcade, as `sim` and `verify` know it. A simulated game is a run, and a replay one fight."""

from dataclasses import replace

from clashapp.rules.checks import require_range
from clashapp.rules.fight.bot import fight
from clashapp.rules.outcome import Outcome
from clashapp.rules.replay import Replay, ReplayRules, Verdict
from clashapp.rules.rng import Rng
from clashapp.rules.rulebook import Rulebook
from clashapp.rules.street.arcade.run import CONTINUES, FIGHTS, Run, Step, bonus_of
from clashapp.rules.street.replay import play
from clashapp.rules.street.tournament.duel import TournamentDuel
from clashapp.rules.street.tournament.players import PLAYERS
from clashapp.rules.street.tournament.replay import RULES, begin
from clashapp.rules.street.tournament.roster import PLAYABLE


def simulate(player: str, seed: int, _level: int = 0) -> Outcome:
    rng = Rng.seeded(seed, "player")
    run, firsts = Run(rng.pick(PLAYABLE), rng.next()), dict[str, float]()
    while not run.is_over:
        if run.is_down:
            run.obey([Step.CONTINUE])
        duel = run.next_duel()
        outcome = fight(duel, PLAYERS[player](0, rng), run.next_rival())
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


REPLAYS = ReplayRules([RULES], begin, _play, kept=FIGHTS + CONTINUES)
RULEBOOK = Rulebook(PLAYERS, simulate, replays=REPLAYS)
