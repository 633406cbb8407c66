"""Saves and histories are joined so that neither the order nor a repetition matters."""

import json
from copy import deepcopy
from dataclasses import replace
from datetime import timedelta
from functools import cache, reduce
from itertools import permutations

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clashapp import games
from clashapp.controllers.fight.record import Record as Wins
from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.shell import archive
from clashapp.controllers.shell.merge import merge
from clashapp.controllers.street.netplay import save as netplay
from clashapp.controllers.street.training import save as training
from clashapp.replays import rules_of
from clashapp.rules.boards import DAILY
from clashapp.rules.card import hero
from clashapp.rules.card import progress as card
from clashapp.rules.card.game import Game
from clashapp.rules.career.progress import Career
from clashapp.rules.career.record import Origin
from clashapp.rules.documents import to_data
from clashapp.rules.ladder import progress as ladder
from clashapp.rules.ladder.tower import progress as tower
from clashapp.rules.pocket import progress as pocket
from clashapp.rules.pocket.league import progress as league
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng
from clashapp.rules.saved_runs import SavedRun
from clashapp.rules.street.arcade import run as arcade
from clashapp.rules.street.bracket import run as bracket
from clashapp.rules.street.training.lessons import LESSONS
from clashapp.services.storage.formats import Contents
from clashapp.services.storage.history import History
from tests.profiles import NEW_YEAR, stored_games

few = st.integers(0, 3)
times = few.map(lambda day: (NEW_YEAR + timedelta(day)).isoformat(timespec="microseconds"))


def some(*choices):
    return st.lists(st.sampled_from(choices), unique=True).map(sorted)


def by(keys, values):
    return st.dictionaries(st.sampled_from(keys), values)


def a_run(seed, moves, day="", chosen_seed=None):
    options = {"day": day} if day else {}
    recording = Replay("ladder", DAILY.seed(day) if day else seed, options, [[0]] * moves)
    state = rules_of("ladder").begin(recording)
    for command in recording.commands:
        state.obey(command)
    state.hp -= 0 if day else seed  # So that the player can tell any two apart.
    return SavedRun(state, recording, chosen_seed)


def a_collection(gold, records, best_round, has_run):
    game = Game.start(gold, hero.Hero(Rng(0), gold))
    game.hero.records, game.hero.best_round = sorted(records, reverse=True), best_round
    return card.Progress(card.Owned(game.hero), [SavedRun(game.run)] * has_run)


def a_career(*parts):
    (career := Career("", *parts)).settle(games.achievements().values())
    return career


moves = st.integers(1, 2)
slots = (
    st.builds(a_run, few, moves),
    st.builds(a_run, few, moves, st.just("2026-03-01")),
    st.builds(a_run, few, moves, st.just("2026-03-02")),
    st.builds(lambda seed, count: a_run(seed, count, chosen_seed=seed), few, moves),
)
scores = st.lists(st.builds(ladder.Score, few, st.integers(1, 2), st.booleans()), max_size=8)
hall = st.builds(league.HallEntry, st.just("Ann"), st.just([league.HallMember("duskimp", 9)]), few)
PROGRESS = {
    "card": st.builds(card.Progress)
    | st.builds(
        a_collection,
        st.sampled_from([hero.STARTER_GOLD, 60, 70]),
        st.lists(st.builds(hero.Record, few, few, few), max_size=10),
        st.integers(1, 12),
        st.booleans(),
    ),
    "ladder": st.builds(
        ladder.Progress,
        scores.map(lambda listed: sorted(listed, key=lambda score: -score.points)),
        st.tuples(*(st.none() | slot for slot in slots)).map(lambda r: list(filter(None, r))),
        few,
        by(["2026-03-01", "2026-03-02"], few),
    ),
    "tower": st.builds(tower.Progress, few, few, few, few, by(["2026-W09", "2026-W10"], few)),
    "pocket": st.builds(
        pocket.Progress, st.sampled_from([Trainer(), Trainer("Ann"), Trainer("Bo")]), few, few, few
    ),
    "league": st.builds(
        league.Progress,
        most_badges=few,
        hall=st.lists(hall, max_size=3),
        tier=st.integers(0, 5),
        recruited=st.sets(st.sampled_from(["coalram", "moonmoth", "puffcap"])).map(sorted),
    ),
    **dict.fromkeys(["shadow", "street", "tournament"], st.builds(Wins, few, few)),
    "arcade": st.builds(
        arcade.Progress, by(["blaze", "volt"], st.builds(arcade.Best, few, few, few))
    ),
    "bracket": st.builds(bracket.Progress, few),
    "training": st.builds(
        training.Progress, some(*LESSONS), trials=some("blaze: kick special", "gale: kick special2")
    ),
    "netplay": st.builds(netplay.Progress, few, few),
    "career": st.builds(
        a_career,
        by(["career_first_win", "of_a_later_version"], times),
        by(["tower_big_turn", "ladder_big_turn"], few),
        by(["career_sampler"], by(["card", "ladder", "pocket", "street"], times)),
        some("tower/card/a", "tower/card/b"),
        some("tower/enemy/rat", "tower/enemy/owl"),
    ),
}
profiles = st.fixed_dictionaries({name: each.map(Contents) for name, each in PROGRESS.items()})
patient = settings(max_examples=40, suppress_health_check=list(HealthCheck))


