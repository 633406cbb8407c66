import QtQuick
import Kit
import ".."

// A creature's portrait with its level and type, beside or above its name.
Item {
    id: tile

    // A row of one of LeagueScene's or LeagueLobby's lists of creatures.
    required property var creature
    required property PortraitRenderer renderer
    property real portraitSize: 44
    property bool showsHp
    property bool named: true
    readonly property string summary: Theme.fill(
        //: A creature's type, its level, its HP and its maximum HP.
        qsTr("%1, level %2, %3 of %4 HP."),
        [creature.type, Theme.figure(creature.level), Theme.figure(creature.hp), Theme.figure(creature.maxHp)]
    )

    implicitHeight: column.height

    Column {
        id: column

        width: tile.width
        spacing: 1

        SpeciesPortrait {
            anchors.horizontalCenter: parent.horizontalCenter
            implicitWidth: tile.portraitSize
            renderer: tile.renderer
            species: tile.creature.species

            EdgeMark { x: parent.width - 9; y: -2; edge: tile.creature.edge }
            HeldItem { picture: tile.creature.itemPicture }
        }
        Line { visible: tile.named; text: tile.creature.name; strong: true }
        Line {
            visible: tile.named
            text: tile.creature.level > 1 || tile.showsHp
                ? qsTr("%1 · Lv %2", "a type and a level").arg(tile.creature.type).arg(Theme.figure(tile.creature.level))
                : tile.creature.type
            color: PocketSkin.types[tile.creature.typeId]
        }
        HpBar {
            x: 6
            width: tile.width - 12
            height: 9
            visible: tile.showsHp
            owner: tile.creature.name
            value: tile.creature.hp
            maximum: tile.creature.maxHp
        }
        Line {
            visible: tile.showsHp
            text: `${Theme.figure(tile.creature.hp)}/${Theme.figure(tile.creature.maxHp)}`
            color: PocketSkin.muted
        }
    }

    component Line: Label {
        width: parent.width
        size: width > 130 ? Theme.bodyText : Theme.smallText
        font.letterSpacing: width > 90 ? 0 : -0.5
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }
}
