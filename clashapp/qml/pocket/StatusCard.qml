import QtQuick
import Clash.Models
import Kit

// The active creature of one side.
Panel {
    id: card

    required property Team team
    required property PortraitRenderer renderer
    required property color accent
    // Anything to lay over the portrait.
    property alias marks: portrait.data
    property alias tip: explanation
    readonly property bool compact: width < 280
    readonly property real padding: compact ? 7 : 11
    readonly property real textX: portrait.x + portrait.width + (compact ? 6 : 11)
    readonly property real mostTextGrowth: 1.1

    objectName: "statusCard"
    height: compact ? 88 : 102
    border.color: Qt.alpha(accent, 0.7)
    Accessible.role: Accessible.Grouping
    Accessible.name: Theme.fill(qsTr("%1: %2", "a trainer and their creature"), [team.trainer, team.name])

    SpeciesPortrait {
        id: portrait

        x: card.padding
        y: card.padding
        implicitWidth: card.compact ? 38 : 80
        renderer: card.renderer
        species: card.team.species
        grey: card.team.hp === 0
    }
    Tip { id: explanation; anchors.bottomMargin: card.height - bar.y + 6; term: card.team.species }
    Heading {
        id: name

        x: card.textX
        y: card.padding
        text: card.team.name
        size: card.compact ? 15 : 19
    }
    Label {
        x: card.compact ? card.textX : name.x + name.width + 8
        y: card.compact ? 27 : name.y + 5
        text: card.team.type
        size: card.compact ? Theme.smallText : Theme.smallText + 1
        strong: true
        color: PocketSkin.types[card.team.typeId] ?? PocketSkin.unknownType
    }
    Label {
        x: card.width - width - card.padding - 2
        y: card.compact ? 27 : name.y + 5
        text: qsTr("%Ln left", "creatures that can still fight", card.team.remaining)
        size: card.compact ? Theme.smallText : Theme.smallText + 1
        strong: true
        color: card.accent
    }
    KeepClear {}

    HpBar {
        id: bar

        x: card.compact ? card.padding : card.textX
        y: card.compact ? 50 : 43
        width: card.width - x - card.padding
        height: card.compact ? 13 : 18
        owner: card.team.name
        term: "hp"
        value: card.team.hp
        maximum: card.team.maxHp
    }
    Label {
        x: bar.x + 2
        y: bar.y + bar.height + (card.compact ? 3 : 8)
        text: qsTr("%1/%2 HP").arg(Theme.figure(card.team.hp)).arg(Theme.figure(card.team.maxHp))
        size: card.compact ? Theme.smallText : Theme.bodyText
        strong: true
    }
    Label {
        x: card.width - width - card.padding - 2
        y: bar.y + bar.height + (card.compact ? 3 : 8)
        text: card.team.status
        size: card.compact ? Theme.smallText : Theme.bodyText
        color: ({guarding: PocketSkin.you, fainted: Theme.harm})[card.team.statusId] ?? PocketSkin.muted

        Tip { term: ({ready: "ready", guarding: "guard", fainted: "hp"})[card.team.statusId] ?? "" }
    }
}
