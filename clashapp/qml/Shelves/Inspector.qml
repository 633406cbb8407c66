pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit
import "../Kit/spatial.mjs" as Spatial

// The chosen entry, large, beside its next level or the piece that is worn, with its rules.
GridLayout {
    id: inspector

    required property ShelfMenu menu
    // What stands between the faces and the notes, such as buttons.
    property alias tools: toolbox.sourceComponent
    property bool sideways
    readonly property var detail: menu.detail
    readonly property real faceWidth: detail.faces.length > 1 || sideways ? Math.min(152, (stage.width - 34) / 2) : 164
    // From 0 to 1 while two copies come together.
    property real fusion: 1

    function firstButton(): Item {
        const buttons = toolbox.item ? Spatial.findAll(toolbox.item, item => item instanceof Button) : [];
        return buttons.find(button => !button.dimmed) ?? buttons[0] ?? null;
    }

    objectName: "inspector"
    columns: sideways ? 2 : 1
    columnSpacing: 14
    rowSpacing: 6

    Connections {
        target: inspector.menu

        function onImproved(merged: bool): void {
            fusing.from = merged ? 0 : 0.5;
            fusing.restart();
        }
        function onChanged(): void {
            if (!inspector.detail.faces.length)
                fusing.complete();
        }
    }

    NumberAnimation on fusion {
        id: fusing

        running: false
        to: 1
        duration: Theme.feedbackTime(800 * (1 - from))
    }

    Item {
        id: stage

        readonly property bool fused: inspector.fusion > 0.5
        readonly property real faceHeight: Math.max(176, inspector.faceWidth * 1.3)

        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Layout.alignment: Qt.AlignTop
        implicitHeight: faceHeight + 32
        onFusedChanged: {
            if (fused)
                sparks.play(Qt.point(pair.x + inspector.faceWidth / 2, faceHeight / 2), Theme.gold);
        }

        Row {
            id: pair

            x: (stage.width - width) / 2
            y: 8
            spacing: 28

            Repeater {
                model: inspector.detail.faces.length

                Face {
                    id: card

                    required property int index
                    readonly property var shown: inspector.detail.faces[index] ?? last
                    property var last: ({caption: "", face: {name: "", emoji: "", description: "", cost: -1}})
                    readonly property real approach: stage.fused ? 0 : Math.pow(2 * inspector.fusion, 2)

                    width: inspector.faceWidth
                    height: stage.faceHeight
                    face: (index && !stage.fused ? inspector.detail.faces[0] ?? last : shown).face
                    opacity: index && stage.fused ? 2 * inspector.fusion - 1 : 1
                    scale: !index && stage.fused ? 1 + 0.3 * (1 - inspector.fusion) : 1
                    rotation: (index ? 9 : -9) * Math.sin(Math.PI * approach)
                    transform: Translate { x: -card.index * card.approach * (card.width + pair.spacing) }

                    Label {
                        anchors.horizontalCenter: parent.horizontalCenter
                        y: card.height + 6
                        visible: stage.fused
                        text: card.shown.caption
                        size: Theme.smallText
                        color: Theme.skin.muted
                    }
                    Heading {
                        anchors.verticalCenter: parent.verticalCenter
                        x: -(pair.spacing + width) / 2
                        visible: card.index > 0 && stage.fused
                        text: "›"
                        size: 30
                        Accessible.ignored: true
                    }
                }
            }
        }
        Burst { id: sparks; reach: 150 }
    }

    ColumnLayout {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Layout.alignment: Qt.AlignTop
        spacing: 6

        Paragraph { visible: text !== ""; text: inspector.detail.warning; size: Theme.smallText; color: Theme.errorText }
        Loader { id: toolbox; Layout.fillWidth: true }
        Paragraph {
            visible: text !== ""
            text: inspector.detail.notes.join("\n")
            size: Theme.smallText + 1
            color: Theme.skin.text
        }
        MoveList { Layout.fillWidth: true; moves: inspector.detail.moves ?? []; size: Theme.smallText + 1; spacing: 8 }
    }
}
