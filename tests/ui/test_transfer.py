import pytest

from tests.profiles import FIXTURES, career_in, files_in
from tests.ui.checks import layout_faults


def at_progress(start, **options):
    player = start(**options)
    player.click("Settings")
    player.click("Progress")
    return player


def at_preview(start, file, **options):
    player = at_progress(start, **options)
    player.click("Import")
    player.choose_file(file)
    player.wait_dialog("Merge this progress?")
    return player


def test_progress_exported_from_one_profile_is_identical_in_another(start, veteran, tmp_path):
    player = at_progress(start, profile="veteran")
    player.click("Export")
    player.choose_file(tmp_path / "all.json")
    player.wait_for("All progress is in all.json.")
    player.app.shell.keeper.games.catch_up_now()
    player.close()

    player = at_preview(start, tmp_path / "all.json")
    assert player.sees("Now: 0 games")
    assert not player.sees("Keep mine")
    player.click("Merge")
    player.wait_for("Imported.")
    assert career_in(player.folder) == career_in(veteran)
    player.wait_for("Beat the Champion")


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_two_collections_are_both_in_view_and_the_other_comes_back(start, size):
    start("card").patch(gold=77)
    player = at_preview(start, FIXTURES / "progress-v2.json", size=size)
    before = career_in(player.folder)
    mine, other = player.button("Keep mine"), player.button("Take the file’s")
    assert "Level 1 · 0 wins · 77 gold" in " ".join(player.texts(mine)).replace("\n", " · ")
    assert player.shows_whole(mine)
    assert player.shows_whole(other)
    assert layout_faults(player, player.dialog) == []
    player.steer_to(other)
    player.key("Return")
    player.wait(lambda: other.property("checked"))
    assert career_in(player.folder) == before
    player.click("Merge")
    player.wait_for("Imported.")
    assert career_in(player.folder)[0]["card"].game.hero.gold != 77

    (backup,) = player.folder.glob("backups/*.json")
    player.wait(lambda: len(player.all("dialogPanel")) == 1)
    player.click("Import")
    player.choose_file(backup)
    player.click("Take the file’s")
    player.click("Merge")
    player.wait_for("Imported.")
    assert career_in(player.folder)[0]["card"].game.hero.gold == 77


def test_a_refused_or_declined_file_changes_nothing(start, veteran):
    player = at_progress(start, profile="veteran")
    player.app.shell.profile.worker.finish()
    player.app.shell.keeper.games.catch_up_now()
    before = files_in(veteran)
    player.click("Import")
    player.choose_file(FIXTURES / "replay-ladder-v1.json")
    player.wait_for("not Clash Arcade progress")
    player.click("Import")
    player.choose_file(FIXTURES / "progress-v1.json")
    player.click("Cancel")
    assert files_in(veteran) == before
