"""The Tower with no window: its saves, replays, words and results."""

import shutil
from functools import partial

import pytest

from clashapp.assets.sounds.effects import EFFECTS
from clashapp.controllers.ladder.tower import card_text, wording
from clashapp.replays import verify
from clashapp.rules.career.record import setup_of
from clashapp.rules.documents import from_data
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.commands import Verb
from clashapp.rules.ladder.tower.dealings import FAVOUR_VERBS
from clashapp.rules.ladder.tower.players import PLAYERS
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng
from clashapp.services.storage import ini
from tests import pseudo
from tests.careers import watch
from tests.controllers.test_language import translated  # noqa: F401
from tests.controllers.test_online import reply, serve, take  # noqa: F401
from tests.profiles import FIXTURES, games_in
from tests.rules.ladder.tower.climbs import group, recorded

NEWEST = CATALOGUES.newest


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
        Verb.DRINK: game.drink,
        **{verb: partial(game.changeCard, favour) for favour, verb in FAVOUR_VERBS.items()},
    }
    while not (climb := from_data(bench.state, Climb)).is_over and (steps := steps - 1):
        verb, target, enemy = decide(climb)
        game.aim(enemy)
        slots[verb](target)
        game.run.skip()
    return climb


def fight(bench, *hand, **patch):
    bench.patch(**{"floor": 1, "energy": 9} | group("golem", hp=99) | patch)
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

    fight(bench, "strike", **group("rat", hp=1))
    bench.game.deck.play(0)
    bench.game.choose(0)
    assert len(bench.state["offers"]) == 3


def test_a_quick_player_does_not_wait_for_a_card_to_land(start):
    fight(bench := start("tower"), "flurry", "strike")
    bench.game.deck.play(0)
    bench.game.deck.play(0)
    assert bench.state["enemy"]["hp"] == 99 - 3 * 4 - 6


