"""One climb of the Tower, and the commands that change it."""

from collections.abc import Sequence
from typing import Self

from clashapp.rules.checks import allow, require, require_known
from clashapp.rules.deckplay.events import Event, RunLost
from clashapp.rules.ladder.events import EnemyDefeated
from clashapp.rules.ladder.tower import floors, loot, scoring
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.commands import Refusal, Verb, chosen
from clashapp.rules.ladder.tower.contents import TowerCatalogue
from clashapp.rules.ladder.tower.dealings import FAVOUR_VERBS, Dealings
from clashapp.rules.ladder.tower.events import RoomEntered
from clashapp.rules.ladder.tower.floors import RoomKind
from clashapp.rules.ladder.tower.moments import RestIsTaken, RoomIsEntered, RunBegins
from clashapp.rules.ladder.tower.rows import Rank
from clashapp.rules.ladder.tower.state import FIRST_HERO, OFFER_COUNT, Enemy, Phase
from clashapp.rules.rng import MASK, Rng

# Shares of the maximum HP.
SLEEP_PERCENT, BOSS_HEAL_PERCENT = 35, 60
TRAINING_HP = 6


class Climb(Dealings):
    @classmethod
    def start(
        cls,
        seed: int,
        relics: Sequence[str] = (),
        rules: int | None = None,
        hero: str = FIRST_HERO,
        ascension: int = 0,
        locks: Sequence[str] = (),
    ) -> Self:
        seed, catalogue = seed & MASK, CATALOGUES.or_newest(rules)
        require_known("hero", [hero], catalogue.heroes)
        row = catalogue.heroes[hero]
        climb = cls(
            hand=[],
            draw_pile=[],
            discard_pile=[],
            seed=seed,
            rules=catalogue.version,
            rng=Rng.seeded(seed),
            enemy=Enemy(0, next(iter(catalogue.enemies))),
            rooms=floors.build(catalogue, seed, loot.relics_for(catalogue, row, locks), relics),
            way=[0] * catalogue.floors,
            deck=list(row.deck),
            hero=hero,
            ascension=ascension,
            locks=list(locks),
            hp=row.hp,
            max_hp=row.hp,
            gold=0 if catalogue.is_first else loot.STARTING_GOLD,
        )
        climb.trigger_own(RunBegins())
        for relic in relics:
            climb.find_relic(relic)
        return climb

    @property
    def catalogue(self) -> TowerCatalogue:
        return CATALOGUES[self.rules]

    @property
    def scale(self) -> scoring.Scale:
        return scoring.FIRST if self.catalogue.is_first else scoring.SCALE

    @property
    def sleep_hp(self) -> int:
        healed = self.max_hp * SLEEP_PERCENT * self.limits.sleep_percent // 10_000
        return max(0, min(healed, self.max_hp - self.hp))

    @property
    def rank(self) -> Rank:
        """Of the fight in this room."""
        return Rank(self.room.kind) if self.room.enemy else Rank.COMMON

    def obey(self, command: Sequence[int]) -> list[Event]:
        require(len(command) in (2, 3), "a command has two or three numbers")
        verb, target, phase = Verb(command[0]), command[1], self.phase
        match phase, verb:
            case Phase.FIGHT, Verb.PLAY | Verb.DRINK | Verb.END_TURN:
                return self._fight(verb, target, command[2] if len(command) > 2 else 0)
            case Phase.MAP, Verb.ENTER:
                return self._enter(target)
            case Phase.RELIC, Verb.TAKE:
                relic = chosen(self.relic_offers, target)
                self._leave_relics()
                return self.find_relic(relic)
            case Phase.RELIC, Verb.LEAVE if not self.catalogue.is_first:
                self._leave_relics()
                return []
            case Phase.REWARD, Verb.TAKE:
                card, self.offers = chosen(self.offers, target), []
                return self.take_card(card)
            case Phase.EVENT, Verb.TAKE:
                return self.decide(target)
            case Phase.TRADER, Verb.TAKE:
                return self.buy(target)
            case Phase.TRADER, Verb.UPGRADE | Verb.REMOVE:
                return self.buy_service(verb, target)
            case Phase.FAVOUR, _ if verb is FAVOUR_VERBS[self.favour]:
                events, self.favour = self.change_card(verb, target), ""
                return events
            case Phase.FAVOUR, Verb.LEAVE:
                self.favour = ""
                return []
            case Phase.REWARD | Phase.TRADER, Verb.LEAVE:
                self.offers, self.trading, self.wares = [], False, []
                return []
        allow(phase is Phase.REST, Refusal.NOT_NOW)
        return self._rest(verb, target)

    def _fight(self, verb: Verb, index: int, enemy: int) -> list[Event]:
        chosen(self.enemies, enemy)
        if verb is Verb.PLAY:
            card = self.card(chosen(self.hand, index))
            allow(card.cost <= self.energy, Refusal.TOO_LITTLE_ENERGY)
            allow(not self.has_played_enough, Refusal.TOO_MANY_CARDS)
        elif verb is Verb.DRINK:
            chosen(self.potions, index)
        events = self.focus(enemy if self.enemies[enemy].hp else self.standing[0])
        if verb is not Verb.END_TURN:
            events += self.play_card(index) if verb is Verb.PLAY else self.drink(index)
        if self.goes_on and (verb is Verb.END_TURN or not self.can_play):
            events += self.end_turn()
            events += self.start_turn() if self.goes_on else []
        return events + self._settle()

    def _rest(self, verb: Verb, place: int) -> list[Event]:
        if verb is Verb.UPGRADE and not self.catalogue.is_first:
            events = self.change_card(verb, place)
        else:
            allow(verb in (Verb.SLEEP, Verb.TRAIN), Refusal.NOT_NOW)
            sleeps = verb is Verb.SLEEP
            events = self.heal(self.sleep_hp) if sleeps else self.gain_max_hp(TRAINING_HP)
        self.resting = False
        return events + self.trigger_own(RestIsTaken())

    def _enter(self, door: int) -> list[Event]:
        allow(door in self.doors, Refusal.NO_SUCH_CHOICE)
        self.way[self.floor] = door
        self.floor += 1
        self.rng, kind = self.rng_for("shuffles"), self.room.kind
        events = [RoomEntered(), *self.trigger_own(RoomIsEntered(kind))]
        if self.room.enemy:
            return [*events, *self.start_fight(self.room.group), *self._settle()]
        self._score(self.scale.floor)
        self.resting, self.trading = kind is RoomKind.REST, kind is RoomKind.TRADER
        if self.trading and not self.catalogue.is_first:
            self.wares = loot.stock(self, self.rng_for("stock"))
        if kind is RoomKind.UNKNOWN and (dilemmas := [*self.catalogue.dilemmas]):
            order = Rng.seeded(self.seed, "events").shuffled(dilemmas)
            self.dilemma = order[self.dilemmas_met % len(order)]
            self.dilemmas_met += 1
        return events

    def _settle(self) -> list[Event]:
        """Ends the run or the fight, if either side has fallen."""
        if not self.hp:
            self.stored_energy = 0
            return [RunLost()]
        if self.is_opposed:
            return []
        scale, rank, turns = self.scale, self.rank, self.enemy_turns + 1
        is_summit = self.floor == self.catalogue.floors
        speed, health = scale.for_speed(rank, turns), scale.hp * self.hp * (rank is Rank.BOSS)
        victory = scale.for_fight(rank, turns, self.hp_lost) + scale.summit * is_summit
        self.speed_points += speed
        self.health_points += health
        self.fight_points += victory
        points = self._score(scale.floor + speed + health + victory)
        self.reset_figures()
        return [EnemyDefeated(points), *([] if is_summit else self._give_rewards())]

    def _score(self, points: int) -> int:
        extra = points * self.scale.ascension_percent * self.ascension // 100
        self.ascension_points += extra
        self.score += points + extra
        return points + extra

    def _give_rewards(self) -> list[Event]:
        rank = self.rank
        events = self.win_fight(BOSS_HEAL_PERCENT * (rank is Rank.BOSS))
        if not self.catalogue.is_first:
            spoils = self.rng_for("spoils")
            events += self.gain_gold(spoils.pick(loot.GOLD[rank]))
            if spoils.percent(loot.POTION_PERCENT[rank]):
                events += self.find_potion(spoils.pick([*self.catalogue.potions]))
        if rank is Rank.BOSS:
            self.relic_offers = loot.free_relics(self, self.rng_for("relics"), True)[:OFFER_COUNT]
        elif self.room.relic and self.room.relic not in self.relics:
            self.relic_offers = [self.room.relic]
        if not self.relic_offers:
            self._leave_relics()
        return events

    def _leave_relics(self) -> None:
        """The choice of a card comes next."""
        rng, self.relic_offers = self.rng_for("offers"), []
        self.offers = loot.reward_cards(self, rng, self.rank, self.limits.offers)
