pragma ComponentBehavior: Bound

import QtQuick
import Clash.Fight
import Fight
import Kit

// What all of Street Clash's modes show: the stage, the fighters, the top bar and the controls. A mode
// adds its own panels, which lie over the HUD.
Page {
    id: view

    required property FightController game
    property bool tournament
    default property alias panels: panels.data
    property alias behindFighters: behindFighters.data
    property alias overFighters: overFighters.data
    readonly property FightStage fightStage: ring
    // The part of the HUD that lies below the top bar.
    readonly property rect room: Qt.rect(6, hud.below, hud.width - 12, hud.height - hud.below - 6)
    // Where the largest banner ends.
    readonly property real belowBanner: banner.y + 60
    readonly property bool narrow: hud.narrow
    readonly property bool low: hud.low
    // Whether the mode's panel for the result takes keys yet.
    property bool resultTakesKeys
    // On a phone, the menus of the larger roster need the top bar’s room.
    property bool hidesBar: tournament
    property bool timed: true
    property FollowCamera camera
    // The names of the two people, the player's first, as far as they are known.
    property list<string> names: ["", ""]
    property bool namesMoves: true
    // How far down the mode's own panels reach, in the middle of the HUD.
    property real takenTop
    // The labels above the fighters, the player's first.
    property list<string> tags: versus
        ? game.playerNumbers.map(player => qsTr("P%1", "short for Player 1 or Player 2").arg(Theme.figure(player)))
        : ["", ""]
    readonly property bool fighting: !game.selecting && !game.winner
    readonly property bool versus: game.versus
    // Whether the first player is called by their number.
    property bool numbered: versus
    property bool touched

    skin: StreetSkin
    moveList: LazyDialog {
        MoveListDialog { game: view.game; tournament: view.tournament }
    }
    navigator.enabled: game.selecting || resultTakesKeys
    leavingLoses: fighting ? qsTr("This match is not saved, and will be lost.") : ""
    // An arrow key that is still held when the fight ends must not auto-repeat through the menu.
    navigator.repeats: false
    onPauseRequested: Navigation.menuRequested()
    onFightingChanged: {
        if (fighting)
            ring.forceActiveFocus();
    }

    Connections {
        target: view.game

        function onBannered(text: string, grand: bool): void {
            banner.grand = grand;
            banner.text = text;
            announcing.restart();
        }
    }

    FightStage {
        id: ring

        anchors.fill: parent
        game: view.game
        camera: view.camera
        floor: height - Math.max(128 * (camera?.ownUnit ?? unit), width < height ? height * (view.tournament ? 0.34 : 0.3) : 84)
        scale: screenShake.coverScale(ring)
        transform: Shake { id: screenShake }

        Backdrop {
            // It is painted once, large enough for all that a camera can show, and then only moved.
            readonly property real spread: ring.camera ? unit / ring.camera.farUnit : 1

            x: ring.xAt(0.5) - width * scale / 2
            y: ring.floor * (1 - spread * scale)
            width: ring.width * spread
            height: ring.height * spread
            scale: ring.unit / unit
            transformOrigin: Item.TopLeft
            horizon: ring.floor * spread - 26 * unit
            unit: ring.camera?.nearUnit ?? ring.unit
            stage: view.game.stage
        }
        Item { id: behindFighters; anchors.fill: parent }
        Repeater {
            model: view.game.selecting ? 0 : 2

            FighterView {
                id: body

                required property int index

                fighter: index ? view.game.enemy : view.game.player
                twin: index === 1 && fighter.fighterId === view.game.player.fighterId
                classic: !view.tournament
                tag: view.tags[index]
                fightStage: ring

                Connections {
                    target: body.fighter

                    function onStruck(damage: int, guarded: bool): void {
                        screenShake.jolt(guarded ? 1 : Math.min(12, damage * 0.45));
                    }
                }
            }
        }
        Repeater {
            model: view.game.shots

            ShotView {
                required property string owner
                required property real across
                required property real elevation
                required property real size
                required property int direction
                required look

                objectName: "shot"
                x: ring.xAt(across)
                y: ring.floor - elevation * ring.unit
                z: 2
                radius: size * ring.unit
                colours: StreetSkin.looks[owner]
                heading: direction
                time: ring.time
            }
        }
        Item { id: overFighters; anchors.fill: parent; z: 3 }
    }

    Hud {
        id: hud

        readonly property real below: bar.visible ? bar.y + bar.height + 8 : 6

        TopBar {
            id: bar

            x: hud.narrow ? 6 : 60
            y: hud.compact ? 6 : 14
            width: hud.width - 2 * x
            visible: !(view.hidesBar && view.game.selecting && (hud.low || hud.narrow))
            game: view.game
            numbered: view.numbered
            names: view.names
            timed: view.timed
            metered: view.tournament
        }
        CachedLayer { sourceItem: bar }

        ExitButton {
            x: hud.narrow ? 9 : 8
            y: hud.narrow ? hud.below + 2 : bar.y
            z: 1
        }
        MenuButton {
            id: menuButton

            x: hud.width - width - (hud.narrow ? 9 : 8)
            y: hud.narrow ? hud.below + 2 : bar.y
            z: 1
        }
        MusicButton {
            readonly property bool beside: hud.narrow || !bar.visible

            x: menuButton.x - (beside ? width + 4 : 0)
            y: menuButton.y + (beside ? 0 : menuButton.height + 4)
            // On a narrow screen a MenuPanel has its own.
            visible: !hud.narrow || !view.game.selecting
            focusPolicy: view.fighting ? Qt.NoFocus : Qt.TabFocus
            z: 1
        }
        HintBar {
            x: 56
            y: hud.below + (hud.narrow ? 98 : hud.low ? 80 : 48)
            width: hud.width - 2 * x

            Hint {
                hintId: "street.special"
                due: view.fighting && !view.tournament && view.game.seconds < 55 && view.game.player.cooldown === 0
                text: qsTr("Your special is ready.")
                action: "special"
            }
            Hint {
                hintId: "tournament.block"
                due: view.fighting && view.tournament && view.game.player.health < view.game.player.maxHealth
                text: qsTr("Hold the direction away from your opponent to block.")
            }
            Hint {
                hintId: "tournament.super"
                due: view.fighting && view.timed && view.game.player.meter === 1
                text: qsTr("Your super is ready.")
                action: "super"
            }
        }

        Pill {
            id: banner

            property bool grand

            objectName: "banner"
            anchors.horizontalCenter: parent.horizontalCenter
            y: Math.max(view.takenTop, hud.below + (hud.low ? 0 : 56))
            z: 1
            visible: view.fighting && opacity > 0 && (grand || view.namesMoves)
            opacity: 0
            size: grand ? (hud.narrow && text.length > 9 ? 26 : 40) : hud.compact ? Theme.largeText : 22
            padding: size
            radius: 14
            color: StreetSkin.panel

            KeepClear {}

            SequentialAnimation on opacity {
                id: announcing

                running: false

                NumberAnimation { to: 1; duration: 60 }
                PauseAnimation { duration: view.game.roundWinner ? 1500 : 700 }
                NumberAnimation { to: 0; duration: Theme.smooth }
            }
        }

        TouchControls {
            id: controls

            y: hud.height - height - 4
            width: hud.width
            visible: view.fighting && !Backend.watching && !InputState.padInUse && (view.touched || view.width < 900)
            fighter: view.game.player
            tournament: view.tournament
        }
        KeyHints {
            id: hints

            x: view.versus ? 20 : (hud.width - width) / 2
            y: hud.height - height - 16
            visible: view.fighting && !Backend.watching && !controls.visible
        }
        KeyHints {
            x: hud.width - width - 20
            y: hints.y - (x < hints.x + hints.width + 20 ? height + 2 : 0)
            visible: hints.visible && view.versus
            seat: "p2_"
        }

        Item { id: panels; anchors.fill: parent }
        PausedSign {
            anchors.centerIn: parent
            visible: view.game.paused && view.fighting && DialogStack.count === 0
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
