pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

Dialog {
    id: dialog

    required property Shell shell

    title: qsTr("Replays")
    preferredWidth: 560
    onAboutToShow: shell.replayList.refresh()

    Emoji {
        Layout.alignment: Qt.AlignHCenter
        visible: hint.visible
        text: "🎞️"
        size: 64
    }
    Caption {
        id: hint

        visible: dialog.shell.replayList.count === 0 && !dialog.shell.replayList.loading
        text: qsTr("Finish a run, a battle or a match, and watch it again here.")
    }
    Repeater {
        model: dialog.shell.replayList

        Pressable {
            id: line

            required property string file
            required property string title
            required property string summary
            required property string when
            required property string kind
            required property string name
            required property bool won

            Layout.fillWidth: true
            text: kind === "best" ? qsTr("Best: %1", "a replay; %1 is its game").arg(title)
                : kind === "latest" ? qsTr("Latest: %1", "a replay; %1 is its game").arg(title) : title
            radius: 14
            padding: 12
            Accessible.description: summary
            background: ButtonFace { button: line }
            onActivated: Qt.callLater(dialog.shell.gameHost.watch, file)

            contentItem: RowLayout {
                spacing: 10

                Emoji { text: line.kind === "file" ? "📄" : line.kind === "latest" ? "▶️" : line.won ? "🏆" : "⭐"; size: 22 }
                ColumnLayout {
                    spacing: 1

                    Heading { text: line.text }
                    Paragraph { text: line.summary; color: Theme.skin.text; horizontalAlignment: Text.AlignLeft }
                    Paragraph { text: line.kind === "file" ? `${line.name} · ${line.when}` : line.when; size: Theme.smallText }
                }
            }
        }
    }
    Caption {
        visible: dialog.shell.replayList.loading
        text: qsTr("Reading the replays…")
    }
}
