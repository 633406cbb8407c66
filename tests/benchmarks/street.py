"""Street Clash's long trials: its balance, its combos, and online play on bad lines.

scripts/headless .venv/bin/python -m tests.benchmarks.street [NAME...]
"""

import json
import random
import selectors
import socket
import sys
import time
from itertools import combinations, count
from multiprocessing import get_context
from statistics import median, quantiles

from clashapp.controllers.fight.session import FightSession
from clashapp.rules.fight.bot import fight
from clashapp.rules.netplay import packets
from clashapp.rules.netplay.rollback import LONGEST_PREDICTION, Rollback
from clashapp.rules.rng import Rng
from clashapp.rules.street.netplay.terms import HELD_BITS
from clashapp.rules.street.tournament.catalogue import V2
from clashapp.rules.street.tournament.players import PLAYERS, TOURNAMENT
from clashapp.sim import simulate
from tests import wires
from tests.combos import combos
from tests.wires import LOOPBACK, LinkQuality, Proxy, Side

GAMES = 1000
# One address holds every room here, so the relay's limit for an address is lifted.
OPEN_RELAY = """
from clashapp.server import relay
line = relay.udp.listen("127.0.0.1", 0)
print(f":{line.getsockname()[1]}", flush=True)
relay.run(line, relay.Relay(relay.MOST_ROOMS, relay.MOST_ROOMS))
"""


def _percent(report):
    return {
        key: round(100 * rate, 1)
        for key, rate in report.items()
        if key == "win_rate" or "_beats_" in key
    }


def balance():
    for game in ("street", "tournament"):
        for player in ("good", "masher", "still"):
            for level in range(len(TOURNAMENT.cpus)):
                report = simulate(game, player, GAMES, 1, level)
                yield {"game": game, "player": player, "level": level} | _percent(report)
    for player in PLAYERS:
        report = simulate("tournament", "good", GAMES, 1, opponent=player)
        yield {"good_against": player} | _percent(report)


def matchups(fights=400):
    """The first one's wins between two `good` players, who change sides. A draw is half a win."""
    for pair in combinations(V2.fighters, 2):
        wins = 0
        for seed in range(fights):
            side = 1 - seed % 2
            duel = TOURNAMENT.start(pair[side], pair[1 - side])
            fight(duel, *(PLAYERS["good"](seat, Rng.seeded(seed, f"{seat}")) for seat in (0, 1)))
            wins += 0.5 if duel.winner == "draw" else (duel.winner == "player") != side
        yield {"_beats_".join(pair): 100 * wins / fights}


def longest_combos():
    victim = min(V2.fighters.values(), key=lambda fighter: fighter.health)
    for attacker in V2.fighters:
        found = set(combos(attacker, victim.id, grain=24))
        share, longest = max(found).damage / victim.health, max(each.ticks for each in found)
        yield {attacker: max(found).moves, "percent": round(100 * share), "longest_ticks": longest}


def simulated_matches():
    rng, agreed, ticks, waits = random.Random(1), 0, 0, 0
    for seed in range(GAMES):
        sides = Side(0, seed), Side(1, seed)
        quality = LinkQuality(rng.uniform(0, 200), rng.uniform(0, 30), rng.uniform(0, 0.1))
        wires.play_simulated(sides, LinkQuality(200, 30, 0.1) if seed % 4 == 0 else quality, seed)
        agreed += sides[0].replay is not None and sides[0].replay == sides[1].replay
        ticks += sum(side.match.session.rollback.tick for side in sides if side.match)
        waits += sum(side.match.session.waits for side in sides if side.match)
        if (played := seed + 1) % 100 == 0:
            yield {"matches": played, "equal_replays": agreed, "waiting": 100 * waits / ticks}


