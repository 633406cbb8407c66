"""Whole games, played by the real rules and noted as the app notes them."""

from dataclasses import replace
from datetime import timedelta
from functools import cache, partial

from clashapp.games import GAMES
from clashapp.rules.boards import DAILY, WEEKLY
from clashapp.rules.card import players as card_players
from clashapp.rules.card import shop
from clashapp.rules.card.builds import BUILDS, Build
from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.game import Game
from clashapp.rules.card.shopper import Shopper
from clashapp.rules.card.tactics import best_card
from clashapp.rules.career.journal import Journal
from clashapp.rules.career.record import Ghost, Record
from clashapp.rules.fight.inputs import GUARD, JUMP, PUNCH, SPECIAL, toward
from clashapp.rules.fight.replay import CPU_LEVELS, RIVAL
from clashapp.rules.ladder import players as ladder_players
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.tower import players as tower_players
from clashapp.rules.ladder.tower.achievements import LEAN_DECK
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.commands import Command, Verb
from clashapp.rules.ladder.tower.state import Phase as TowerPhase
from clashapp.rules.pocket.battle import ACTIONS, MOVES, Battle
from clashapp.rules.pocket.encounter import Encounter
from clashapp.rules.pocket.league import players as league_players
from clashapp.rules.pocket.league.forecast import damage_ranges
from clashapp.rules.pocket.league.planner import good_move
from clashapp.rules.pocket.league.round import BIG_MOVES
from clashapp.rules.pocket.league.run import LeagueRun
from clashapp.rules.pocket.rival import RIVALS, random_team
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng
from clashapp.rules.shadow import players as shadow_players
from clashapp.rules.shadow.duel import new_duel
from clashapp.rules.street.arcade import run as arcade
from clashapp.rules.street.players import CLASSIC
from clashapp.rules.street.tournament.players import TOURNAMENT
from tests.profiles import NEW_YEAR

MIXED_BUILD = Build(
    ("kindle fireball", "frost_hex rime_wall", "omen night_veil", "strike", "strike", "guard"), ""
)


@cache
def played(game, style, seed):
    """The records that it leaves. "idle" is the style of one who does as little as can be."""
    records = GAME_PLAYERS[game](game, style, seed, Rng.seeded(seed, "player"))
    return [each.dated(NEW_YEAR + timedelta(seed, place)) for place, each in enumerate(records)]


def _noted(game, state, step, is_over=lambda state: state.is_over, is_part=False, **options):
    rulebook, journal = GAMES[game].rulebook, Journal()
    chronicle = (not is_part and rulebook.unrecorded) or rulebook.replays.chronicle
    chronicle.note(journal, state)
    while not is_over(state):
        if (events := step()) or not chronicle.needs_events:
            chronicle.note(journal, state, events)
    verdict = chronicle.judge(state, options)
    rules = max(rulebook.replays.versions) if rulebook.replays else 1
    return Record(Replay(game, 0, options, rules=rules), verdict, journal.closed(), is_part=is_part)


def _card(game, style, seed, rng):
    """The first runs of a new player, who shops after each round. The style is a build."""
    build = MIXED_BUILD if style in ("mixed", "idle") else BUILDS[style]
    shopper = Shopper(state := Game.start(seed), [build])
    run = state.run

    def step():
        while offer := run.offer:
            shop.take_boon(state, card_players.PLAYERS["good"].boon(offer, build, rng))
        playable = [i for i, card in enumerate(run.hand) if CARDS[card].cost <= run.energy]
        choice = best_card(state, playable, rng) if playable and style != "idle" else None
        number, events = run.round, state.end_turn() if choice is None else state.play(choice)
        if run.round != number:
            shopper.visit()
        return events

    for _ in range(1 if style == "idle" else 12):
        shopper.rethink()
        state.new_run(state.hero.starts()[-1] if rng.percent(70) else 1)
        yield _noted(game, state, step, lambda state: state.run.is_over)


def _ladder(game, style, seed, rng):
    day = DAILY.period_of(NEW_YEAR.date() + timedelta(seed))
    run = Run.start(DAILY.seed(day) if style == "daily" else seed, level=10 * (style == "top"))
    likes = {
        "venom": ["venom"],
        "fierce": ["damage", "fury"],
        "light": ["block", "damage", "max_hp"],
    }

    def choose(run, rng):
        if liked := [offer for offer in likes.get(style, []) if offer in run.offers]:
            return run.offers.index(liked[0])
        affordable = [card for card in run.hand if run.card(card).cost <= run.energy]
        if style == "idle" and not run.offers:
            return run.hand.index(min(affordable, key=lambda card: run.card(card).damage))
        if style == "venom" and "venom" in affordable and not run.offers:
            return run.hand.index("venom")
        return (
            ladder_players.random_player
            if style in ("random", "idle")
            else ladder_players.good_player
        )(run, rng)

    options = {"day": day} if style == "daily" else {}
    yield _noted(game, run, partial(ladder_players.take_step, run, choose, rng), **options)


