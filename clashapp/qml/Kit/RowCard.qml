import QtQuick

// A Card as the delegate of a model's rows.
Card {
    required property int index
    // Only some games' rows have a picture, or can be upgraded.
    required property var model
    required property string name
    required property string emoji
    required property string kind
    required property int cost
    required property string description

    face.name: name
    face.emoji: emoji
    face.picture: model.picture ?? ""
    face.upgraded: model.upgraded ?? false
    face.tag: model.tag ?? ""
    face.cost: cost
    face.description: description
}
