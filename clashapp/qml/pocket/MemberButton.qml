import QtQuick
import Kit

// One of the player's creatures, to switch to.
ActionButton {
    id: member

    required property int index
    required property string species
    required property string name
    required property int hp
    required property int maxHp
    required property bool active
    required property PortraitRenderer renderer
    required property bool compact
    required property bool ready

    objectName: "member"
    hotkey: `party${index + 1}`
    height: compact ? 46 : 56
    text: name
    enabled: ready && hp > 0 && !active
    opacity: hp === 0 ? 0.45 : ready || active ? 1 : 0.6
    Accessible.description: (
        active ? qsTr("%1 of %2 HP, active") : hp ? qsTr("%1 of %2 HP") : qsTr("%1 of %2 HP, fainted")
    ).arg(Theme.figure(hp)).arg(Theme.figure(maxHp))
    background: Rectangle {
        radius: member.radius
        color: member.active
            ? Qt.alpha(PocketSkin.you, 0.2)
            : member.lit ? PocketSkin.control : PocketSkin.benchedMember
        border.color: member.active ? PocketSkin.you : PocketSkin.edge
        border.width: member.active ? 2 : 1
    }

    Tip { term: "switch" }
    SpeciesPortrait {
        id: portrait

        anchors.verticalCenter: parent.verticalCenter
        x: member.compact ? 3 : 6
        // The name is as small as text may be, so the portrait makes room for it.
        implicitWidth: member.compact ? Math.max(16, Math.min(30, member.width - caption.width - 10)) : member.height - 10
        renderer: member.renderer
        species: member.species
        grey: member.hp === 0
    }
    Column {
        id: caption

        anchors.verticalCenter: parent.verticalCenter
        x: portrait.x + portrait.width + (member.compact ? 3 : 9)

        InnerLabel {
            text: member.name
            size: member.compact ? Theme.smallText : 15
            font.weight: Font.Bold
            font.letterSpacing: member.compact ? -0.3 : 0
        }
        InnerLabel {
            text: `${Theme.figure(member.hp)}/${Theme.figure(member.maxHp)}`
            size: member.compact ? Theme.smallText : Theme.smallText + 1
            color: PocketSkin.muted
        }
    }
}
