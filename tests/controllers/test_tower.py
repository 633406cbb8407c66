"""The Tower with no window: its saves, replays, words and results."""

from pathlib import Path

import pytest

from clashapp.assets.sounds.effects import EFFECTS
from clashapp.controllers.ladder.tower import wording
from clashapp.replays import verify
from clashapp.rules.documents import from_data
from clashapp.rules.ladder.tower.cards import CARDS
from clashapp.rules.ladder.tower.catalogue import V1
from clashapp.rules.ladder.tower.climb import Climb, Verb
from clashapp.rules.ladder.tower.enemies import ENEMIES
from clashapp.rules.ladder.tower.players import PLAYERS
from clashapp.rules.ladder.tower.relics import RELICS
from clashapp.rules.rng import Rng
from clashapp.services.storage import ini
from tests import pseudo
from tests.careers import watch
from tests.controllers.test_language import translated  # noqa: F401
from tests.controllers.test_online import reply, serve, take  # noqa: F401
from tests.profiles import games_in

ART = Path(__file__).parents[2] / "clashapp/qml/ladder"


def ascend(bench, player="random", steps=1000):
    """Plays through the controller's slots, and gives the climb as it then stands."""
    game, decide = bench.game, PLAYERS[player](Rng(1))
    slots = {
        Verb.ENTER: game.enter,
        Verb.PLAY: game.deck.play,
        Verb.END_TURN: lambda _: game.endTurn(),
        Verb.TAKE: game.choose,
        Verb.LEAVE: lambda _: game.leave(),
        Verb.SLEEP: lambda _: game.choose(0),
        Verb.TRAIN: lambda _: game.choose(1),
        Verb.UPGRADE: game.upgrade,
        Verb.REMOVE: game.remove,
    }
    while not (climb := from_data(bench.state, Climb)).is_over and (steps := steps - 1):
        verb, target = decide(climb)
        slots[verb](target)
        game.run.skip()
    return climb


def fight(bench, *hand, **patch):
    bench.patch(**{"floor": 1, "energy": 9, "enemy": {"id": "golem", "hp": 99}} | patch)
    bench.patch(hand=[*hand, "guard"])


def test_a_run_is_saved_before_it_is_shown_and_resumes_into_a_true_replay(start):
    bench = start("tower")
    ascend(bench, steps=12)
    bench.game.endTurn()
    state = bench.state
    assert ini.read(bench.folder / "tower.ini")["progress"]["runs"][0]["state"] == state

    bench = start("tower", seed=None)
    assert bench.state == state
    score = ascend(bench).score
    (kept,) = games_in(bench)
    assert (kept.game, kept.score, verify(kept.replay()).score) == ("tower", score, score)

    before = ini.read(bench.folder / "tower.ini")
    watch(bench, kept)
    bench.game.enter(0)
    bench.game.run.skip()
    assert (bench.game.run.phase, bench.game.run.score) == ("lost", score)
    assert ini.read(bench.folder / "tower.ini") == before


def test_a_tap_cannot_reach_what_is_not_yet_on_screen(start):
    fight(bench := start("tower"), "strike", energy=1, draw_pile=["strike"] * 8)
    bench.game.deck.play(0)
    state = bench.state
    bench.game.endTurn()
    bench.game.deck.play(0)
    assert (state["enemy_turns"], bench.state) == (1, state)

    fight(bench, "strike", enemy={"id": "rat", "hp": 1}, enemy_block=0)
    bench.game.deck.play(0)
    bench.game.choose(0)
    assert len(bench.state["offers"]) == 3


def test_a_quick_player_does_not_wait_for_a_card_to_land(start):
    fight(bench := start("tower"), "flurry", "strike")
    bench.game.deck.play(0)
    bench.game.deck.play(0)
    assert bench.state["enemy"]["hp"] == 99 - 9 - 6


@pytest.mark.parametrize(
    "patch",
    [{"floor": 16}, {"hand": ["joker"]}, {"relics": ["anchor"] * 2}, {"enemy": {"hp": 1}}],
    ids=str,
)
def test_an_impossible_patch_changes_nothing(start, patch):
    state = (bench := start("tower")).state
    assert (bench.game.setGameState(patch), bench.state) == (False, state)


def test_a_saved_run_loses_an_unknown_relic_and_keeps_the_rest(start):
    ascend(bench := start("tower"), steps=5)
    document, state = ini.read(bench.folder / "tower.ini"), bench.state
    document["progress"]["runs"][0]["state"]["relics"] = ["lost_relic"]
    (bench.folder / "tower.ini").write_bytes(ini.encode(document))
    assert start("tower", seed=None).state == state


def test_the_weeks_best_is_remembered_offline_and_sent_to_the_first_server(start, serve, qtbot):  # noqa: F811
    (game := (bench := start("tower")).game).periodBoard.play(game.periodBoard.present())
    score = ascend(bench).score
    server = serve(take)
    game = start("tower", server=server.address).game
    qtbot.waitUntil(lambda: len(server.results) == 1)
    assert game.periodBoard.bestOf(game.periodBoard.present()) == score
    assert server.results[0]["replay"]["options"] == {"week": game.periodBoard.present()}


def test_every_card_and_enemy_move_is_told_translated_and_with_real_sounds(start, translated):  # noqa: F811
    bench = start("tower")
    for card in V1.upgrades:
        fight(bench, card, hp=40, relics=list(RELICS)[:4])
        bench.game.deck.play(0)
        bench.game.run.skip()
    for enemy in ENEMIES.values():
        fight(bench, enemy={"id": enemy.id, "hp": 20}, hp=900, max_hp=999, enemy_turns=0, powers=[])
        for _ in enemy.pattern:
            bench.game.endTurn()
            bench.game.run.skip()
    words = [
        *map(wording.explain_card, CARDS.values()),
        *(wording.named_effect(relic, relic.amount) for relic in RELICS.values()),
    ]
    assert pseudo.english_in([*bench.spoken, *words]) == set()
    assert {"poison", "frost", "hurt"} < set(bench.sounds) <= set(EFFECTS)


def test_every_card_reads_differently_from_every_other(english):
    faces = {(card.cost, wording.card_text(card)) for card in CARDS.values()}
    assert len(faces) == len(CARDS)


def test_there_is_the_content_of_a_whole_tower():
    drawn_for_it = [enemy for enemy in ENEMIES if (ART / f"tower/art/{enemy}.svg").exists()]
    assert len({enemy.pattern for enemy in ENEMIES.values()}) == len(ENEMIES)
    assert (len(drawn_for_it), len(V1.upgrades), len(RELICS)) == (13, 29, 21)
