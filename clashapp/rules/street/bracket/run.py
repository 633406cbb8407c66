"""One bracket: who has entered, who meets whom, and who has gone through."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import cycle
from typing import Self

from clashapp.rules.checks import require, require_known, require_range
from clashapp.rules.fight.duel import DEFAULT_WIDTH, Duel
from clashapp.rules.replay import Command
from clashapp.rules.rng import MASK, Rng
from clashapp.rules.saved_runs import SavedRun, repair_with, require_unfinished
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.rules.street.tournament.content import TournamentCatalogue
from clashapp.rules.street.tournament.cpu import TournamentCpu
from clashapp.rules.street.tournament.duel import TournamentDuel
from clashapp.rules.street.tournament.players import CPUS, GOOD

ENTRANTS, MATCHES, ROUNDS = 8, 7, 3
QUARTER_FINALS = ENTRANTS // 2
WIN_POINTS = 100


@dataclass(frozen=True, slots=True)
class Entrant:
    fighter: str
    # A person's number from 1, or 0 for the CPU.
    person: int = 0


@dataclass(frozen=True, slots=True)
class Result:
    """The winner's place among the entrants, and the rounds that it won and lost."""

    winner: int
    wins: int
    losses: int


@dataclass(slots=True)
class Bracket:
    seed: int
    entrants: list[Entrant]
    rules: int
    # The CPU's, against people.
    level: int = 0
    results: list[Result] = field(default_factory=list)
    # A drawn match is fought again.
    draws: int = 0

    def __post_init__(self) -> None:
        require_range("seed", self.seed, 0, MASK)
        require_range("level", self.level, 0, len(CPUS) - 1)
        require(len(self.entrants) == ENTRANTS, "a bracket has eight entrants")
        require_known("fighter", (each.fighter for each in self.entrants), self.catalogue.fighters)
        people = sorted(each.person for each in self.entrants if each.person)
        require(
            bool(people) and people == [*range(1, len(people) + 1)], "the people are misnumbered"
        )
        require_range("the matches", len(self.results), 0, MATCHES)
        for match, result in enumerate(self.results):
            require(result.winner in self.pair(match), "a winner did not fight in its match")

    @classmethod
    def drawn(cls, seed: int, fighters: list[str], level: int = 0) -> Self:
        """Each person has one of `fighters`. The CPU takes those that nobody has, if any."""
        catalogue, rng = CATALOGUES.newest, Rng.seeded(seed, "draw")
        free = [key for key in catalogue.playable if key not in fighters]
        spare = cycle(rng.shuffled(free or catalogue.playable))
        entrants = [Entrant(key, number) for number, key in enumerate(fighters, 1)]
        entrants += [Entrant(next(spare)) for _ in range(ENTRANTS - len(entrants))]
        return cls(seed, rng.shuffled(entrants), catalogue.version, level)

    @property
    def catalogue(self) -> TournamentCatalogue:
        return CATALOGUES[self.rules]

    @property
    def people(self) -> int:
        return max(each.person for each in self.entrants)

    @property
    def is_over(self) -> bool:
        return len(self.results) == MATCHES

    @property
    def champion(self) -> Entrant | None:
        return self.entrants[self.results[-1].winner] if self.is_over else None

    @property
    def people_left(self) -> int:
        beaten = {p for m, r in enumerate(self.results) for p in self.pair(m) if p != r.winner}
        return sum(bool(e.person) for place, e in enumerate(self.entrants) if place not in beaten)

    @property
    def score(self) -> int:
        """For each match that the most successful person has won."""
        winners = [each.winner for each in self.results if self.entrants[each.winner].person]
        return WIN_POINTS * max(map(winners.count, winners), default=0)

    def pair(self, match: int) -> list[int]:
        """The places of a match's entrants, as far as they are known."""
        if match < QUARTER_FINALS:
            return [2 * match, 2 * match + 1]
        feeder = 2 * (match - QUARTER_FINALS)
        return [each.winner for each in self.results[feeder : feeder + 2]]

    @property
    def seats(self) -> list[int]:
        """The next match's entrants. A person sits on the left, and of two the lower number."""
        pair = self.pair(min(len(self.results), MATCHES - 1))
        return sorted(pair, key=lambda place: self.entrants[place].person or ENTRANTS + 1)

    @property
    def fighting(self) -> list[Entrant]:
        return [self.entrants[place] for place in self.seats]

    def rng_for(self, purpose: str) -> Rng:
        return Rng.seeded(self.seed, f"{purpose} {len(self.results)} {self.draws}")

    def next_duel(self, width: int = DEFAULT_WIDTH) -> TournamentDuel:
        """The final is on Arcade's last stage."""
        catalogue, (first, second) = self.catalogue, (each.fighter for each in self.fighting)
        *earlier, last = catalogue.arcade_stages
        is_final = len(self.results) >= MATCHES - 1
        stage = last if is_final else self.rng_for("stage").pick(earlier)
        return TournamentDuel.start(catalogue, first, second, width, ROUNDS, stage)

    def unseen_match(self) -> Iterator[TournamentDuel]:
        """Fights the next match between two CPUs, and yields it after each tick."""
        duel = self.next_duel()
        first, second = (TournamentCpu(GOOD, seat, self.rng_for(f"cpu {seat}")) for seat in (0, 1))
        while not duel.winner:
            duel.tick((first(duel), second(duel)))
            yield duel

    def command_for(self, duel: Duel) -> Command:
        """The winner's seat and both sides' rounds. It is empty for a draw."""
        seat = int(duel.winner == "enemy")
        return [] if duel.winner == "draw" else [seat, duel.tally[seat], duel.tally[1 - seat]]

    def obey(self, command: Command) -> list["Fought"]:
        if not command:
            self.draws += 1
            return []
        (seat, wins, losses), fighting = command, self.fighting
        self.results.append(Result(self.seats[seat], wins, losses))
        return [
            Fought(place == seat, *((wins, losses) if place == seat else (losses, wins)))
            for place, each in enumerate(fighting)
            if each.person
        ]


@dataclass(frozen=True, slots=True)
class Fought:
    """A match, as one person in it has fared."""

    is_won: bool
    wins: int
    losses: int


@dataclass(slots=True)
class Progress:
    # The brackets that a person has won.
    titles: int = 0
    runs: list[SavedRun[Bracket]] = field(default_factory=list)

    def __post_init__(self) -> None:
        require_range("titles", self.titles, 0)
        require_unfinished(self.runs)

    def note(self, bracket: Bracket) -> None:
        self.titles += bool(bracket.champion and bracket.champion.person)

    def joined(self, other: "Progress") -> "Progress":
        return replace(self, titles=max(self.titles, other.titles))


repair = repair_with(Progress, Bracket, lambda run: run.cap(len(CPUS) - 1, "level"))
