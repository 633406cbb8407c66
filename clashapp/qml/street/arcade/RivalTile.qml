import QtQuick
import Kit
import ".."
import "../../Fight/skeleton.mjs" as Skeleton

// One fight of a run: its rival, on its stage.
Rectangle {
    id: tile

    required property string rival
    required property string name
    required property string stage
    required property string place
    required property bool twin
    required property bool beaten
    required property bool next
    required property real pictureHeight
    readonly property real mostTextGrowth: 1.25

    implicitHeight: words.y + words.height + 6
    radius: 8
    color: Qt.alpha(next ? StreetSkin.selected : Theme.highlight, next ? 0.14 : 0.05)
    border.color: next ? StreetSkin.selected : StreetSkin.edge
    border.width: next ? 3 : 1
    Accessible.role: Accessible.Grouping
    Accessible.name: Theme.sentences([name, beaten ? qsTr("Beaten.") : next ? qsTr("Next.", "the next fight") : ""])

    Backdrop {
        id: picture

        x: 4
        y: 4
        width: tile.width - 8
        height: tile.pictureHeight
        horizon: height * 0.84
        unit: height / 400
        stage: tile.stage
        opacity: tile.beaten ? 0.45 : 1
    }
    FighterFigure {
        x: picture.x + picture.width * (tile.beaten ? 0.3 : 0.5)
        y: picture.y + picture.height * 0.95
        bodyHeight: Math.min(picture.height * 0.7, picture.width * 0.56)
        facing: -1
        look: tile.twin ? StreetSkin.twinOf(tile.rival) : StreetSkin.looks[tile.rival]
        pose: Skeleton.still(tile.beaten ? "down" : "idle", build)
    }
    Column {
        id: words

        x: tile.width < 100 ? 3 : 6
        y: picture.y + picture.height + 3
        width: tile.width - 2 * x

        Heading { text: tile.beaten ? `✓ ${tile.name}` : tile.name; size: Theme.bodyText + 1 }
        Paragraph { width: words.width; text: tile.place; size: Theme.smallText }
    }
}
