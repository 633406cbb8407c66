"""Computer players for the Tower, for `clash-arcade sim` and the tests."""

from collections.abc import Callable

from clashapp.rules.ladder.tower import planner, strategy
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.climb import Climb, Command, Verb
from clashapp.rules.ladder.tower.fight import Fight
from clashapp.rules.ladder.tower.floors import RoomKind
from clashapp.rules.ladder.tower.state import SMALLEST_DECK, Phase
from clashapp.rules.outcome import Outcome
from clashapp.rules.rng import Rng

# Level N starts with the Nth relic.
LEVELS = range(len(CATALOGUES.newest.relics) + 1)
END_TURN = Command(Verb.END_TURN)


def legal_commands(climb: Climb) -> list[Command]:
    match climb.phase:
        case Phase.MAP:
            return [Command(Verb.ENTER, door) for door in climb.doors]
        case Phase.FIGHT:
            costs = enumerate(climb.card(card).cost for card in climb.hand)
            return [*(Command(Verb.PLAY, i) for i, cost in costs if cost <= climb.energy), END_TURN]
        case Phase.RELIC:
            return [Command(Verb.TAKE, i) for i in range(len(climb.relic_offers))]
        case Phase.REWARD:
            return [*(Command(Verb.TAKE, i) for i in range(len(climb.offers))), Command(Verb.LEAVE)]
        case Phase.REST:
            return [Command(Verb.SLEEP), Command(Verb.TRAIN)]
        case Phase.TRADER:
            deck = list(enumerate(climb.deck))
            upgrades = [
                Command(Verb.UPGRADE, i) for i, card in deck if card in climb.catalogue.upgrades
            ]
            removals = [Command(Verb.REMOVE, i) for i, _ in deck if len(deck) > SMALLEST_DECK]
            return [*upgrades, *removals, Command(Verb.LEAVE)]
        case _:
            return []


class Good:
    """It plans a turn once, and again after each card that draws."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._line: list[str] = []
        self._expected: tuple[int, list[str]] | None = None

    def __call__(self, climb: Climb) -> Command:
        return self.fight(climb) if climb.phase is Phase.FIGHT else self.choose(climb)

    def choose(self, climb: Climb) -> Command:
        return strategy.choose(climb)

    def plan(self, climb: Climb) -> list[str]:
        return planner.best_line(climb, planner.worth)

    def fight(self, climb: Climb) -> Command:
        if self._expected != (climb.turns, climb.hand):
            self._line = self.plan(climb)
        if not self._line:
            return END_TURN
        index = climb.hand.index(self._line.pop(0))
        self._expected = climb.turns, climb.hand[:index] + climb.hand[index + 1 :]
        return Command(Verb.PLAY, index)


class Stall(Good):
    """It keeps the enemy alive in every turn that it can get through unhurt."""

    def plan(self, climb: Climb) -> list[str]:
        def judge(after: Fight) -> float:
            is_safe = after.hp >= climb.hp and after.has_risen == climb.has_risen
            return planner.worth(after) + 1000 * (is_safe and after.enemy.hp > 0)

        return planner.best_line(climb, judge)


class Timid(Good):
    """It fights only where no way leads round."""

    def choose(self, climb: Climb) -> Command:
        def wary_value(climb: Climb, kind: RoomKind, floor: int) -> float:
            dread = {RoomKind.FIGHT: 20, RoomKind.ELITE: 40}.get(kind, 0)
            return strategy.room_value(climb, kind, floor) - dread

        return strategy.choose(climb, wary_value)


class Hasty(Good):
    """It chooses well between fights, and in them plays the first card that it can."""

    def fight(self, climb: Climb) -> Command:
        return legal_commands(climb)[0]


class Random(Good):
    """Any choice at all, except to pass while there is something else to do."""

    def __call__(self, climb: Climb) -> Command:
        legal = legal_commands(climb)
        active = [each for each in legal if each.verb not in (Verb.END_TURN, Verb.LEAVE)]
        return self._rng.pick(active or legal)


PLAYERS: dict[str, Callable[[Rng], Callable[[Climb], Command]]] = {
    "random": Random,
    "good": Good,
    "stall": Stall,
    "timid": Timid,
    "hasty": Hasty,
}


def simulate(player: str, seed: int, level: int = 0) -> Outcome:
    climb = Climb.start(seed, list(CATALOGUES.newest.relics)[level - 1 : level] if level else ())
    decide = PLAYERS[player](Rng.seeded(seed, "player"))
    while not climb.is_over:
        climb.obey(decide(climb))
    return Outcome(climb.phase is Phase.WON, climb.turns, climb.score, {"mean_floor": climb.floor})