def rollback():
    """Every guess is wrong, and is corrected as late as can be."""
    spans, rng = [], Rng(1)
    for seed in range(10):
        session = FightSession(TOURNAMENT.start("blaze", "glacier", rounds=3))
        core, mind = Rollback(session, 0, 0, HELD_BITS), PLAYERS["good"](0, Rng(seed))
        while not session.winner:
            while not core.must_wait:
                core.advance(mind(session.duel))
            core.receive(len(core.remote), [8 + rng.below(56) for _ in range(LONGEST_PREDICTION)])
            is_live, begun = session.duel.is_live, time.perf_counter()
            core.correct()
            spans += [1000 * (time.perf_counter() - begun)] * is_live
    yield {"median_ms": median(spans), "p99_ms": quantiles(spans, n=100)[98]}


def _window(links, results, is_host):
    """One side of `two_windows`, in a process of its own."""
    from tests.ui.standalone import Visit, pass_time

    with Visit("netplay", size=(480, 360), quality="low") as player:
        if is_host:
            results.put(player.app.host(0))
        else:
            player.app.take_request(links.get())
            player.click("Join")
        player.wait_for("Your rival is here")
        pass_time(1500)
        player.click("Ready")
        player.wait(lambda: "online" in player.state)
        game, rng, begun = player.game, Rng(is_host), time.perf_counter()
        while not game.winner:
            action = rng.pick(["left", "right", "jump", "punch", "kick", "special", "special"])
            game.player.press(action)
            pass_time(120)
            game.player.release(action)
        session, seconds = game.flow._match.session, time.perf_counter() - begun
        ticks = session.rollback.tick
        figures = {
            "ticks_a_second": ticks / seconds,
            "waiting_percent": 100 * session.waits / ticks,
        }
        results.put(figures | player.state["online"] | {"ticks": ticks})
        pass_time(1500)


def two_windows():
    context = get_context("spawn")
    links, results = context.Queue(), context.Queue()
    sides = [context.Process(target=_window, args=(links, results, first)) for first in (1, 0)]
    for side in sides:
        side.start()
    link = results.get(timeout=60)
    with Proxy(wires.fields_of(link)["port"], LinkQuality(100, 0, 0.05)) as proxy:
        links.put(wires.on_loopback(link, port=proxy.port))
        for _ in sides:
            yield results.get(timeout=400)
        for side in sides:
            side.join()


def _relay_delays(port, matches, seconds=4):
    """Each side of each match sends 60 packets a second, evenly spread."""
    selector, ends = selectors.DefaultSelector(), []
    for number in range(2 * matches):
        end = socket.socket(type=socket.SOCK_DGRAM)
        end.connect((LOOPBACK, port))
        selector.register(end, selectors.EVENT_READ)
        envelope = packets.Envelope((number // 2).to_bytes(16, "big"), number % 2, body=bytes(60))
        ends.append((end, packets.seal(envelope)))
    begun, sent_at, delays, sent = time.perf_counter(), {}, [], 0
    while (now := time.perf_counter()) < begun + seconds:
        while sent < (now - begun) * 60 * len(ends):
            end, packet = ends[sent % len(ends)]
            sent_at[ends[sent % len(ends) ^ 1][0]], sent = time.perf_counter(), sent + 1
            end.send(packet)
        for key, _ in selector.select(0):
            if len(key.fileobj.recv(512)) > 60:
                delays.append(1000 * (time.perf_counter() - sent_at[key.fileobj]))
    for end, _ in ends:
        end.close()
    return delays, sent


def relay():
    for matches in count(100, 100):
        with wires.relay_process("-c", OPEN_RELAY) as port:
            delays, sent = _relay_delays(port, matches)
        slowest, lost = quantiles(delays, n=100)[98], 100 - 100 * len(delays) / sent
        yield {"matches": matches, "p99_ms": slowest, "lost_percent": lost}
        if slowest > 5 or lost > 1 or matches == 1000:
            return


if __name__ == "__main__":
    trials = balance, matchups, longest_combos, simulated_matches, rollback, two_windows, relay
    for trial in trials:
        if not sys.argv[1:] or trial.__name__ in sys.argv[1:]:
            for figures in trial():
                rounded = {
                    k: round(v, 2) if isinstance(v, float) else v for k, v in figures.items()
                }
                print(json.dumps({"trial": trial.__name__} | rounded), flush=True)
