pragma ComponentBehavior: Bound

import QtQuick
import Clash.Tower
import Kit
import ".." as Ladder
import "rigs.mjs" as Rigs

// The hero on the floor of a room, with the wisps that circle it and the bomb at its feet.
Ladder.Enemy {
    id: hero

    required property TowerScene scene
    // From 0 to 1 while the wisps fly to `quarry`, a point in this item, and back.
    property real sortie
    property point quarry

    function looseWisps(spot: point): void {
        quarry = spot;
        flight.restart();
    }

    objectName: "heroFigure"
    figure: Rigs.figureOf(scene.hero)
    heading: 1

    OneShot { id: flight; target: hero; property: "sortie"; duration: Theme.feedbackTime(520) }

    Repeater {
        model: hero.scene.wisps

        SvgImage {
            required property int index
            readonly property real angle: hero.time * 0.9 + index * 2 * Math.PI / Math.max(1, hero.scene.wisps)
            readonly property real away: Math.sin(Math.PI * hero.sortie) ** 2

            objectName: "wisp"
            x: hero.width * (0.5 + 0.42 * Math.cos(angle)) * (1 - away) + hero.quarry.x * away - width / 2
            y: hero.width * (0.3 + 0.16 * Math.sin(angle) + 0.03 * Math.sin(hero.time * 3 + index)) * (1 - away) + hero.quarry.y * away - height / 2
            z: Math.sin(angle)
            width: Math.max(16, hero.width * 0.17)
            source: "art/wisp.svg"
        }
    }

    SvgImage {
        objectName: "bomb"
        x: hero.width * 0.7
        y: hero.height * 0.98 - height
        width: Math.max(20, hero.width * 0.24)
        scale: hero.scene.bomb ? Math.min(1.9, 0.8 + hero.scene.bomb / 70) + 0.04 * Math.sin(hero.time * 9) : 0
        visible: hero.scene.bomb > 0
        transformOrigin: Item.Bottom
        source: "art/bomb.svg"
    }
}