def fresh(**progress):
    new = {name: Contents(each.kind()) for name, each in archive.formats().items()}
    return new | {name: Contents(each) for name, each in progress.items()}


def merged(own, other):
    """By a player who likes the same one of two things better, whichever side it is on."""

    def liking(lines):
        return lines[-1].rpartition(" · ")[2], lines

    questions = merge(own, other).questions
    return merge(own, other, {q.key for q in questions if liking(q.other) > liking(q.own)}).saves


def content_of(saves):
    """Without what is this device's own: the order of its lists, and the luck of its packs."""

    def plain(data):
        if isinstance(data, dict):
            return {key: plain(part) for key, part in data.items() if key != "pack_rng"}
        is_list = isinstance(data, list | tuple)
        return (
            sorted(map(plain, data), key=lambda d: json.dumps(d, sort_keys=True))
            if is_list
            else data
        )

    return {name: plain(to_data(save.progress)) for name, save in saves.items()}


def test_every_save_is_among_those_merged_here():
    assert PROGRESS.keys() == archive.formats().keys()


@patient
@given(st.lists(profiles, min_size=2, max_size=3))
def test_the_order_of_merging_saves_does_not_matter(sides):
    results = [content_of(reduce(merged, order)) for order in permutations(sides)]
    results.append(content_of(merged(sides[0], reduce(merged, sides[1:]))))
    assert all(result == results[0] for result in results)


@patient
@given(profiles, profiles)
def test_merging_twice_changes_nothing_and_neither_side_is_touched(own, other):
    before = deepcopy([own, other])
    once = merged(own, other)
    assert merged(once, other) == merged(once, own) == merged(once, once) == once
    assert [own, other] == before


@patient
@given(profiles)
def test_an_untouched_side_causes_no_question_and_costs_nothing(played):
    for sides in permutations([played, fresh()]):
        result = merge(*sides)
        assert (result.questions, content_of(result.saves)) == ([], content_of(played))


def test_a_game_that_says_nothing_of_joining_has_its_whole_save_in_question(monkeypatch):
    plain = replace(frontend_of("shadow"), join=None)
    monkeypatch.setattr(games.GAMES["shadow"].load("controllers", "frontend"), "FRONTEND", plain)
    own, other = fresh(shadow=Wins(1, 50)), fresh(shadow=Wins(2, 10))
    (question,) = merge(own, other).questions
    assert (merge(own, other).saves, merge(own, other, [question.key]).saves) == (own, other)
    assert merge(fresh(), other).saves == other


def test_two_halves_of_a_collecting_achievement_earn_it():
    early, late = (f"2026-0{month}-01T00:00:00.000000+00:00" for month in (1, 2))
    own = Career(collected={"career_sampler": {"card": early, "ladder": early}})
    other = Career(collected={"career_sampler": {"card": late, "pocket": late}})
    result = merge(fresh(career=own), fresh(career=other)).saves["career"].progress
    assert result.earned == {"career_sampler": late}


def test_a_preference_stays_unasked_and_is_taken_only_where_there_is_none():
    own = fresh(career=Career("Ann"), netplay=netplay.Progress(delay=2))
    other = fresh(career=Career("Bo"), netplay=netplay.Progress(relay="example.org:7777", delay=4))
    result = merge(own, other)
    assert (result.questions, result.saves["career"].progress.name) == ([], "Ann")
    assert result.saves["netplay"].progress == netplay.Progress(relay="example.org:7777", delay=2)


@cache
def a_game(kind, day):
    number, origin, has_date, has_replay = kind
    game = stored_games()[number]
    game = replace(game, origin=origin, packed=game.packed if has_replay else "")
    return game.dated(NEW_YEAR + timedelta(day, minutes=number), has_date)


KINDS = [
    # As it was played, and as a rebuilt history has it from its replay file.
    (1, Origin.PLAYED, True, True),
    (1, Origin.EARLIER, True, True),
    # What 0.2.0 kept of one game: a latest replay, a best replay, and a line in the save.
    (2, Origin.EARLIER, True, True),
    (2, Origin.EARLIER, False, True),
    (2, Origin.EARLIER, False, False),
    (3, Origin.FILE, False, True),
]
records = st.builds(a_game, st.sampled_from(KINDS), few)


@settings(patient, max_examples=25)
@given(st.lists(st.lists(records, max_size=4, unique_by=lambda r: r.id), min_size=2, max_size=3))
def test_the_order_of_merging_histories_does_not_matter(tmp_path_factory, sides):
    results = []
    for order in permutations(sides):
        history = History(tmp_path_factory.mktemp("merged") / "history.sqlite")
        for side in order:
            news, count = history.news(side)
            history.add(news)
            assert history.count(list(games.GAMES)) == count
        assert not any(history.news(side)[0] for side in sides)
        results.append(list(history.documents()))
    assert all(result == results[0] for result in results)
