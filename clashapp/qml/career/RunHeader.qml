pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit

// The head of a finished game: a picture, its game, its score counting up, and how it ended.
RowLayout {
    id: header

    required property Dialog owner
    required property bool won
    required property var emblem
    required property string gameTitle
    required property string headline
    required property real score
    property string unit
    readonly property real side: owner.compact ? 84 : 124
    default property alias notes: notes.data

    Layout.fillHeight: false
    spacing: 14

    Connections {
        target: header.owner

        function onOpened(): void {
            if (!Motion.reduced)
                counting.restart();
        }
    }

    EndEmblem {
        Layout.fillWidth: false
        implicitWidth: header.side
        implicitHeight: header.side
        visible: art.active
        owner: header.owner
        won: header.won
        defeatGlow: Qt.alpha(Theme.harm, 0.6)
        raysWidth: height * 1.3

        Loader {
            id: art

            anchors.fill: parent
            anchors.margins: header.won ? 8 : 0
            active: Boolean(header.emblem.key)
            sourceComponent: SubjectArt { subject: header.emblem }
        }
    }

    ColumnLayout {
        spacing: 1

        Paragraph { text: header.gameTitle; strong: true }

        Heading {
            id: figure

            property real share: 1

            // A width that followed the text would lag a frame behind each new digit.
            Layout.fillWidth: true
            objectName: "finalScore"
            text: `${Theme.figure(header.score * share)} ${header.unit}`.trim()
            size: header.owner.compact ? 32 : 44
            color: Theme.gold
            font.features: ({tnum: 1})
            Accessible.name: qsTr("Final score: %1").arg(Theme.figure(header.score))

            OneShot { id: counting; target: figure; property: "share"; duration: Theme.paced(700); easing.type: Easing.OutCubic }
        }

        Paragraph { text: header.headline; color: Theme.skin.text }
        Flow { id: notes; Layout.fillWidth: true; Layout.topMargin: 3; spacing: 4 }
    }
}
