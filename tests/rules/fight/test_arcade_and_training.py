import pytest

from clashapp.rules.fight.bot import fight
from clashapp.rules.fight.events import Struck
from clashapp.rules.fight.inputs import KICK, LEFT, PUNCH, RIGHT, SPECIAL, SUPER, THROW
from clashapp.rules.rng import Rng
from clashapp.rules.street.arcade.run import CONTINUES, FIGHTS, Best, Progress, Run, Step
from clashapp.rules.street.tournament.catalogue import V1, V2
from clashapp.rules.street.tournament.players import PLAYERS
from clashapp.rules.street.training.duel import HABITS, TrainingDuel, advantage
from clashapp.rules.street.training.lessons import LESSONS
from clashapp.rules.street.training.trials import TRIALS, Trial, advantage_on_block, demonstrated


def ended(run, winner):
    duel = run.next_duel()
    duel.winner, duel.ticks_left = winner, 600
    return duel


@pytest.mark.parametrize("fighter", V1.playable)
def test_under_the_first_rules_a_run_has_every_fighter_and_stage_and_ends_on_the_boss(fighter):
    run, stages = Run(fighter, 7), []
    assert (set(run.rivals), run.rivals[-1], len(run.rivals)) == (set(V1.fighters), V1.boss, FIGHTS)
    while not run.is_over:
        stages.append(run.next_duel().stage)
        run.obey(run.command_for(ended(run, "player")))
    assert (len(set(stages)), run.is_cleared) == (FIGHTS, True)
    assert run.score == 21_000 + FIGHTS * (2000 + 250 + 1000)


@pytest.mark.parametrize("fighter", V2.playable)
def test_a_run_meets_each_other_fighter_once_and_the_boss_last(fighter):
    rivals = Run(fighter, 7, rules=2).rivals
    assert sorted([fighter, *rivals]) == sorted(V2.fighters)
    assert V2.boss in (fighter, rivals[-1])


def test_a_harder_run_has_quicker_rivals_and_scores_more():
    runs = [Run("gale", 1, rules=2, level=level) for level in range(3)]
    assert [run.next_rival().delay for run in runs] == [24, 16, 14]
    assert [run.command_for(ended(run, "player"))[1] for run in runs] == [4250, 6375, 8500]


def test_the_boss_uses_moves_that_nobody_else_has():
    others = {move.name for key in V1.playable for move in V1.fighters[key].moves.values()}
    own, used = {move.name for move in V1.fighters[V1.boss].moves.values()} - others, set()
    for seed in range(4):
        run = Run("blaze", seed, fight=FIGHTS - 1)
        rival = run.next_rival()

        def watched(duel, rival=rival):
            used.add(duel.fighters[1].move and duel.fighters[1].move.name)
            return rival(duel)

        fight(run.next_duel(), PLAYERS["good"](0, Rng(seed)), watched)
    assert len(own) == 4
    assert own <= used


def test_continues_cost_points_and_run_out_and_the_record_keeps_the_best():
    progress, run = Progress(), Run("volt", 1)

    def settle(winner):
        run.obey(run.command_for(ended(run, winner)))
        progress.note(run)

    settle("player")
    settle("draw")
    assert (run.fight, run.score, run.is_down) == (1, 4250, False)
    for _ in range(CONTINUES):
        settle("enemy")
        assert not run.is_over
        run.obey([Step.CONTINUE])
    settle("enemy")
    assert (run.score, run.is_over, progress.records) == (1794, True, {"volt": Best(4250, 1, 0)})
    with pytest.raises(ValueError, match="no continue"):
        run.obey([Step.CONTINUE])


@pytest.mark.parametrize("button", [PUNCH, KICK])
@pytest.mark.parametrize("habit", ["stand", "block"])
def test_frame_advantage_is_what_the_tables_say(button, habit):
    duel, mind = TrainingDuel.start(V2, "blaze", "volt"), HABITS[habit].make_dummy(Rng(1))
    duel.fighters[0].x, duel.fighters[1].x = -35, 35
    duel.tick((button, 0))
    move = duel.fighters[0].move
    while not any(isinstance(e, Struck) for e in duel.tick((0, mind(duel)))):
        pass
    assert advantage(duel) == (move.block_stun if habit == "block" else move.stun) - move.recovery


def test_training_never_ends():
    duel, masher = TrainingDuel.start(V2, "glacier", "volt"), PLAYERS["masher"](0, Rng(1))
    least = min((duel.tick((masher(duel), 0)), duel.fighters[1].health)[1] for _ in range(5000))
    assert 0 < least < V2.fighters["volt"].health
    assert duel.is_live


def follow_advice(lesson, duel):
    me, rival = duel.fighters
    gap = abs(rival.x - me.x)
    forward, back = (RIGHT, LEFT)[:: me.facing]
    match lesson:
        case "block":
            return back * bool(rival.move)
        case "throw":
            return THROW if gap < 70 else forward
        case "break":
            return THROW * me.held
        case "uppercut":
            return PUNCH * (rival.vy < 0 and gap < 130)
    if me.move:
        return (SPECIAL if lesson == "cancel" else SUPER) * bool(me.hits and me.move.id == "kick")
    return KICK if gap < 110 and rival.is_free else forward


def successes(fighter, lesson, act):
    duel, mind, count = (
        TrainingDuel.start(V2, fighter, "glacier"),
        HABITS[lesson.habit].make_dummy(Rng(1)),
        0,
    )
    for _ in range(900):
        count += sum(lesson.counts(e, duel) for e in duel.tick((act(duel), mind(duel))))
    return count


@pytest.mark.parametrize("fighter", V2.playable)
@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_is_passed_by_following_its_advice_and_not_by_one_button(fighter, lesson):
    assert successes(fighter, lesson, lambda duel: follow_advice(lesson.id, duel)) >= lesson.times
    for bits in (0, SPECIAL, SUPER):
        assert not successes(fighter, lesson, lambda _, bits=bits: bits)


@pytest.mark.parametrize("fighter", V2.fighters)
def test_each_fighter_has_five_trials_that_its_demonstration_passes_on_any_dummy(fighter):
    assert len({trial.moves for trial in TRIALS[fighter]}) == 5
    assert all(demonstrated(trial, dummy) for trial in TRIALS[fighter] for dummy in V2.fighters)


def test_moves_that_are_no_true_combo_do_not_pass():
    assert not demonstrated(Trial("blaze", ("kick", "punch"), 70, "after_hit"))


def test_the_dummy_can_block_all_that_follows_a_first_hit():
    duel, mind = TrainingDuel.start(V2, "blaze", "volt"), HABITS["after_hit"].make_dummy(Rng(1))
    duel.fighters[0].x, duel.fighters[1].x = duel.wall - 70, duel.wall
    events = [event for _ in range(40) for event in duel.tick((PUNCH, mind(duel)))]
    assert [each.guarded for each in events if isinstance(each, Struck)] == [False, True]


def test_the_move_lists_advantage_on_block_is_what_the_tables_say():
    kick = V2.fighters["granite"].moves["kick"]
    assert advantage_on_block(V2, "granite", "kick") == kick.block_stun - kick.recovery
    assert advantage_on_block(V2, "granite", "special") is None