def _tower(game, style, seed, rng):
    week = WEEKLY.period_of(NEW_YEAR.date() + timedelta(weeks=seed))
    hero, ascension = style if style in ("nettle", "tallow") else "wren", 10 * (style == "highest")
    climb = Climb.start(WEEKLY.seed(week) if style == "weekly" else seed, (), None, hero, ascension)
    good = tower_players.Good(rng)

    def choose():
        match style, climb.phase:
            case "idle", TowerPhase.FIGHT:
                return Command(Verb.END_TURN)
            case "awake", TowerPhase.REST:
                return Command(Verb.TRAIN)
            case "lean", TowerPhase.REWARD if len(climb.deck) >= LEAN_DECK:
                return Command(Verb.LEAVE)
        return good(climb)

    options = {"week": week} if style == "weekly" else {"ascension": str(ascension)}
    record = _noted(game, climb, lambda: climb.obey(choose()), **options)
    if style == "racer":
        (friend,) = played(game, "idle", seed)
        record = replace(record, ghost=Ghost("Bo", friend.verdict, friend.journal.stops))
    yield record


def _pocket(game, style, seed, rng):
    rival = RIVALS[level := int(style == "challenger")]
    battle = Battle.start(seed, random_team(rng), rival.team(rng))
    encounter = Encounter(battle, rival=rival.name, level=level)

    def step():
        buttons = {
            "idle": ["guard"],
            "strike": ["strike"],
            "wary": ["burst", "burst", "guard"],
            "random": ACTIONS,
        }
        move = rng.pick(buttons.get(style, ["burst"]))
        if battle.player.front.is_low and style == "healer":
            move = "heal"
        return encounter.obey([MOVES.index(move), MOVES.index(rival.move(battle, rng))])

    yield _noted(game, encounter, step)


def _league(game, style, seed, rng):
    run = LeagueRun.start(seed, starters := random_team(rng), tier=5 * (style == "highest"))

    def never_heal(run, rng):
        return "strike" if (move := good_move(run, rng)) == "heal" else move

    def finish_in_style(run, rng):
        battle, legal = run.battle, run.battle.player.moves()
        dealt = damage_ranges(battle).get(("player", style), [0])
        if style in legal and dealt[0] >= battle.enemy.front.hp:
            return style
        is_open = "guard" in legal and run.leader_move() in BIG_MOVES
        return "guard" if is_open else good_move(run, rng)

    moves = {"idle": league_players.pressing("guard"), "tough": never_heal}
    moves |= dict.fromkeys(["signature", "counter", "move1"], finish_in_style)
    player = league_players.Player(moves.get(style, good_move))
    yield _noted(
        game, run, lambda: run.obey(player.command(run, rng)), player_team=" ".join(starters)
    )


# How each style changes the buttons of the good fighter, given its own body and the rival's.
FIGHT_STYLES = {
    "idle": lambda _bits, _me, _rival: 0,
    "blocker": lambda _bits, _me, _rival: GUARD,
    "bare": lambda bits, _me, _rival: bits & ~SPECIAL,
    "jumper": lambda bits, _me, _rival: bits | JUMP,
    "parrier": lambda bits, _me, rival: GUARD if rival.move and rival.age > 1 else bits,
    "freezer": lambda _bits, me, rival: (
        toward(me.facing)
        | (PUNCH if rival.frozen else SPECIAL | PUNCH) * (abs(me.x - rival.x) < 120)
    ),
    "sniper": lambda bits, _me, _rival: bits | SPECIAL,
}


def _fight(game, duel, style, good, rival, **options):
    change = FIGHT_STYLES.get(style, lambda bits, _me, _rival: bits)
    options |= dict(zip(("player", "enemy"), (body.id for body in duel.fighters), strict=True))

    def step():
        return duel.tick((change(good(duel), *duel.fighters), rival(duel)))

    return _noted(game, duel, step, lambda duel: duel.winner, game == "arcade", **options)


def _shadow(game, style, seed, rng):
    vexa = shadow_players.Vexa(1, Rng.seeded(seed, "cpu"))
    yield _fight(game, new_duel(), style, shadow_players.Good(0, rng), vexa)


def _street(game, style, seed, rng):
    rules, level = CLASSIC if game == "street" else TOURNAMENT, 2 * (style == "challenger")
    catalogue = rules.catalogues.newest
    mine = rng.pick(catalogue.playable)
    duel = rules.start(mine, catalogue.pick_rival(mine, rng), rounds=1 if game == "street" else 3)
    bots = rules.cpus[-1](0, rng), rules.cpus[level](1, Rng.seeded(seed, "cpu"))
    yield _fight(
        game, duel, style, *bots, opponent=RIVAL if game == "netplay" else CPU_LEVELS[level]
    )


def _arcade(game, style, seed, rng):
    catalogue, fights = TOURNAMENT.catalogues.newest, []
    run = arcade.Run(rng.pick(catalogue.playable), seed, rules=catalogue.version)
    player = TOURNAMENT.cpus[-1]

    def step():
        if run.is_down:
            return run.obey([arcade.Step.CONTINUE])
        duel, number = run.next_duel(), str(run.fight + 1)
        fights.append(_fight(game, duel, style, player(0, rng), run.next_rival(), fight=number))
        return run.obey(run.command_for(duel))

    whole = _noted(game, run, step)
    return [*fights, whole]


GAME_PLAYERS = {
    "card": _card,
    "ladder": _ladder,
    "tower": _tower,
    "pocket": _pocket,
    "league": _league,
    "shadow": _shadow,
    "street": _street,
    "tournament": _street,
    "arcade": _arcade,
    "netplay": _street,
}
