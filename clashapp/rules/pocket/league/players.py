"""Computer players for the League, for `clash-arcade sim` and the tests."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from clashapp.rules.outcome import Outcome
from clashapp.rules.pocket.battle import Move
from clashapp.rules.pocket.league.party import LEAGUE_ACTIONS
from clashapp.rules.pocket.league.planner import good_choice, good_lead, good_move
from clashapp.rules.pocket.league.run import MOVES, LeagueRun, Phase, Step
from clashapp.rules.pocket.rival import random_team
from clashapp.rules.replay import Command
from clashapp.rules.rng import Rng

CHOICES = (Step.RECRUIT, Step.TRAIN, Step.REST)


@dataclass(frozen=True, slots=True)
class Player:
    """Unless it says otherwise, a player chooses as `good` does between battles."""

    move: Callable[[LeagueRun, Rng], Move]
    choice: Callable[[LeagueRun, Rng], Command] = good_choice
    lead: Callable[[LeagueRun, Rng], int] = good_lead

    def command(self, run: LeagueRun, rng: Rng) -> Command:
        match run.phase:
            case Phase.READY:
                return [Step.FIGHT, self.lead(run, rng)]
            case Phase.CLEARED:
                return [Step.MOVE_ON]
            case Phase.CAMP:
                return self.choice(run, rng)
        return run.command_for(self.move(run, rng))


def pressing(*buttons: str) -> Callable[[LeagueRun, Rng], Move]:
    """A player that presses the first of these buttons that is usable."""

    def move(run: LeagueRun, rng: Rng) -> Move:
        legal = run.battle.player.moves()
        return next((button for button in buttons if button in legal), None) or good_move(run, rng)

    return move


def _any_move(run: LeagueRun, rng: Rng) -> Move:
    return rng.pick(run.battle.player.moves())


def _any_slot(run: LeagueRun, rng: Rng) -> int:
    return rng.below(len(run.team))


def _any_choice(run: LeagueRun, rng: Rng) -> Command:
    index = rng.below(len(run.recruits()))
    recruit = [Step.RECRUIT, index, rng.pick(run.places_for(run.recruits()[index]))]
    options: list[Command] = [recruit, [Step.TRAIN, _any_slot(run, rng)], [Step.REST]]
    return rng.pick(options)


PLAYERS = {
    "good": Player(good_move),
    "burst": Player(pressing("burst", "strike")),
    "biggest": Player(pressing("signature", "burst", "strike")),
    "random": Player(_any_move, _any_choice, _any_slot),
}


def play(player: Player, run: LeagueRun, rng: Rng) -> list[Command]:
    """Plays a run to its end, and gives its commands."""
    commands = []
    while not run.is_over:
        commands.append(command := player.command(run, rng))
        run.obey(command)
    return commands


def simulate(player: str, seed: int, _level: int = 0) -> Outcome:
    rng = Rng.seeded(seed, "players")
    run = LeagueRun.start(seed, starters := random_team(rng))
    commands = play(PLAYERS[player], run, rng)
    won, steps = run.phase is Phase.WON, Counter(command[0] for command in commands)
    moves = [MOVES[command[1]] for command in commands if command[0] == Step.ROUND]
    used = Counter(move if isinstance(move, str) else "switch" for move in moves)
    extras = {
        "mean_badges": float(run.badges),
        **{f"{move}_share": used[move] / len(moves) for move in (*LEAGUE_ACTIONS, "switch")},
        **{f"mean_{choice.name.lower()}s": steps[choice] for choice in CHOICES},
        **{f"win_rate_with_{species}": won for species in sorted(starters)},
    }
    return Outcome(won, run.rounds, run.score, extras)
