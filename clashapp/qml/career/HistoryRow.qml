import QtQuick
import QtQuick.Layouts
import Kit

// One finished game. It opens its summary, and a button beside it plays its replay.
RowLayout {
    id: row

    required property string recordId
    required property string title
    required property string headline
    required property string when
    required property string result
    required property string resultName
    required property string remark
    required property bool hasReplay
    readonly property color tint: ({won: Theme.heal, lost: Theme.harm})[result] ?? Theme.skin.muted

    signal chosen
    signal watchRequested

    spacing: 6

    Pressable {
        id: line

        objectName: "historyRow"
        Layout.fillWidth: true
        text: `${row.title}: ${row.headline}`
        radius: 12
        verticalPadding: 5
        leftPadding: 14
        rightPadding: 10
        Accessible.description: Theme.sentences([row.resultName, row.when, row.remark])
        onActivated: row.chosen()

        background: Rectangle {
            radius: line.radius
            color: Qt.alpha(Theme.highlight, line.lit ? 0.14 : 0.06)

            Rectangle { x: 4; y: 8; width: 4; height: parent.height - 16; radius: 2; color: row.tint }
        }

        contentItem: ColumnLayout {
            spacing: 0

            RowLayout {
                Paragraph { text: row.headline; strong: true; color: Theme.skin.text }
                InnerLabel { Layout.alignment: Qt.AlignTop; text: row.resultName; size: Theme.smallText; strong: true; color: row.tint }
            }

            Paragraph { text: [row.title, row.when, row.remark].filter(Boolean).join(" · "); size: Theme.smallText }
        }
    }

    IconButton {
        text: qsTr("Watch", "a replay")
        drawing: "play"
        visible: row.hasReplay
        Accessible.description: line.text
        onActivated: row.watchRequested()
    }
}
