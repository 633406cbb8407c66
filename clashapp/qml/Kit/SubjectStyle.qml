import QtQuick

// The root of a game's Subjects.qml: how its cards, creatures and fighters look, wherever they show.
QtObject {
    // Draws a subject that has no emoji, in a square. Its root is a SubjectFigure.
    property Component figure
    // Colours by element, and by rarity from the commonest.
    property var tints: ({})
    property var edges: ({})
    // Laid over the edge's colour, where there is no element.
    property color wash: "transparent"
    property color missingCard: Theme.cardDimming
    property string costEmoji

    function tintOf(element: string, rarity: string): color {
        return tints[element] ?? Qt.tint(edges[rarity] ?? Theme.untinted, wash);
    }
}
