pragma ComponentBehavior: Bound

import QtQuick
import Clash.Card
import Kit

// The Skill Tree. A branch leafs out as its skill is learned, and blossoms when that is complete.
Item {
    id: tree

    required property Menu menu
    required property real points
    required property bool followsFocus
    readonly property var nodes: menu.name === "skills" ? menu.overview : []
    readonly property real nodeSize: width < 600 ? 50 : 72
    readonly property real mostTextGrowth: 1.1

    signal inspected

    // The limbs of art/tree.svg end at these places.
    function placeOf(node: var): point {
        const side = node.branch - 2, droop = side * side * height * 0.036;
        return Qt.point(width / 2 + side * width / 5.05, (node.mastery ? 0.11 : 0.45) * height + droop);
    }

    SvgImage { anchors.fill: parent; source: "art/tree.svg" }
    Pill {
        x: (tree.width - width) / 2
        y: tree.height - height
        emoji: "⭐"
        text: qsTr("Skill points · %1").arg(Theme.figure(tree.points))
        size: Theme.largeText
        padding: 16
        tint: Theme.gold
        color: Theme.ink
    }
    Repeater {
        model: tree.nodes.length

        Pressable {
            id: skill

            required property int index
            readonly property var node: tree.nodes[index] ?? {id: "", name: "", emoji: "", branch: 0, level: 0, highest: 1}
            readonly property bool selected: tree.followsFocus && tree.menu.selected === node.id

            objectName: `entry:${node.id}`
            x: tree.placeOf(node).x - width / 2
            y: tree.placeOf(node).y - height / 2
            width: tree.nodeSize
            height: width
            scale: lit ? 1.06 : 1
            text: node.name
            Accessible.description: qsTr("Level %1").arg(level.text)
            onActiveFocusChanged: {
                if (activeFocus && tree.followsFocus)
                    tree.menu.select(node.id);
            }
            onActivated: {
                tree.menu.select(node.id);
                tree.inspected();
            }
            background: Item {
                SvgImage {
                    readonly property real growth: Math.min(1, skill.node.level / Math.min(10, skill.node.highest))

                    anchors.centerIn: parent
                    width: skill.width * 2
                    scale: growth ? 0.62 + 0.38 * growth : 0.4
                    source: "art/leaves.svg"

                    Behavior on scale {
                        NumberAnimation { duration: Theme.slow; easing.type: Easing.OutBack; easing.overshoot: 4 }
                    }
                    SvgImage { width: parent.width; visible: parent.growth === 1; source: "art/blossom.svg" }
                }
                Glow { anchors.centerIn: parent; width: skill.width * 1.9; visible: !!skill.node.ready; color: Theme.gold }
                Rectangle {
                    anchors.fill: parent
                    radius: width / 2
                    border.color: skill.selected ? Theme.focus : skill.node.level ? Theme.gold : Theme.skin.edge
                    border.width: skill.selected ? 4 : 2
                    gradient: Gradient {
                        GradientStop { position: 0; color: skill.node.open ? CardSkin.energyOrb : CardSkin.emptyEnergyOrb }
                        GradientStop { position: 1; color: Theme.ink }
                    }
                }
            }

            Emoji {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: -skill.height * 0.1
                text: skill.node.open ? skill.node.emoji : "🔒"
                size: skill.width * 0.38
                opacity: skill.node.open ? 1 : 0.5
            }
            InnerLabel {
                id: level

                anchors.horizontalCenter: parent.horizontalCenter
                y: skill.height * 0.78 - height / 2
                text: Theme.figure(skill.node.level) + (skill.node.mastery ? "" : `/${Theme.figure(skill.node.highest)}`)
                size: Theme.smallText
                strong: true
            }
            Rectangle {
                anchors.horizontalCenter: parent.horizontalCenter
                y: skill.height + 3
                width: name.contentWidth + 4
                height: name.height + 2
                radius: 5
                color: Qt.alpha(Theme.skin.dialog, 0.85)

                // The name lies outside the button, and counts as a part of it.
                MouseArea { anchors.fill: parent; anchors.margins: -3; cursorShape: Qt.PointingHandCursor; onClicked: skill.activate() }

                InnerLabel {
                    id: name

                    anchors.centerIn: parent
                    text: tree.width < 600 ? skill.node.name.replace(" ", "\n") : skill.node.name
                    size: tree.width < 600 ? Theme.smallText : Theme.bodyText
                    font.weight: Font.Bold
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }
}
