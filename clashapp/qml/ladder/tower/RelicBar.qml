pragma ComponentBehavior: Bound

import QtQuick
import Clash.Tower
import Kit

// The relics, each of which lights up when it acts. They overlap if there is no room.
Item {
    id: bar

    required property TowerScene scene
    readonly property real step: Math.min(height + 4, (width - height) / Math.max(1, scene.relics.count - 1))

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Relics")

    Repeater {
        model: bar.scene.relics

        Circle {
            id: relic

            required property int index
            required property string key
            required property string picture
            required property string label
            required property string explanation
            property real flare

            objectName: "relic"
            x: index * bar.step
            z: flare
            width: bar.height
            scale: 1 + 0.5 * flare
            opacity: label ? 0.4 : 1
            border.color: Theme.gold
            border.width: label ? 0 : 1.5
            gradient: VerticalGradient { upper: TowerSkin.relicTop; lower: TowerSkin.relicBottom }
            Accessible.role: Accessible.StaticText
            Accessible.name: Theme.sentences([explanation, label])

            Glow { anchors.centerIn: parent; width: relic.width * 2.4; opacity: relic.flare; color: Theme.gold }
            SvgImage { anchors.centerIn: parent; width: relic.width * 0.86; source: relic.picture }
            Tip { text: relic.Accessible.name; showsOnTap: true }

            NumberAnimation on flare {
                id: flaring

                from: 1
                to: 0
                duration: Theme.feedbackTime(600)
                easing.type: Easing.OutCubic
            }
            Connections {
                target: bar.scene

                function onRelicFired(fired: string): void {
                    if (fired === relic.key)
                        flaring.restart();
                }
            }
        }
    }
}
