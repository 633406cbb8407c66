import pytest

from clashapp.rules.documents import from_data, to_data
from clashapp.rules.street.bracket.run import Bracket, Entrant
from clashapp.rules.street.tournament.catalogue import V2


@pytest.mark.parametrize("people", range(1, 9))
def test_seven_matches_leave_one_champion_who_has_won_three(people):
    bracket, met = Bracket.drawn(people, ["gale"] * people), []
    assert sorted(each.person for each in bracket.entrants) == [0] * (8 - people) + [
        *range(1, people + 1)
    ]
    while not bracket.is_over:
        met += bracket.seats
        bracket.obey([0, 2, 1])
        assert from_data(to_data(bracket), Bracket) == bracket
    assert sorted(map(met.count, range(8))) == [1, 1, 1, 1, 2, 2, 3, 3]
    assert (bracket.champion, bracket.score, bracket.people_left) == (Entrant("gale", 1), 300, 1)


def test_the_cpu_first_takes_the_fighters_that_nobody_has():
    assert {each.fighter for each in Bracket.drawn(1, ["volt", "volt"]).entrants} == set(
        V2.fighters
    )
    assert [each.fighter for each in Bracket.drawn(1, ["volt"]).entrants].count("volt") == 1


def test_a_drawn_match_is_fought_again_with_other_luck():
    bracket = Bracket.drawn(1, ["volt"])
    seats, luck = bracket.seats, bracket.rng_for("cpu")
    bracket.obey([])
    assert (bracket.seats, bracket.rng_for("cpu") != luck) == (seats, True)


def test_a_match_between_two_cpus_is_really_fought():
    *_, duel = Bracket.drawn(1, ["volt"]).unseen_match()
    assert (max(duel.tally), min(body.health for body in duel.fighters)) == (2, 0)


def test_a_winner_who_was_not_in_the_match_is_refused():
    data = to_data(Bracket.drawn(1, ["volt"])) | {
        "results": [{"winner": 5, "wins": 2, "losses": 0}]
    }
    with pytest.raises(ValueError, match="did not fight"):
        from_data(data, Bracket)
