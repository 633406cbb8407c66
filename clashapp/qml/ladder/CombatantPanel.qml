import QtQuick
import QtQuick.Layouts
import Kit

// One side of the battle panel: a portrait, a name, health, and pills below.
Panel {
    id: side

    required property string name
    required property string drawing
    required property color accent
    required property real hp
    required property real maxHp
    required property bool compact
    property bool mirrored
    property alias bar: bar
    default property alias pills: pills.data
    readonly property real padding: compact ? 7 : 11
    readonly property int direction: mirrored ? Qt.RightToLeft : Qt.LeftToRight

    implicitHeight: grid.implicitHeight + 2 * padding
    color: Qt.alpha(accent, 0.07)
    radius: Theme.radius - 2
    border.color: Qt.alpha(accent, 0.75)
    Accessible.role: Accessible.Grouping
    Accessible.name: name

    GridLayout {
        id: grid

        x: side.padding
        y: side.padding
        width: side.width - 2 * side.padding
        columns: side.compact ? 2 : 3
        rowSpacing: side.compact ? 4 : 5
        columnSpacing: side.compact ? 5 : 12
        layoutDirection: side.direction

        Rectangle {
            Layout.rowSpan: side.compact ? 2 : 3
            implicitWidth: side.compact ? 34 : 76
            implicitHeight: implicitWidth
            radius: width / 2
            color: Qt.darker(side.accent, 3.2)
            border.color: side.accent
            border.width: 2

            SvgImage {
                anchors.centerIn: parent
                width: parent.width - 4
                source: `image://part/ladder/art/${side.drawing}/portrait`
            }
        }
        Heading {
            Layout.fillWidth: true
            text: side.name
            size: side.compact ? Theme.smallText + 1 : Theme.largeText
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.smallText
            horizontalAlignment: side.mirrored ? Text.AlignRight : Text.AlignLeft
        }
        Label {
            Layout.alignment: Qt.AlignLeft
            text: qsTr("%1/%2 HP").arg(Theme.figure(side.hp)).arg(Theme.figure(side.maxHp))
            size: side.compact ? Theme.smallText : Theme.bodyText
            strong: true

            KeepClear {}
        }
        HealthBar {
            id: bar

            Layout.fillWidth: true
            Layout.columnSpan: 2
            implicitHeight: side.compact ? 13 : 18
            owner: side.name
            value: side.hp
            maximum: side.maxHp

            KeepClear {}
        }
        Flow {
            id: pills

            Layout.fillWidth: true
            Layout.columnSpan: 2
            spacing: side.compact ? 3 : 6
            layoutDirection: side.direction
        }
    }
}
