"""One set of rules for matches between any two fighters, with its computer players."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from clashapp.rules.career.achievement import Achievement
from clashapp.rules.career.journal import Chronicle
from clashapp.rules.catalogue import Catalogues
from clashapp.rules.checks import require, require_known
from clashapp.rules.fight.bot import BotFactory, fight
from clashapp.rules.fight.duel import DEFAULT_WIDTH, MATCH_LENGTHS, D
from clashapp.rules.fight.replay import checked_width, is_between_people, steps
from clashapp.rules.outcome import Outcome
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng
from clashapp.rules.rulebook import ReplayRules, Rulebook
from clashapp.rules.simulator import Simulator


@dataclass(frozen=True, slots=True)
class Ruleset(Generic[D]):
    duel: type[D]
    catalogues: Catalogues[Any]
    # Those that `clash-arcade sim` offers, by name.
    players: Mapping[str, BotFactory[D]]
    # By level.
    cpus: Sequence[BotFactory[D]]

    def start(
        self, first: str, second: str, width: int = DEFAULT_WIDTH, rounds: int = 1, stage: str = ""
    ) -> D:
        """A new match, under the newest version of the rules."""
        return self.duel.start(self.catalogues.newest, first, second, width, rounds, stage)

    def begin(self, replay: Replay) -> D:
        """A replay's match, under the version that it names."""
        catalogue, options = self.catalogues[replay.rules], replay.options
        width = checked_width(options["width"], self.duel.physics)
        rounds, stage = int(options.get("rounds", 1)), ""
        require(rounds in MATCH_LENGTHS, "a match has one round or three")
        require(rounds <= catalogue.most_rounds, "a best of three needs rules 2")
        if catalogue.has_choice_of_stage:
            require_known("stage", [stage := options["stage"]], catalogue.stages)
        return self.duel.start(catalogue, options["player"], options["enemy"], width, rounds, stage)

    def rulebook(self, chronicle: Chronicle[Any], achievements: Sequence[Achievement]) -> Rulebook:
        replays = ReplayRules(
            self.catalogues, self.begin, steps, chronicle, is_neutral=is_between_people
        )
        return Rulebook(replays, achievements=achievements)

    def simulator(self) -> Simulator:
        return Simulator(self.players, self.simulate, range(len(self.cpus)), self.versus)

    def simulate(self, player: str, seed: int, level: int = 0) -> Outcome:
        return self._simulate(self.players[player], self.cpus[level], seed)

    def versus(self, player: str, opponent: str, seed: int) -> Outcome:
        return self._simulate(self.players[player], self.players[opponent], seed)

    def _simulate(self, first: BotFactory[D], second: BotFactory[D], seed: int) -> Outcome:
        catalogue = self.catalogues.newest
        picks, inputs = catalogue.generators(Rng.seeded(seed, "player"), "fighters", "inputs")
        mine = picks.pick(catalogue.playable)
        theirs = catalogue.pick_rival(mine, picks)
        bots = first(0, inputs), second(1, Rng.seeded(seed, "cpu"))
        outcome = fight(self.start(mine, theirs), *bots)
        outcome.extras[f"{mine}_beats_{theirs}"] = bool(outcome.won)
        return outcome
