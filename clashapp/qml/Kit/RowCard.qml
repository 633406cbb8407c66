import QtQuick

// A Card as the delegate of a model's rows.
Card {
    required property int index
    required property string name
    required property string emoji
    required property string kind
    required property int cost
    required property string description

    face.name: name
    face.emoji: emoji
    face.cost: cost
    face.description: description
}
