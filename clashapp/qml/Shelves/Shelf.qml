pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Models
import Clash.Shell
import Kit

// A heading over a grid of tiles of one kind.
Column {
    id: shelf

    required property ShelfMenu menu
    required property real room
    required property string title
    required property string note
    required property string tile
    required property Rows entries
    // Whether focusing a tile also selects it. Set where the Inspector is beside the shelf.
    required property bool followsFocus
    // Copied from the menu, so that tiles which outlive the shelf for a moment get no more updates.
    readonly property string selected: followsFocus ? menu.selected : ""
    // Tiles other than FaceTile, by name: each a `component` and its `leastWidth`.
    property var otherTiles: ({})
    readonly property real leastWidth: (otherTiles[tile]?.leastWidth ?? 100) * Viewport.textGrowth
    readonly property int columns: Math.max(1, Math.floor((room + 10) / (leastWidth + (room > 400 ? 22 : 4))))
    readonly property real gap: room > 400 ? 10 : 5
    readonly property real cell: Math.floor((room + gap) / columns - gap)

    signal inspected

    // Lines up the titles of each row's cards.
    function levelRows(): void {
        const cards = Array.from({length: tiles.count}, (_, index) => tiles.itemAt(index) as FaceTile).filter(Boolean);
        for (let first = 0; first < cards.length; first += columns) {
            const row = cards.slice(first, first + columns), least = Math.min(...row.map(card => card.pictureRoom));
            row.forEach(card => card.pictureLimit = least);
        }
    }

    spacing: 6

    DeferredCall { id: levelling; onTriggered: shelf.levelRows() }
    Heading { text: shelf.title; size: Theme.largeText }
    Paragraph { width: shelf.room; visible: text !== ""; text: shelf.note; size: Theme.smallText + 1; bottomPadding: 6 }
    GridLayout {
        columns: shelf.columns
        rowSpacing: 10
        columnSpacing: shelf.gap

        Repeater {
            id: tiles

            model: shelf.entries
            onCountChanged: levelling.restart()
            delegate: shelf.otherTiles[shelf.tile]?.component ?? faceTile
        }
    }

    Component {
        id: faceTile

        FaceTile {
            Layout.preferredWidth: shelf.cell
            Layout.alignment: Qt.AlignTop
            selected: shelf.selected === entryId
            onPictureRoomChanged: levelling.restart()
            onActiveFocusChanged: {
                if (activeFocus && shelf.followsFocus)
                    shelf.menu.select(entryId);
            }
            onActivated: {
                shelf.menu.select(entryId);
                shelf.inspected();
            }
        }
    }
}
