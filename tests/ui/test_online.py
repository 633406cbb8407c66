from clashapp.cli import main
from clashapp.controllers.card.save import FORMAT
from clashapp.rules.card import shop
from clashapp.rules.card.game import Game
from clashapp.rules.card.progress import Owned
from clashapp.rules.ladder.players import good_player, random_player
from clashapp.services.online import membership
from clashapp.services.storage.profile import Profile
from tests.controllers.bench import climb
from tests.server.processes import server
from tests.ui.checks import layout_faults


def give_gear(folder, item):
    save = Profile(folder).save(FORMAT)
    save.progress.game = Owned((game := Game.start(1)).hero)
    game.hero.gold = 10_000
    shop.buy_gear(game, item)
    save.write()


def climb_daily(player, choose):
    player.app.take_request("ladder")
    player.click("Daily Ladder")
    player.click("Climb today's ladder")
    score = climb(player, choose)
    player.wait(lambda: player.all("dialogPanel") and player.sees("Final score"))
    player.click("Close")
    player.wait_no_dialog()
    return f"{score:,}"


def board(player):
    player.wait_for("Global, on")
    return {texts[1]: texts[-1] for texts in map(player.texts, player.all("rank"))}


def test_two_profiles_see_each_others_power_and_daily_score(start, tmp_path):
    give_gear(tmp_path / "ann", "oak_wand")
    give_gear(tmp_path / "bo", "runic_plate")
    with server(f"sqlite:///{tmp_path}/boards.db") as (_, client):
        address = f"127.0.0.1:{client.base_url.port}"
        ann = start("card", profile="ann", size=(360, 640))
        ann.click("Leaderboard")
        ann.click("Join a server")
        ann.type_over(f" HTTP://{address}/ ")
        ann.click(ann.one("displayName"))
        ann.type_over("<b>Ann</b>")
        assert layout_faults(ann, ann.dialog) == []
        assert client.get("/boards/power").json() == {"entries": []}
        ann.click("Join")
        assert board(ann) == {"<b>Ann</b>": "10"}
        scores = {"<b>Ann</b>": climb_daily(ann, good_player)}

        bo = start("card", profile="bo", server=address, size=(360, 640))
        scores["Player"] = climb_daily(bo, random_player)
        for player in (bo, ann):
            player.app.take_request("ladder")
            player.click("Daily Ladder")
            assert board(player) == scores
            player.app.take_request("card")
            player.click("Leaderboard")
            assert board(player) == {"Player": "45", "<b>Ann</b>": "10"}

        main(["moderate", "block", "2", "--database", f"sqlite:///{tmp_path}/boards.db"])
        bo.click("Refresh")
        bo.wait_for("host has blocked you")
        assert board(bo) == {"<b>Ann</b>": "10"}
        bo.game.context.online.offer_power({"oak_wand": 1})
        bo.wait(lambda: not Profile(bo.folder).save(membership.FORMAT).progress.queues)

        ann.click("Server and name")
        ann.click("Delete my entries and leave")
        ann.wait_for("Local:")
        assert client.get("/boards/power").json() == {"entries": []}


def test_a_result_won_offline_is_sent_later_and_a_patched_one_never(start, tmp_path):
    database = f"sqlite:///{tmp_path}/boards.db"
    with server(database) as (_, client):
        port = client.base_url.port
    options = {"server": f"127.0.0.1:{port}", "size": (360, 640)}
    player = start("ladder", **options)
    score = climb_daily(player, random_player)
    player.click("Daily Ladder")
    player.wait_for(f"No server answers at 127.0.0.1:{port}")
    player.click("Climb today's ladder")
    player.patch(score=99_999)
    climb(player, good_player)
    with server(database, port=port):
        player = start("ladder", **options)
        player.click("Daily Ladder")
        assert board(player) == {"Player": score}
    assert len(list(player.folder.glob("replays/ladder-*"))) == 1
