"""Computer players for the Tower, for `clash-arcade sim` and the tests."""

from collections.abc import Callable
from functools import partial

from clashapp.rules.deckplay.events import EnemyBlocked, EnemyDamaged, EnemyHarmed, TurnStarted
from clashapp.rules.ladder.tower import planner
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.commands import Command, Verb
from clashapp.rules.ladder.tower.dealings import FAVOUR_VERBS
from clashapp.rules.ladder.tower.fight import Fight
from clashapp.rules.ladder.tower.rows import School
from clashapp.rules.ladder.tower.state import FIRST_HERO, SMALLEST_DECK, Phase
from clashapp.rules.ladder.tower.strategy import LEAVE, Strategy
from clashapp.rules.outcome import Outcome
from clashapp.rules.rng import Rng
from clashapp.rules.simulator import Simulator

# Level N starts with the Nth relic.
LEVELS = range(len(CATALOGUES.newest.relics) + 1)


def legal_commands(climb: Climb) -> list[Command]:
    def takes(count: int) -> list[Command]:
        return [Command(Verb.TAKE, index) for index in range(count)]

    match climb.phase:
        case Phase.MAP:
            return [Command(Verb.ENTER, door) for door in climb.doors]
        case Phase.FIGHT:
            return _in_a_fight(climb)
        case Phase.RELIC:
            return takes(len(climb.relic_offers)) + [LEAVE] * (not climb.catalogue.is_first)
        case Phase.REWARD:
            return [*takes(len(climb.offers)), LEAVE]
        case Phase.EVENT:
            options = climb.catalogue.dilemmas[climb.dilemma].options
            return [each for each in takes(len(options)) if climb.can_afford(options[each.target])]
        case Phase.FAVOUR:
            return [*_changes(climb, FAVOUR_VERBS[climb.favour]), LEAVE]
        case Phase.REST:
            upgrades = [] if climb.catalogue.is_first else _changes(climb, Verb.UPGRADE)
            return [Command(Verb.SLEEP), Command(Verb.TRAIN), *upgrades]
        case Phase.TRADER:
            return [*_at_the_trader(climb), LEAVE]
    return []


def _in_a_fight(climb: Climb) -> list[Command]:
    cards = [i for i, card in enumerate(climb.hand) if climb.card(card).cost <= climb.energy]
    orders = [(Verb.PLAY, index) for index in cards if not climb.has_played_enough]
    orders += [*((Verb.DRINK, slot) for slot in range(len(climb.potions))), (Verb.END_TURN, 0)]
    return [Command(verb, index, enemy) for verb, index in orders for enemy in climb.standing]


def _changes(climb: Climb, verb: Verb) -> list[Command]:
    return [
        Command(verb, place)
        for place, card in enumerate(climb.deck)
        if (verb is not Verb.UPGRADE or card in climb.catalogue.upgrades)
        and (verb is not Verb.REMOVE or len(climb.deck) > SMALLEST_DECK)
    ]


def _at_the_trader(climb: Climb) -> list[Command]:
    legal = [] if climb.wares else _changes(climb, Verb.UPGRADE) + _changes(climb, Verb.REMOVE)
    for index, ware in enumerate(climb.wares):
        if ware.is_sold or climb.price_of(ware) > climb.gold:
            continue
        if verb := FAVOUR_VERBS.get(ware.kind):
            legal += _changes(climb, verb)
        elif ware.kind != "potion" or climb.has_room_for_potion:
            legal.append(Command(Verb.TAKE, index))
    return legal


