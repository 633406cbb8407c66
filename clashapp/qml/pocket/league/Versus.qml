import QtQuick
import QtQuick.Layouts
import Kit
import ".."

// One figure of the player's squad beside the rival's, over a bar that they share.
Item {
    id: versus

    required property string label
    required property int own
    required property int rival
    readonly property real mostTextGrowth: 1.1

    objectName: "versus"
    Layout.fillWidth: true
    Layout.preferredWidth: 1
    implicitHeight: 36
    Accessible.role: Accessible.StaticText
    Accessible.name: Theme.fill(qsTr("%1: you %2, the rival %3"), [label, Theme.figure(own), Theme.figure(rival)])

    InnerLabel { anchors.horizontalCenter: parent.horizontalCenter; text: versus.label; size: Theme.smallText; color: PocketSkin.muted }
    Rectangle {
        y: 18
        width: versus.width
        height: 17
        radius: 5
        color: Theme.gold

        Rectangle {
            width: parent.width * (versus.own + 0.5) / (versus.own + versus.rival + 1)
            height: parent.height
            topLeftRadius: 5
            bottomLeftRadius: 5
            color: PocketSkin.you
        }
        Figure { x: 5; text: Theme.figure(versus.own) }
        Figure { x: parent.width - width - 5; text: Theme.figure(versus.rival) }
    }
    Tip { term: "versus"; showsOnTap: true }

    component Figure: InnerLabel { anchors.verticalCenter: parent.verticalCenter; size: Theme.smallText; strong: true; color: Theme.ink }
}
