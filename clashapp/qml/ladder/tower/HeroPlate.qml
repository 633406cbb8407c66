import QtQuick
import QtQuick.Layouts
import Clash.Models
import Kit

// The player's face, health and block.
Panel {
    id: plate

    required property Run run
    required property string hero
    readonly property bool roomy: height > 60

    objectName: "playerSide"
    border.color: Qt.alpha(TowerSkin.you, 0.75)
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("You")

    KeepClear {}

    RowLayout {
        anchors.fill: parent
        anchors.margins: plate.roomy ? 8 : 5
        anchors.rightMargin: 10
        spacing: plate.roomy ? 10 : 6

        RoundPortrait { implicitWidth: plate.height - (plate.roomy ? 16 : 10); hero: plate.hero; accent: TowerSkin.you }
        Vitals {
            Layout.fillWidth: true
            owner: qsTr("You")
            hp: plate.run.hp
            maxHp: plate.run.maxHp
            block: plate.run.block
            size: plate.roomy ? Theme.largeText : Theme.bodyText
            bar.term: "hp"
        }
    }
}
