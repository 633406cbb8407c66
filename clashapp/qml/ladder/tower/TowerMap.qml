pragma ComponentBehavior: Bound

import QtQuick
import Clash.Tower
import Kit

// The Tower from its gate to its roof, with the hero on the floor reached.
Scroller {
    id: map

    required property TowerController game
    required property real time
    required property real towerWidth
    readonly property TowerScene scene: game.scene
    readonly property int storey: 144
    readonly property real roofHeight: towerWidth * 0.54
    readonly property int gateHeight: 84
    readonly property real towerX: (width - towerWidth) / 2
    readonly property real pulse: 0.5 + 0.5 * Math.sin(time * 4)
    // The scroll position that shows the hero, and as much as fits of the floors above.
    readonly property real home: Math.max(0, Math.min(contentHeight - height, topOf(scene.floor) + 112 - height))

    function topOf(floor: int): real {
        return roofHeight + (scene.floorCount - floor) * storey + (floor ? 32 : 16);
    }

    function middleOf(across: real): real {
        return towerX + towerWidth * (0.02 + across * 0.96);
    }

    function isNearView(floor: int): bool {
        const top = Backend.isSettled ? contentY : home, margin = Backend.isSettled ? 2 * storey : 0;
        const y = topOf(floor);
        return Math.abs(floor - scene.floor) <= 1 || height > 0 && y > top - storey - margin && y < top + height + margin;
    }

    function firstOpenDoor(): Item {
        for (let index = 0; index < doors.count; index++) {
            const door = (doors.itemAt(index) as Loader).item as Door;
            if (door?.open)
                return door;
        }
        return null;
    }

    function followHero(): void {
        if (visible && Math.abs(home - contentY) <= storey + 1)
            climbing.restart();
        else
            returnHome();
    }

    function returnHome(): void {
        climbing.stop();
        contentY = home;
    }

    contentHeight: roofHeight + scene.floorCount * storey + gateHeight
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Map")
    onHomeChanged: following.restart()
    onVisibleChanged: returnHome()
    Component.onCompleted: returnHome()

    DeferredCall { id: following; onTriggered: map.followHero() }
    NumberAnimation {
        id: climbing

        target: map
        property: "contentY"
        to: map.home
        duration: Theme.slow
        easing.type: Easing.InOutQuad
    }

    component Stair: Rectangle {
        required property int floor
        required property real start
        required property real end
        required property string standing
        readonly property bool lit: standing === "taken" || standing === "open"
        readonly property real across: map.middleOf(end) - map.middleOf(start)
        readonly property real rise: map.topOf(floor - 1) - map.topOf(floor) - (across ? 56 : 0)

        x: map.middleOf(start)
        y: map.topOf(floor - 1) + (across ? 24 : 40) - height / 2
        width: Math.hypot(across, rise)
        height: lit ? 5 : 3
        antialiasing: true
        transformOrigin: Item.Left
        rotation: Math.atan2(-rise, across) * 180 / Math.PI
        color: lit ? Theme.gold : TowerSkin.stair
    }
    // Caches only the part of a static layer that is scrolled into view.
    component InView: CachedLayer {
        area: Qt.rect(0, map.contentY, map.width, map.height + 1)
    }

    Item {
        id: stonework

        anchors.fill: parent

        Repeater {
            model: map.scene.floorCount + 1

            Rectangle {
                id: wall

                required property int index

                x: map.towerX
                y: map.roofHeight + (map.scene.floorCount - index) * map.storey
                z: -index
                width: map.towerWidth
                height: index ? map.storey : map.gateHeight
                color: TowerSkin.walls[Math.floor(Math.max(0, index - 1) / map.scene.floorsInAct)]

                Image { anchors.fill: parent; source: "art/masonry.svg"; sourceSize: Qt.size(960, 256) }
                Rectangle { y: 2; width: parent.width; height: 8; color: TowerSkin.ledge }
                Rectangle {
                    x: -6
                    y: -7
                    width: parent.width - 2 * x
                    height: 10
                    radius: 4
                    color: Qt.lighter(wall.color, 1.35)
                    border.color: Theme.ink
                }
                Heading {
                    x: 5
                    y: 12
                    visible: wall.index > 0
                    text: Theme.figure(wall.index)
                    size: Theme.bodyText
                    color: wall.index === map.scene.floor + 1 ? Theme.gold : Theme.skin.muted
                    Accessible.ignored: true
                }
            }
        }
        SvgImage {
            x: map.towerX - 12
            y: map.roofHeight - height + 6
            width: map.towerWidth + 24
            source: "art/roof.svg"
        }
        // The gate.
        Rectangle {
            x: map.middleOf(0.5) - width / 2
            y: map.contentHeight - height + border.width
            width: 84
            height: map.gateHeight - 8
            topLeftRadius: width / 2
            topRightRadius: width / 2
            color: Theme.skin.backdrop
            border.color: Qt.lighter(TowerSkin.walls[0], 1.9)
            border.width: 5
        }
        Repeater {
            model: map.scene.stairs

            Stair { opacity: ({missed: 0.15, ahead: 0.55, taken: 1})[standing] ?? 0 }
        }
    }
    InView { sourceItem: stonework }

    Repeater {
        model: map.scene.stairs

        Loader {
            id: way

            required property var model

            active: model.standing === "open"
            sourceComponent: Item {
                opacity: 0.5 + 0.5 * map.pulse

                Stair { floor: way.model.floor; start: way.model.start; end: way.model.end; standing: "open" }
            }
        }
    }
    Repeater {
        model: map.scene.rooms

        Loader {
            id: halo

            required property int floor
            required property real across
            required property string kind
            required property string standing
            readonly property bool open: standing === "open"

            x: map.middleOf(across) - width / 2
            y: map.topOf(floor) + (kind === "boss" ? 31 : 42) - height / 2
            active: open || kind === "boss"
            sourceComponent: Glow {
                width: 150 + (halo.open ? 24 * map.pulse : 0)
                color: halo.open ? Theme.gold : TowerSkin.rooms[halo.kind]
            }
        }
    }

    Item {
        id: doorways

        anchors.fill: parent

        Repeater {
            id: doors

            model: map.scene.rooms

            // A door is built when it first comes near the view, as all of them would take a third of a second.
            Loader {
                id: doorway

                required property var model
                readonly property bool isNear: map.isNearView(model.floor)

                x: map.middleOf(model.across) - width / 2
                y: map.topOf(model.floor)
                width: map.towerWidth * (model.kind === "boss" ? 0.5 : 0.95 / map.scene.lanes)
                active: isNear
                onIsNearChanged: active = true
                Component.onCompleted: active = isNear
                sourceComponent: Door { room: doorway.model; onEntered: map.game.enter(doorway.model.door) }
            }
        }
    }
    InView { sourceItem: doorways }

    RoundPortrait {
        id: hero

        property real across: map.scene.across

        objectName: "heroToken"
        x: Math.max(0, map.middleOf(across) - width / 2 - (map.scene.floor ? 26 : 0))
        y: map.topOf(map.scene.floor) + (map.scene.floor ? 34 : 8)
        implicitWidth: 48
        hero: map.scene.hero
        accent: TowerSkin.you
        transform: Translate { y: -4 * Math.abs(Math.sin(map.time * 3)) }

        Behavior on across {
            NumberAnimation { duration: Theme.paced(420); easing.type: Easing.InOutQuad }
        }
        Behavior on y {
            enabled: map.visible && map.scene.floor > 0

            NumberAnimation { duration: Theme.paced(420); easing.type: Easing.OutBack }
        }
    }
}
