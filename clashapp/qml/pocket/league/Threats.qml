pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Models
import Kit
import ".."

// Each of the rival's attacks, with what it would deal now.
Section {
    id: threats

    required property Rows moves
    readonly property real mostTextGrowth: 1.15

    objectName: "threats"
    padding: 8
    spacing: 2
    Accessible.name: qsTr("The rival’s attacks")

    Repeater {
        model: threats.moves

        Item {
            id: threat

            required property string name
            required property string emoji
            required property string picture
            required property string hint
            required property string explanation
            required property bool usable

            Layout.fillWidth: true
            implicitHeight: 20
            opacity: usable ? 1 : 0.55

            RowLayout {
                anchors.fill: parent

                Icon { emoji: threat.emoji; picture: threat.picture; size: 15 }
                Label { Layout.fillWidth: true; text: threat.name; size: Theme.smallText + 1; elide: Text.ElideRight }
                Label { text: threat.hint; size: Theme.smallText + 1; strong: threat.usable; color: threat.usable ? LeagueSkin.weak : PocketSkin.muted }
            }
            Tip { text: Theme.sentences([threat.explanation, Tips.glossary.threat]) }
        }
    }
}
