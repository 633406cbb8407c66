"""Computer players for the League, for `clash-arcade sim` and the tests."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from clashapp.rules.outcome import Outcome
from clashapp.rules.pocket.battle import Move
from clashapp.rules.pocket.league import scoring
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.creature import LEARNED
from clashapp.rules.pocket.league.events import Received
from clashapp.rules.pocket.league.gifts import Target, is_personal
from clashapp.rules.pocket.league.offers import Offer, Reward
from clashapp.rules.pocket.league.party import LEAGUE_ACTIONS
from clashapp.rules.pocket.league.planner import good_choice, good_lead, good_move
from clashapp.rules.pocket.league.run import MOVES, LeagueRun, Phase, Step
from clashapp.rules.pocket.species import SQUAD_SIZE
from clashapp.rules.replay import Command
from clashapp.rules.rng import Rng
from clashapp.rules.simulator import Simulator

# Level N is tier N.
LEVELS = range(len(CATALOGUES.newest.tiers))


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


def choices(run: LeagueRun) -> list[Command]:
    """All that can be chosen at a stop, apart from moving on."""
    if run.is_at_fork:
        return [[Step.TRAVEL, path] for path in range(len(run.paths))]
    offers = enumerate(run.offers)
    return [[Step.TAKE, i, *each] for i, offer in offers for each in run.holdings.targets(offer)]


def _any_choice(run: LeagueRun, rng: Rng) -> Command:
    return rng.pick(choices(run) or [[Step.MOVE_ON]])


def _for_the_star(run: LeagueRun, rng: Rng) -> Command:
    """The best of what its first creature can get, or else what the whole squad gets."""

    def is_for_star(offer: Offer, target: Target) -> bool:
        return is_personal(offer) and not target.slot and offer.gifts[0].kind is not Reward.RECRUIT

    choice = good_choice(run, rng, is_for_star)
    is_in_vain = choice == [Step.MOVE_ON]
    return good_choice(run, rng, lambda offer, _: not is_personal(offer)) if is_in_vain else choice


PLAYERS = {
    "good": Player(good_move),
    "one-star": Player(good_move, _for_the_star),
    "any-reward": Player(good_move, _any_choice),
    "burst": Player(pressing("burst", "strike")),
    "biggest": Player(pressing("signature", "burst", *LEARNED, "strike")),
    "random": Player(_any_move, _any_choice, _any_slot),
}


def simulate(player: str, seed: int, level: int = 0) -> Outcome:
    """It starts with any three species, as a player can who has recruited them all."""
    rng, used, taken = Rng.seeded(seed, "players"), Counter[str](), Counter[str]()
    starters = rng.shuffled(CATALOGUES.newest.families)[:SQUAD_SIZE]
    run = LeagueRun.start(seed, starters, tier=level)
    while not run.is_over:
        events = run.obey(command := PLAYERS[player].command(run, rng))
        taken.update(event.gifts[0].kind for event in events if isinstance(event, Received))
        if command[0] == Step.ROUND:
            move = MOVES[command[1]]
            used[move if isinstance(move, str) else "switch"] += 1
    won = run.phase is Phase.WON
    extras = {
        "mean_badges": float(run.badges),
        **{f"{move}_share": used[move] / used.total() for move in (*LEAGUE_ACTIONS, "switch")},
        **{f"mean_{kind}s": taken[kind] for kind in (Reward.RECRUIT, Reward.TRAIN, Reward.REST)},
        **{f"win_rate_with_{species}": won for species in sorted(starters)},
    }
    return Outcome(won, run.rounds, scoring.score(run), extras)


SIMULATOR = Simulator(PLAYERS, simulate, LEVELS)
