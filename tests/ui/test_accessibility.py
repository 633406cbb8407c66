from contextlib import contextmanager

import shiboken6
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from clashapp.rules.documents import from_data
from clashapp.rules.ladder.players import good_player
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.state import Phase
from tests.ui.checks import layout_faults
from tests.ui.test_ladder import hand
from tests.ui.tours import TOURS, tour

ROLES = {
    QAccessible.Role[role]
    for role in (
        "Button",
        "CheckBox",
        "RadioButton",
        "Switch",
        "Slider",
        "EditableText",
        "ScrollBar",
    )
}


@contextmanager
def borrowed(interface):
    """PySide never hears that Qt has deleted an interface, and would take a later object for it."""
    yield interface
    shiboken6.invalidate(interface)


def ids_below(interface):
    for index in range(interface.childCount()):
        with borrowed(interface.child(index)) as child:
            yield QAccessible.uniqueId(child)
            yield from ids_below(child)


def texts_below(interface):
    for index in range(interface.childCount()):
        with borrowed(interface.child(index)) as child:
            yield from map(child.text, (QAccessible.Text.Name, QAccessible.Text.Description))
            yield from texts_below(child)


def accessible_texts(player):
    with borrowed(QAccessible.queryAccessibleInterface(player.window)) as root:
        return list(texts_below(root))


def unnamed_controls(player):
    with borrowed(QAccessible.queryAccessibleInterface(player.window)) as root:
        tree = set(ids_below(root))

    def is_named(item):
        with borrowed(QAccessible.queryAccessibleInterface(item)) as node:
            in_tree = node and QAccessible.uniqueId(node) in tree
            return in_tree and node.role() in ROLES and node.text(QAccessible.Text.Name).strip()

    controls = [
        item
        for item in player.items()
        if item.activeFocusOnTab()
        or (item.inherits("QQuickControl") and not item.inherits("QQuickPopupItem"))
        or item.objectName().startswith("touch:")
    ]
    assert controls
    return [item for item in controls if not is_named(item)]


def test_every_control_of_a_new_players_launcher_has_a_name_and_a_role(start):
    """The tours in the pseudo-language check this for every other screen."""
    player = start(size=(390, 844))
    for step in tour(player, TOURS[None]):
        assert unnamed_controls(player) == [], step


def test_a_screen_readers_press_acts_once(start):
    player = start("ladder")
    player.patch(hand=["spark"] * 4)
    with (
        borrowed(QAccessible.queryAccessibleInterface(hand(player)[0])) as card,
        borrowed(card.actionInterface()) as actions,
    ):
        actions.doAction("Press")
    assert len(player.state["hand"]) == 3


def test_a_whole_ladder_run_by_keyboard_alone_is_spoken(start):
    player = start(seed=5, size=(390, 844))
    player.set_speed("instant")
    player.steer_to("Arcane Ladder")
    player.key("Return")
    player.wait(lambda: player.game)
    while not (run := from_data(player.state, Run)).is_over:
        if run.phase is Phase.UPGRADE:
            player.wait_dialog("Choose an upgrade")
        choices = player.all("offer") if run.offers else hand(player)
        player.steer_to(choices[good_player(run, None)])
        assert len(player.all("focusRing")) == 1
        player.key("Return" if run.offers else "Space")
        if run.offers:
            player.wait_no_dialog()
        player.wait(lambda: from_data(player.state, Run).phase is not Phase.ENEMY_TURN)
    player.wait_dialog("Crown claimed!")
    said = " ".join(player.spoken)
    for words in (
        "Your turn. You have 30 HP and 3 energy. Goblin Gambler has 20 HP, and will attack for 5.",
        "Goblin Gambler takes 6.",
        "Crown Hydra hits for",
        "Choose an upgrade.",
        f"Final score: {run.score}.",
    ):
        assert words in said
    player.key("Return")
    assert player.state["battle"] == 1


def test_card_clash_by_keyboard_speaks_its_hits_turns_and_end(start):
    player = start("card")
    player.patch(hand=["strike"] * 3, hp=8)
    player.key("1")
    for _ in range(2):
        player.key("Return")
    player.wait_dialog("Run over")
    said = " ".join(player.spoken)
    assert "Strike! 5 damage. Training Dummy hits for 7. Your turn. You have 1 HP" in said
    assert "Run over. Training Dummy beat you in round 1." in said
    player.key("Return")
    assert player.state["hp"] == 30


def test_pocket_clash_by_keyboard_speaks_its_hits_rounds_and_end(start):
    player = start("pocket", seed=2)
    player.steer_to("Start solo run")
    player.key("Return")
    while not player.state["winner"]:
        player.key("2")
        player.key("Space")
    said = " ".join(player.spoken)
    assert "Round 2. Your Emberwing has" in said
    assert "Emberwing’s Burst hits for" in said
    assert player.state["log"][0] in player.spoken
    player.key("Return")
    assert player.state["round"] == 1


def test_a_status_explains_itself_under_the_pointer(start):
    player = start("card", size=(1280, 720))
    player.patch(enemy={"doom": 2})
    chip = next(label for label in player.labels() if label.property("text") == "Doom 2")
    player.wait_still(chip)
    QTest.mouseMove(player.window, player.spot(chip))
    player.wait_for("Doom deals 5 damage per stack")
    QTest.mouseMove(player.window, QPoint(640, 200))
    player.wait(lambda: not player.all("explanation"))


def test_a_long_press_explains_a_card_and_does_not_play_it(start):
    player = start("ladder", size=(360, 640))
    player.patch(hand=["venom", "strike"])
    spot = player.reach(hand(player)[0])
    player.fingers().press(0, spot).commit()
    player.wait_for("The enemy stays weaker")
    player.fingers().release(0, spot).commit()
    assert player.state["hand"] == ["venom", "strike"]
    assert layout_faults(player) == []
    player.touch(hand(player)[0])
    assert (player.state["hand"], player.all("explanation")) == (["strike"], [])


def test_one_key_steps_through_every_tip_on_screen(start):
    player = start("ladder")
    player.patch(level=1)
    tips = [tip.property("text") for tip in player.all("tip")]
    seen = []
    for _ in tips:
        player.key("I")
        seen.append(player.one("explanation").property("text"))
    assert seen == tips
    assert "Gains 11 block on every other turn." in seen
