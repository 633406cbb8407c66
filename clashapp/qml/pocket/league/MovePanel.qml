pragma ComponentBehavior: Bound

import QtQuick
import Clash.Pocket
import Kit
import ".."

// The four actions and the signature move, over the squad. Each shows how its type fares.
Panel {
    id: panel

    required property LeagueController game
    required property PortraitRenderer renderer
    // Whether the signature move has a row of its own.
    required property bool stacked
    readonly property bool ready: !game.busy && game.screen === "battle"
    readonly property Item first: game.scene.replacing
        ? members.children.find(member => member instanceof MemberButton && member.enabled) ?? null
        : moves.count ? moves.itemAt(0) : null
    readonly property bool compact: width < 600
    readonly property real gap: compact ? 4 : 8
    readonly property real inner: width - 2 * column.x
    readonly property var emojis: ({strike: "⚔️", burst: "💥", guard: "🛡️", heal: "💚", signature: "🌟"})

    implicitHeight: column.height + 2 * column.y
    border.color: game.scene.replacing ? Theme.gold : Theme.skin.edge
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Actions")

    Column {
        id: column

        x: panel.compact ? 6 : 12
        y: panel.compact ? 7 : 14
        spacing: panel.gap

        Flow {
            id: row

            width: panel.inner + 1
            spacing: panel.gap
            opacity: panel.game.scene.replacing ? 0 : 1

            Repeater {
                id: moves

                model: panel.game.scene.moves

                MoveButton {
                    id: button

                    required property var model
                    readonly property bool isSignature: hotkey === "signature"
                    readonly property real share: Math.floor(
                        panel.stacked ? (panel.inner - 3 * panel.gap) / 4 : (panel.inner - 4 * panel.gap) / 5.5
                    )

                    width: isSignature ? panel.inner - (panel.stacked ? 0 : 4 * (share + panel.gap)) : share
                    height: !compact ? 64 : isSignature && panel.stacked ? 44 : 54
                    hotkey: model.move
                    text: model.name
                    emoji: panel.emojis[hotkey]
                    hint: model.hint
                    size: !compact ? 18 : panel.stacked ? Theme.bodyText : Theme.smallText + 1
                    compact: panel.compact
                    enabled: panel.ready && model.usable
                    tip.text: Theme.sentences([model.explanation, Tips.glossary[hotkey]])
                    Accessible.description: [hint, mark.word].filter(Boolean).join(", ")
                    onActivated: panel.game.player.act(hotkey)

                    EdgeMark {
                        id: mark

                        x: button.width - width - 2
                        y: button.isSignature && panel.stacked ? 4 : -6
                        edge: button.model.edge
                        worded: !panel.compact || button.isSignature
                    }
                }
            }
        }
        Row {
            id: members

            spacing: panel.gap

            Repeater {
                model: panel.game.player.members

                MemberButton {
                    width: (panel.inner - 2 * panel.gap) / 3
                    renderer: panel.renderer
                    compact: panel.compact
                    ready: panel.ready
                    onActivated: panel.game.player.switchTo(index)
                }
            }
        }
    }
    Repeater {
        model: panel.game.scene.squad

        EdgeMark {
            required property int index
            required property var model

            x: column.x + (index + 1) * (panel.inner + panel.gap) / 3 - panel.gap - width - 3
            y: column.y + members.y + members.height - height - 4
            edge: model.hp > 0 ? model.edge : 0
            worded: !panel.compact
        }
    }
    Heading {
        x: column.x
        y: column.y
        width: panel.inner
        height: row.height
        visible: panel.game.scene.replacing
        text: qsTr("Who faces %1?").arg(panel.game.enemy.name)
        size: panel.compact ? 20 : Theme.titleText
        color: Theme.gold
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }
}
