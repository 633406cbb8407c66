"""Where the fights draw things. The tests hand out the frames, and both sides' moves."""

from base64 import b64decode
from itertools import combinations, groupby, product

import pytest
from PySide6.QtCore import Q_ARG, Q_RETURN_ARG, QMetaObject, QObject, QPointF, QRectF
from PySide6.QtGui import QBitmap, QImage, QRegion
from PySide6.QtQml import QQmlComponent, qmlEngine

from clashapp.controllers.fight.person import FightPerson
from clashapp.rules.fight.inputs import BITS, KICK, PUNCH, SPECIAL
from clashapp.rules.street.tournament.second import FIGHTERS
from tests.ui.test_fights import a_fight, stop_the_clock

PORTRAIT, SIDEWAYS = (360, 640), (640, 360)
# The part of a fighter's canvas that has only its head.
HEADS = (0, 0.3)


def picture_of(canvas):
    as_png = Q_RETURN_ARG(str), Q_ARG(str, "image/png")
    address = QMetaObject.invokeMethod(canvas, "toDataURL", *as_png)
    return QImage.fromData(b64decode(address.partition(",")[2]))


class Scene:
    def __init__(self, player):
        self.player, self.stage = player, player.one("stage")
        player.game.session.seats = (FightPerson(), FightPerson())
        self.duel = player.game.session.duel
        player.wait_frames()
        self.canvases = [
            item
            for item in player.items(self.stage)
            if item.inherits("QQuickCanvasItem") and item.parentItem() != self.stage
        ]

    def run(self, ticks):
        for _ in range(ticks):
            self.player.game.advance(1 / 60)
            self.stage.frameAdvanced.emit(1 / 60)

    def stand(self, *places):
        for body, x in zip(self.duel.fighters, places, strict=True):
            body.x, body.vx, body.slide, body.move, body.cooldowns = x, 0, 0, None, {}
            body.stun = body.frozen = 0
        self.run(12)

    def give(self, seats, **facts):
        for seat in seats:
            for name, value in facts.items():
                setattr(self.duel.fighters[seat], name, value)

    def attack(self, seats, bit):
        """Runs up to the moment at which the attack can hit."""
        self.give(seats, buffered=bit, buffer_ticks=2)
        moves = self.duel.fighters[seats[0]].character.moves.values()
        self.run(next(move for move in moves if BITS[move.id] == bit).startup + 2)

    def hold_shake(self, force):
        parts = self.stage.findChildren(QObject)
        next(each for each in parts if each.property("force") is not None).setProperty(
            "force", force
        )

    def painted(self, top=0.0, bottom=1.0):
        """The box in the window of each fighter's pixels, between two shares of its canvas."""
        self.player.wait_frames()
        return [self._painted(canvas, top, bottom) for canvas in self.canvases]

    def _painted(self, canvas, top, bottom):
        picture = picture_of(canvas)
        height = picture.height()
        band = QRegion(0, round(top * height), picture.width(), round((bottom - top) * height))
        pixels = QRegion(QBitmap.fromImage(picture.createAlphaMask())) & band
        assert not pixels.isEmpty()
        return canvas.mapRectToScene(QRectF(pixels.boundingRect()))


def poses_at_both_walls(scene):
    both, wall = (0, 1), scene.duel.wall
    for name, bit in {"punch": PUNCH, "kick": KICK, "special": SPECIAL}.items():
        scene.stand(-wall, wall)
        scene.attack(both, bit)
        scene.duel.projectiles.clear()
        yield name
    for name, facts in {"hit": {"stun": 30}, "frozen": {"frozen": 30}, "idle": {}}.items():
        scene.stand(-wall, wall)
        scene.give(both, **facts)
        scene.run(10)
        yield name
    scene.give([0], health=0)
    for name in ("falling", "down, and cheering"):
        scene.run(6 if name == "falling" else 40)
        yield name


@pytest.mark.parametrize(
    ("fighter", "size"), [("volt", PORTRAIT), ("blaze", SIDEWAYS), ("glacier", (1000, 320))]
)
def test_a_cornered_street_fighter_is_wholly_on_the_shaken_screen(start, fighter, size):
    player = start("street", size=size)
    player.game.lobby.choose(fighter)
    stop_the_clock(player)
    player.game.start()
    scene, screen = Scene(player), QRectF(0, 0, *size)
    scene.hold_shake(8)
    assert [
        pose
        for pose in poses_at_both_walls(scene)
        if not all(map(screen.contains, scene.painted()))
    ] == []


def silhouette(player, fighter):
    """The pixels that it covers in its own stance."""
    source = (
        'import "qrc:/qml/street"; '
        f"FighterFigure {{ bodyHeight: 100; look: StreetSkin.looks.{fighter} }}"
    )
    component = QQmlComponent(qmlEngine(player.window))
    component.setData(source.encode(), "qrc:/qml/Probe.qml")
    figure = component.create()
    assert figure, component.errorString()
    figure.setParentItem(player.window.contentItem())
    (canvas,) = figure.childItems()

    def covered():
        picture = picture_of(canvas)
        spots = product(range(picture.width()), range(picture.height()))
        return {spot for spot in spots if picture.pixelColor(*spot).alpha() > 127}

    player.wait_frames()
    player.wait(covered)
    return covered()


def test_the_tournaments_fighters_differ_in_silhouette(start):
    player = start("street", size=SIDEWAYS)
    shapes = {fighter.id: silhouette(player, fighter.id) for fighter in FIGHTERS}
    unshared = {
        (one, other): len(shapes[one] ^ shapes[other]) / len(shapes[one] | shapes[other])
        for one, other in combinations(shapes, 2)
    }
    assert {pair: share for pair, share in unshared.items() if share < 0.33} == {}


@pytest.fixture
def shadow(start):
    return Scene(a_fight(start, "shadow", size=PORTRAIT))


def test_shadows_shake_uncovers_no_edge_and_twelve_lines_reach_the_bottom(shadow):
    picture = shadow.player.picture()
    row = [picture.pixelColor(x, picture.height() - 1).blue() > 50 for x in range(picture.width())]
    assert sum(is_lit for is_lit, _ in groupby(row)) == 12
    for force in (2, 5, 8):
        shadow.hold_shake(force)
        assert shadow.player.box(shadow.stage).contains(QRectF(0, 0, *PORTRAIT))


@pytest.mark.parametrize("is_cornered", [False, True])
def test_at_the_least_gap_heads_stay_apart_and_a_hit_sparks_on_its_target(shadow, is_cornered):
    left = -shadow.duel.wall if is_cornered else 0
    shadow.stand(left, left + shadow.duel.physics.least_gap)
    heads = shadow.painted(*HEADS)
    assert heads[0].right() < heads[1].left()

    shadow.attack([0], PUNCH)
    assert shadow.duel.fighters[1].health < 100
    # Only those that have played have a colour.
    tints = {each: each.property("tint") for each in shadow.stage.childItems() if each.z() == 2}
    (sparks,) = (each for each, tint in tints.items() if tint.isValid())
    attacker, target = (each.parentItem().mapToScene(QPointF()).x() for each in shadow.canvases)
    spot = sparks.mapToScene(QPointF()).x()
    assert abs(spot - target) < abs(spot - attacker) / 3
