pragma ComponentBehavior: Bound

import QtQuick
import Kit

// One of the controller's faces: a card, or a figure in a card's frame.
Loader {
    id: shown

    required property var face
    property bool missing
    // A card's picture is no higher than this, and tells how high it could be.
    property real pictureLimit: Infinity
    property real pictureRoom: Infinity
    readonly property SubjectStyle style: SubjectStyles.of(face.folder ?? "")

    // A name never breaks within a word, so a card that is too narrow for one is laid out larger, and reduced.
    readonly property Component card: Item {
        id: slot

        // Chinese has no spaces, and breaks anywhere.
        readonly property var words: shown.face.name.split(/[\s\u3000-\u9fff]/)
        readonly property real widestWord: Math.max(...words.map(word => smallestName.advanceWidth(word)))
        readonly property real fit: Math.max(0.75, Math.min(1, width / (widestWord + 11)))

        FontMetrics { id: smallestName; font.family: Theme.font; font.pixelSize: Theme.smallText; font.weight: Font.ExtraBold }
        Binding { target: shown; property: "pictureRoom"; value: drawn.pictureRoom * slot.fit }
        CardFace {
            id: drawn

            pictureHeight: Math.min(pictureRoom, shown.pictureLimit / slot.fit)
            width: slot.width / slot.fit
            height: slot.height / slot.fit
            scale: slot.fit
            transformOrigin: Item.TopLeft
            name: shown.face.name
            emoji: shown.face.emoji
            picture: shown.face.picture ?? ""
            description: shown.face.description
            cost: shown.face.cost
            level: shown.face.level ?? 1
            costEmoji: shown.style.costEmoji
            dimmed: shown.missing
            tint: shown.missing ? shown.style.missingCard : shown.style.tintOf(shown.face.kind ?? "", shown.face.rarity ?? "")
            edge: shown.style.edges[shown.face.rarity] ?? Qt.lighter(tint, 1.25)
            gems: Object.keys(shown.style.edges).indexOf(shown.face.rarity) + 1
        }
    }
    readonly property Component figure: FigureFace {
        subject: shown.face.figure
        name: shown.face.name
        unknown: shown.face.unknown ?? false
    }

    sourceComponent: face.figure ? figure : card
}
