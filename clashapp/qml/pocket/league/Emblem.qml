import QtQuick
import Kit
import ".."

// A drawing, or a creature's portrait in its place.
Item {
    id: emblem

    required property PortraitRenderer renderer
    required property string picture
    required property string species

    implicitHeight: implicitWidth

    Icon { anchors.fill: parent; picture: emblem.species ? "" : emblem.picture }
    SpeciesPortrait { anchors.fill: parent; visible: species !== ""; renderer: emblem.renderer; species: emblem.species }
}
