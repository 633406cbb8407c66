import QtQuick
import Kit

// A round, translucent control of a TouchPad.
Rectangle {
    id: button

    required property string action
    required property point centre
    // Without a text it shows an arrow for its action.
    property string text
    property color tint: Theme.untinted
    property bool down

    objectName: `touch:${action}`
    x: centre.x - width / 2
    y: centre.y - height / 2
    height: width
    radius: width / 2
    scale: down ? 0.92 : 1
    // Dark enough that the floor's lines do not show through the label.
    color: Qt.tint(Theme.touchButton, Qt.alpha(tint, down ? 0.45 : 0.14))
    border.color: Qt.alpha(tint, down ? 1 : 0.6)
    border.width: 2
    Accessible.role: Accessible.Button
    Accessible.name: text || ({left: qsTr("Move left"), right: qsTr("Move right"), jump: qsTr("Jump", "verb")})[action]

    Label {
        anchors.centerIn: parent
        width: button.width
        text: button.text
        wrapMode: Text.WordWrap
        horizontalAlignment: Text.AlignHCenter
        lineHeight: 0.85
        size: Math.max(Theme.smallText, button.width * 0.2)
        strong: true
        Accessible.ignored: true
    }
    SvgImage {
        anchors.centerIn: parent
        visible: button.text === ""
        width: button.width * 0.5
        rotation: ({right: 180, jump: 90})[button.action] ?? 0
        source: "../Kit/art/back.svg"
    }
}
