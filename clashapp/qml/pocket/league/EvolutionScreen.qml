import QtQuick
import QtQuick.Layouts
import Clash.Pocket
import Kit
import ".."

// The words of an evolution, and its flash. The creature itself stands in the arena.
ArenaScreen {
    id: screen

    required property LeagueController game
    readonly property Evolution evolution: game.evolution
    readonly property bool done: evolution.isDone
    readonly property point heart: Qt.point(sceneArea.x + sceneArea.width / 2, sceneArea.y + sceneArea.height / 2)
    readonly property color tint: PocketSkin.types[evolution.typeId] ?? Theme.gold

    first: onward
    sceneArea: sideways ? Qt.rect(0, 70, panel.x, height - 80) : Qt.rect(0, 110, width, Math.max(60, height - 300))
    onDoneChanged: {
        if (done) {
            fade.restart();
            sparks.play(heart, tint);
        }
    }

    Glow {
        x: screen.heart.x - width / 2
        y: screen.heart.y - width / 2
        width: screen.sceneArea.height * 1.5
        color: screen.tint
        opacity: screen.visible && !screen.done ? 0.5 : 0

        Behavior on opacity {
            NumberAnimation { duration: Theme.paced(screen.done ? 500 : 1700) }
        }
    }
    Burst { id: sparks; reach: screen.sceneArea.height * 0.8 }
    Rectangle {
        anchors.fill: parent
        visible: !Motion.reduced && opacity > 0
        color: Theme.hitFlash
        opacity: 0

        NumberAnimation on opacity { id: fade; running: false; from: 0.9; to: 0; duration: Theme.paced(600) }
    }

    Section {
        id: panel

        objectName: "evolution"
        x: screen.sideways ? screen.width - width - screen.margin : Math.round((screen.width - width) / 2)
        y: screen.height - height - screen.margin
        width: screen.sideways ? 310 : Math.min(620, screen.width - 2 * screen.margin)
        spacing: 4
        border.color: screen.tint
        border.width: 2

        Caption { text: screen.evolution.headline; size: screen.wide ? 30 : 20; strong: true; color: Theme.gold }
        Caption { visible: screen.done; text: screen.evolution.text; font.italic: true }
        Caption { visible: screen.done; text: screen.evolution.figures; strong: true; color: Theme.skin.text }
        Caption { visible: screen.done; text: "🍀 " + screen.evolution.trait; color: Theme.skin.text }
        WideButton {
            id: onward

            Layout.topMargin: 4
            text: screen.done ? qsTr("Continue") : qsTr("Skip", "an animation")
            primary: screen.done
            onActivated: screen.done ? screen.game.proceed() : screen.game.skip()
        }
    }
}