class Good:
    """It plans a turn once, and again after each card that draws."""

    def __init__(self, rng: Rng, strategy: Strategy | None = None) -> None:
        self._rng, self._strategy = rng, strategy or Strategy()
        self._line: planner.Line = []
        self._expected: tuple[int, list[str]] | None = None

    def __call__(self, climb: Climb) -> Command:
        return self.fight(climb) if climb.phase is Phase.FIGHT else self.choose(climb)

    def choose(self, climb: Climb) -> Command:
        return self._strategy.choose(climb)

    def judge(self, climb: Climb) -> Callable[[Fight], float]:
        return planner.Judge(climb)

    def fight(self, climb: Climb) -> Command:
        if self._expected != (climb.turns, climb.hand):
            worth, self._line = planner.best_line(climb, self.judge(climb))
            wants_one = climb.potions and not climb.cards_played
            if wants_one and (potion := planner.best_potion(climb, climb.rank, worth)):
                return potion
        if not self._line:
            return Command(Verb.END_TURN, 0, planner.kill_order(climb)[0])
        card, enemy = self._line.pop(0)
        index = climb.hand.index(card)
        self._expected = climb.turns, climb.hand[:index] + climb.hand[index + 1 :]
        return Command(Verb.PLAY, index, enemy)


class Stall(Good):
    """It keeps an enemy alive in every turn that it can get through unhurt."""

    def judge(self, climb: Climb) -> Callable[[Fight], float]:
        usual = planner.Judge(climb)

        def judge(after: Fight) -> float:
            ended = after.clone_without_piles()
            if ended.goes_on:
                ended.end_turn()
            is_safe = ended.hp >= climb.hp and ended.has_risen == climb.has_risen
            return usual(after) + 1000 * (is_safe and ended.is_opposed)

        return judge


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


class Careless(Good):
    """It plays as `good` does, but takes any card that it is offered, or any door."""

    def __init__(self, phase: Phase, rng: Rng) -> None:
        super().__init__(rng)
        self._phase = phase

    def choose(self, climb: Climb) -> Command:
        if climb.phase is not self._phase:
            return super().choose(climb)
        return self._rng.pick([each for each in legal_commands(climb) if each is not LEAVE])


PLAYERS: dict[str, Callable[[Rng], Callable[[Climb], Command]]] = {
    "random": Random,
    "good": Good,
    "stall": Stall,
    "timid": partial(Good, strategy=Strategy(dread=20)),
    "hasty": Hasty,
    "any-card": partial(Careless, Phase.REWARD),
    "any-door": partial(Careless, Phase.MAP),
    **{school.name.lower(): partial(Good, strategy=Strategy(school)) for school in School},
}


def play(climb: Climb, decide: Callable[[Climb], Command]) -> list[int]:
    """Plays it to its end, and gives the most damage of one turn in each act."""
    best, damage = [0, 0, 0], 0
    while not climb.is_over:
        for event in climb.obey(decide(climb)):
            if isinstance(event, EnemyDamaged | EnemyBlocked | EnemyHarmed):
                damage += event.amount
                best[climb.act] = max(best[climb.act], damage)
            elif isinstance(event, TurnStarted):
                damage = 0
        damage *= climb.is_opposed
    return best


def simulate(
    player: str, seed: int, level: int = 0, hero: str = FIRST_HERO, ascension: int = 0
) -> Outcome:
    relics = list(CATALOGUES.newest.relics)[level - 1 : level] if level else ()
    climb = Climb.start(seed, relics, hero=hero, ascension=ascension)
    best = play(climb, PLAYERS[player](Rng.seeded(seed, "player")))
    won = climb.phase is Phase.WON
    extras = {"mean_floor": climb.floor, "mean_best_turn": max(best), f"win_rate_with_{hero}": won}
    return Outcome(won, climb.turns, climb.score, {**extras})


def heroes_for(player: str) -> list[str]:
    """A player that keeps to one build has only that build's hero."""
    heroes = CATALOGUES.newest.heroes.values()
    own = [hero.id for hero in heroes if player.upper() in (each.name for each in hero.schools)]
    return own or [hero.id for hero in heroes]


SIMULATOR = Simulator(
    PLAYERS,
    simulate,
    LEVELS,
    heroes=heroes_for,
    ascensions=range(len(CATALOGUES.newest.ascensions) + 1),
)
