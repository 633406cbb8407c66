pragma ComponentBehavior: Bound

import QtQuick
import Clash.Pocket
import Kit
import ".."

// The creature's own moves over the four actions, and the squad. Each shows how its type fares.
Panel {
    id: panel

    required property LeagueController game
    required property PortraitRenderer renderer
    // Whether the squad stands under the moves, and not beside them.
    required property bool stacked
    readonly property bool ready: !game.busy && game.screen === "battle"
    readonly property real mostTextGrowth: 1.1
    readonly property Item first: game.scene.replacing
        ? members.children.find(member => member instanceof MemberButton && member.enabled) ?? null
        : moves.count ? moves.itemAt(0) : null
    readonly property bool compact: width < 600
    readonly property real gap: compact ? 4 : 8
    readonly property real padding: compact ? 6 : 12
    readonly property real inner: width - 2 * padding

    implicitHeight: members.y + members.height + padding
    border.color: game.scene.replacing ? Theme.gold : Theme.skin.edge
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Actions")

    Item {
        id: grid

        x: panel.padding
        y: panel.padding + 1
        width: panel.stacked ? panel.inner : panel.inner - members.width - panel.gap
        height: panel.stacked ? 104 : members.height - 1
        opacity: panel.game.scene.replacing ? 0 : 1

        Repeater {
            id: moves

            model: panel.game.scene.moves

            MoveButton {
                id: button

                required property int index
                required property var model
                readonly property int columns: iconBelow ? Math.max(1, moves.count - 4) : 4

                x: index % 4 * (width + panel.gap)
                y: iconBelow ? 0 : height + panel.gap
                width: Math.floor((grid.width + panel.gap) / columns - panel.gap)
                height: Math.floor((grid.height - panel.gap) / 2)
                iconBelow: index >= 4
                hotkey: model?.move ?? "strike"
                text: model?.name ?? ""
                emoji: model?.emoji ?? ""
                picture: model?.picture ?? ""
                hint: model?.hint ?? ""
                size: !compact ? 18 : iconBelow && columns > 2 ? Theme.smallText : Theme.smallText + 1
                compact: panel.compact
                enabled: panel.ready && model?.usable === true
                tip.text: Theme.sentences([model?.explanation, Tips.glossary[hotkey]])
                Accessible.description: [hint, mark.word].filter(Boolean).join(", ")
                onActivated: panel.game.player.act(hotkey)

                EdgeMark { id: mark; x: button.width - width - 2; y: -6; edge: button.model?.edge ?? 0; worded: !panel.compact }
            }
        }
    }
    Grid {
        id: members

        readonly property real cell: panel.stacked ? (panel.inner - 2 * panel.gap) / 3 : panel.compact ? 112 : 200

        x: panel.stacked ? panel.padding : panel.width - panel.padding - width
        y: panel.stacked ? grid.y + grid.height + panel.gap : panel.padding
        width: panel.stacked ? panel.inner : cell
        height: panel.stacked ? 46 : 3 * 46 + 2 * spacing
        columns: panel.stacked ? 3 : 1
        spacing: panel.stacked ? panel.gap : 2

        Repeater {
            model: panel.game.player.members

            MemberButton {
                width: members.cell
                height: 46
                renderer: panel.renderer
                compact: panel.compact
                ready: panel.ready
                onActivated: panel.game.player.switchTo(index)
            }
        }
    }
    Repeater {
        model: panel.game.scene.squad

        EdgeMark {
            required property int index
            required property var model

            x: members.x + (panel.stacked ? index * (members.cell + members.spacing) : 0) + members.cell - width - 3
            y: members.y + (panel.stacked ? 0 : index * (46 + members.spacing)) + 46 - height - 4
            edge: model?.hp > 0 ? model.edge : 0
            worded: !panel.compact
        }
    }
    Heading {
        anchors.fill: grid
        visible: panel.game.scene.replacing
        text: qsTr("Who faces %1?").arg(panel.game.enemy.name)
        size: panel.compact ? 20 : Theme.titleText
        color: Theme.gold
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }
}
