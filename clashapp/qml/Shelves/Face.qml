pragma ComponentBehavior: Bound

import QtQuick
import Kit

// One of the controller's faces: a card, or a figure in a card's frame.
Loader {
    id: shown

    required property var face
    property bool missing
    readonly property SubjectStyle style: SubjectStyles.of(face.folder ?? "")

    readonly property Component card: CardFace {
        name: shown.face.name
        emoji: shown.face.emoji
        description: shown.face.description
        cost: shown.face.cost
        level: shown.face.level ?? 1
        costEmoji: shown.style.costEmoji
        dimmed: shown.missing
        tint: shown.missing ? shown.style.missingCard : shown.style.tintOf(shown.face.kind ?? "", shown.face.rarity ?? "")
        edge: shown.style.edges[shown.face.rarity] ?? Qt.lighter(tint, 1.25)
        gems: Object.keys(shown.style.edges).indexOf(shown.face.rarity) + 1
    }
    readonly property Component figure: FigureFace {
        subject: shown.face.figure
        name: shown.face.name
        unknown: shown.face.unknown ?? false
    }

    sourceComponent: face.figure ? figure : card
}
