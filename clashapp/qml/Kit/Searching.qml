pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts

// Spreading rings over a line of text, while the app waits for the network.
ColumnLayout {
    id: sign

    property alias text: label.text
    property bool running: true
    property real phase

    spacing: 2
    onTextChanged: {
        if (visible)
            Feedback.speechRequested(text);
    }

    OneShot on phase { running: sign.running && sign.visible && Motion.running; loops: Animation.Infinite; duration: 1500 }

    Item {
        Layout.alignment: Qt.AlignHCenter
        implicitWidth: 56
        implicitHeight: 56

        Repeater {
            model: 3

            Circle {
                required property int index
                readonly property real age: (sign.phase + index / 3) % 1

                anchors.centerIn: parent
                width: 12 + 44 * age
                color: "transparent"
                border.color: Theme.skin.primary
                border.width: 2
                opacity: 1 - age
            }
        }
        Circle { anchors.centerIn: parent; width: 12; color: Theme.skin.primary }
    }
    Caption { id: label; color: Theme.skin.text; strong: true }
}
