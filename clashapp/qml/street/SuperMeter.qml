import QtQuick
import Clash.Models
import Kit

// The meter that buys a fighter's super.
Rectangle {
    id: meter

    required property Fighter fighter
    required property bool mirrored
    readonly property real share: fighter.meter
    readonly property bool full: share === 1
    readonly property real mostTextGrowth: 1

    objectName: "meter"
    height: 16
    radius: 6
    color: StreetSkin.panel
    border.color: full ? Theme.gold : StreetSkin.edge
    Accessible.role: Accessible.ProgressBar
    //: %1 is a fighter, and %2 a percentage.
    Accessible.name: Theme.fill(qsTr("%1’s super: %2"), [fighter.name, Theme.percent(100 * share)])

    KeepClear {}
    Rectangle {
        x: meter.mirrored ? meter.width - 2 - width : 2
        y: 2
        width: (meter.width - 4) * meter.share
        height: meter.height - 4
        radius: 4
        gradient: Gradient {
            GradientStop { position: 0; color: meter.full ? Theme.tooltip : StreetSkin.meterStart }
            GradientStop { position: 1; color: meter.full ? Theme.gold : StreetSkin.meterEnd }
        }
    }
    Label {
        anchors.centerIn: parent
        visible: meter.full
        text: qsTr("SUPER", "on a full meter")
        size: Theme.smallText
        strong: true
        font.italic: true
        color: Theme.ink
        Accessible.ignored: true
    }
}
