import QtQuick
import QtQuick.Layouts
import Kit
import ".."
import "creatures.mjs" as Creatures

// A creature to pick: its tile, and its facts if there is room for them.
Pressable {
    id: button

    required property int index
    required property var model
    required property PortraitRenderer renderer
    readonly property var creature: Creatures.copyOf(model)
    property bool chosen
    // What the corner of a chosen one says.
    property string tag
    property bool detailed
    // Whether the facts stand beside the tile, and not under it.
    property bool sideways
    property alias portraitSize: tile.portraitSize
    property alias showsHp: tile.showsHp
    property alias named: tile.named
    readonly property real mostTextGrowth: 1.25

    objectName: "creature"
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    text: creature.name
    radius: 14
    verticalPadding: detailed ? 10 : 5
    horizontalPadding: detailed ? 10 : 1
    opacity: enabled ? 1 : 0.4
    scale: down ? 0.97 : 1
    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: chosen
    Accessible.description: Theme.sentences([tile.summary, facts.summary])

    background: Rectangle {
        radius: button.radius
        color: button.chosen ? Qt.alpha(PocketSkin.you, 0.16) : button.lit ? PocketSkin.control : LeagueSkin.tile
        border.color: button.chosen ? PocketSkin.you : PocketSkin.edge
        border.width: button.chosen ? 2 : 1
    }
    contentItem: GridLayout {
        columns: button.sideways ? 2 : 1

        CreatureTile {
            id: tile

            Layout.fillWidth: !button.sideways
            Layout.preferredWidth: 96
            Layout.alignment: Qt.AlignTop
            creature: button.creature
            renderer: button.renderer
        }
        CreatureFacts {
            id: facts

            Layout.fillHeight: !button.sideways
            visible: button.detailed
            creature: button.creature
            size: button.sideways ? Theme.smallText : Theme.smallText + 1
        }
    }

    Tip { text: Creatures.about(button.creature) }
    Pill {
        x: 3
        y: 3
        visible: button.chosen && button.tag !== ""
        text: button.tag
        size: Theme.smallText
        implicitHeight: 20
        padding: 6
        color: PocketSkin.dialog
        border.color: PocketSkin.you
    }
}
