import QtQuick

// A few small words on a plate of their own width.
Rectangle {
    property alias text: words.text
    property color textColor: Theme.skin.text
    property real padding: 4
    property real mostTextGrowth: Math.max(1, height / 15)
    readonly property alias label: words

    implicitWidth: Math.max(height, words.width + 2 * padding)

    Label { id: words; anchors.centerIn: parent; size: Theme.smallText; strong: true; color: parent.textColor }
}