@pytest.mark.parametrize(
    "patch",
    [{"floor": 25}, {"hand": ["joker"]}, {"relics": ["anchor"] * 2}, {"enemy": {"hp": 1}}],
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
    for card in NEWEST.upgrades:
        fight(bench, card, hp=40, relics=list(NEWEST.relics)[:4], powers=[], cards_played=0)
        bench.game.deck.play(0)
        bench.game.run.skip()
    for enemy in NEWEST.enemies.values():
        fight(bench, **group(enemy.id), hp=900, max_hp=999, enemy_turns=0, powers=[])
        for _ in enemy.pattern:
            bench.game.endTurn()
            bench.game.run.skip()
    words = [
        *(
            card_text.describe_card(card)[1]
            for card in [*NEWEST.cards.values(), *NEWEST.potions.values()]
        ),
        *(wording.named_effect(relic, relic.amount) for relic in NEWEST.relics.values()),
        *(wording.option_text(each) for row in NEWEST.dilemmas.values() for each in row.options),
    ]
    assert pseudo.english_in([*bench.spoken, *words]) == set()
    assert {"poison", "frost", "hurt"} < set(bench.sounds) <= set(EFFECTS)


def test_every_card_reads_differently_from_every_other(english):
    faces = {(card.cost, card_text.card_text(card)) for card in NEWEST.cards.values()}
    assert len(faces) == len(NEWEST.cards)


def test_the_log_names_the_relic_that_acted(start):
    (bench := start("tower")).patch(relics=["anchor"])
    bench.game.enter(0)
    bench.game.run.skip()
    assert "Anchor acts." in bench.spoken


def test_the_cards_figures_follow_the_target_and_aiming_is_no_move(start):
    foes = group("tome", "wraith")
    foes["enemies"][1]["exposed"] = 1
    fight(bench := start("tower"), "strike", **foes)
    texts = [bench.game.deck.hand_rows.rows[0].description]
    bench.game.aimAtNext()
    assert [*texts, bench.game.deck.hand_rows.rows[0].description] == [
        "Deal 6 damage.",
        "Deal 9 damage.",
    ]
    bench.game.deck.play(0)
    hurt = [enemy["hp"] < NEWEST.enemies[enemy["id"]].hp for enemy in bench.state["enemies"]]
    assert hurt == [False, True]


@pytest.mark.parametrize("game", ["tower", "card"])
def test_a_pile_lists_its_cards_and_hides_their_order(start, game):
    def listing(*cards):
        if game == "tower":
            fight(bench, draw_pile=list(cards))
        else:
            bench.game._game.run.draw_pile = list(cards)
        assert bench.game.deck.showPile("draw")["draw"] == len(cards)
        return [(row.card_id, row.count) for row in bench.game.deck._pile.rows]

    bench, other = start(game), "hex" if game == "tower" else "guard"
    assert listing("strike", other, "strike") == listing(other, "strike", "strike")
    assert set(listing("strike", other, "strike")) == {(other, 1), ("strike", 2)}


def test_five_climbs_unlock_both_heroes_and_every_card_and_relic(start):
    bench, heroes, locks = start("tower"), [], []
    for _ in range(6):
        for hero in NEWEST.heroes:
            bench.game.climbWith(hero, 0)
            heroes.append(bench.state["hero"])
        locks.append(len(bench.state["locks"]))
        ascend(bench)
    assert [len(set(heroes[at : at + 3])) for at in range(0, 18, 3)] == [1, 2, 2, 3, 3, 3]
    assert locks == [3, 3, 2, 2, 1, 0]


def test_a_win_opens_the_next_ascension_for_that_hero_alone(start):
    (bench := start("tower")).game.climbWith("wren", 1)
    assert bench.state["ascension"] == 0
    fight(bench, "strike", floor=24, **group("bell", hp=1))
    bench.game.deck.play(0)
    (bench := start("tower")).game.climbWith("wren", 1)
    bench.game.showHeroes()
    assert bench.state["ascension"] == 1
    assert [row.highest for row in bench.game._heroes.rows] == [1, 0, 0]


def test_a_friends_run_needs_no_unlock_and_opens_no_ascension(start):
    run = recorded(Replay("tower", 5, {"hero": "tallow", "ascension": "3"}, rules=2), "random")
    (bench := start("tower")).game.race(setup_of(run), None)
    assert [bench.state[key] for key in ("hero", "ascension", "locks")] == ["tallow", 3, []]
    fight(bench, "strike", floor=24, **group("bell", hp=1))
    bench.game.deck.play(0)
    assert ini.read(bench.folder / "tower.ini")["progress"]["summits"] == {}


@pytest.mark.parametrize("version", [1, 2])
def test_a_run_that_was_saved_under_the_first_rules_plays_out_under_them(start, tmp_path, version):
    (tmp_path / "profile").mkdir()
    shutil.copy(FIXTURES / f"tower-v{version}.ini", tmp_path / "profile/tower.ini")
    climb = ascend(bench := start("tower", seed=None), "good")
    (kept,) = [game for game in games_in(bench) if game.packed]
    assert (climb.rules, len(climb.rooms), climb.gold) == (1, 15, 0)
    assert verify(kept.replay()).score == climb.score


def test_the_message_adds_up_a_flurry_and_names_who_is_hit(start):
    fight(bench := start("tower"), "strike", block=12, **group("bone_king"), enemy_turns=1)
    shown = []
    bench.game.run.changed.connect(lambda: shown.append(bench.game.run.message))
    for act in (partial(bench.game.deck.play, 0), bench.game.endTurn):
        act()
        bench.game.run.skip()
    assert "Strike! Bone King takes 6." in shown
    assert "Bone King attacks for 21. Your block takes 12." in shown


def test_the_message_keeps_each_of_two_lines_with_the_same_figure(start):
    fight(bench := start("tower"), "strike", echo=1)
    bench.patch(enemy={"block": 20})
    shown = []
    bench.game.run.changed.connect(lambda: shown.append(bench.game.run.message))
    bench.game.deck.play(0)
    bench.game.run.skip()
    assert any(message.count("Its block takes 6.") == 2 for message in shown), shown
