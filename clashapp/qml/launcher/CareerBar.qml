pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell

// The ways into the player's career. On a phone it is a tab bar, in two rows if its words need them.
GridLayout {
    id: bar

    required property Shell shell
    required property bool stacked
    required property real room
    readonly property real needed: [history, achievements, compendium, friend].reduce((sum, way) => sum + way.implicitWidth, 0)

    columns: needed + 3 * columnSpacing <= room ? 4 : 2
    columnSpacing: stacked ? 0 : 10
    rowSpacing: 0

    component Way: DialogButton {
        Layout.fillWidth: bar.stacked
        inputs: () => ({shell: bar.shell})
        stacked: bar.stacked
    }

    Connections {
        target: bar.shell

        function onDialogRequested(name: string): void {
            if (name === "history")
                history.activate();
        }
    }

    Way { id: history; text: qsTr("History"); emoji: "📜"; source: "../career/HistoryDialog.qml"; inputs: () => ({history: bar.shell.history}) }
    Way { id: achievements; text: qsTr("Achievements"); emoji: "🏅"; source: "../career/AchievementsDialog.qml" }
    Way {
        id: compendium

        text: qsTr("Compendium")
        emoji: "📚"
        source: "../career/CompendiumDialog.qml"
        inputs: () => ({compendium: bar.shell.compendium})
    }
    Way { id: friend; text: qsTr("Friend’s run"); emoji: "👻"; source: "../career/FriendsRunDialog.qml" }
}
