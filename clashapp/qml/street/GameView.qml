pragma ComponentBehavior: Bound

import QtQuick
import Clash.Street
import Fight
import Kit

Page {
    id: view

    required property StreetController game
    readonly property bool fighting: !game.selecting && !game.winner
    property bool touched

    skin: StreetSkin { id: streetSkin }
    onFightingChanged: {
        if (fighting)
            stage.forceActiveFocus();
    }

    Connections {
        target: view.game

        function onBannered(text: string): void {
            banner.text = text;
            announcing.restart();
        }
    }

    Ring {
        id: stage

        anchors.fill: parent
        game: view.game
        floor: height - Math.max(128 * unit, width < height ? height * 0.3 : 84)
        scale: jolt.cover(stage)
        transform: Shake { id: jolt }

        Backdrop {
            anchors.fill: parent
            horizon: stage.floor - 26 * stage.unit
            unit: stage.unit
        }
        Repeater {
            model: view.game.selecting ? 0 : 2

            Body {
                id: body

                required property int index

                fighter: index ? view.game.enemy : view.game.player
                victorious: view.game.winner === (index ? "enemy" : "player")
                ring: stage
                skin: streetSkin
                halfWidth: view.game.halfWidth

                Connections {
                    target: body.fighter

                    function onStruck(damage: int): void {
                        jolt.jolt(damage * 0.45);
                    }
                }
            }
        }
        Repeater {
            model: view.game.shots

            Shot {
                required property string owner
                required property real across
                required property real elevation
                required property real size
                required property int direction

                objectName: "shot"
                x: stage.across(across)
                y: stage.floor - elevation * stage.unit
                z: 2
                radius: size * stage.unit
                tint: streetSkin.looks[owner].shot
                heading: direction
                time: stage.time
            }
        }
    }

    Hud {
        id: hud

        readonly property real below: bar.y + bar.height + (narrow && view.game.selecting ? 54 : 8)

        TopBar {
            id: bar

            x: hud.narrow ? 6 : 60
            y: hud.narrow || hud.low ? 6 : 14
            width: hud.width - 2 * x
            game: view.game
        }
        Cached { sourceItem: bar }

        ExitButton {
            x: hud.narrow ? 6 : 8
            y: hud.narrow ? bar.y + bar.height + 5 : bar.y
        }

        Pill {
            id: banner

            objectName: "banner"
            anchors.horizontalCenter: parent.horizontalCenter
            y: hud.below + (hud.low ? 0 : 56)
            visible: view.fighting && opacity > 0
            opacity: 0
            size: text === "Fight!" ? 40 : hud.narrow || hud.low ? Theme.largeText : 22
            padding: size
            radius: 14
            color: streetSkin.panel

            SequentialAnimation on opacity {
                id: announcing

                running: false

                NumberAnimation { to: 1; duration: 60 }
                PauseAnimation { duration: 700 }
                NumberAnimation { to: 0; duration: Theme.smooth }
            }
        }

        Controls {
            id: controls

            y: hud.height - height - 4
            width: hud.width
            visible: view.fighting && (view.touched || view.width < 900)
            fighter: view.game.player
        }
        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            y: hud.height - height - 16
            visible: view.fighting && !controls.visible
            text: "A D move  ·  W jump  ·  F punch  ·  G kick  ·  H special"
            color: streetSkin.muted
        }

        Select {
            x: Math.round((hud.width - width) / 2)
            y: Math.round(hud.below + (room.height - height) / 2)
            visible: view.game.selecting
            room: Qt.size(hud.width - 12, hud.height - hud.below - 6)
            game: view.game
            skin: streetSkin
        }
        Result {
            anchors.horizontalCenter: parent.horizontalCenter
            y: Math.max(hud.below, hud.height * 0.38 - height / 2)
            width: Math.min(400, hud.width - 24)
            visible: view.game.winner !== ""
            game: view.game
        }
        Held {
            anchors.centerIn: parent
            visible: view.game.held && view.fighting
        }
    }

    Item {
        anchors.fill: parent

        PointHandler {
            acceptedDevices: PointerDevice.TouchScreen
            onActiveChanged: view.touched = true
        }
    }
}
