import QtQuick
import Kit

// A status, a twist or a part of an enemy's next move. A tap explains it.
Pill {
    // The fields of a `BadgeRow`.
    required property var row
    property bool labelled: true

    objectName: "badge"
    emoji: row.emoji
    picture: row.picture
    text: labelled ? row.label : ""
    explanation: row.explanation
    explainsOnTap: true
    description: row.name === row.label || row.name === explanation ? row.name : `${row.name} ${row.label}`
    size: Theme.bodyText
    padding: 6
    tint: TowerSkin.badges[row.key] ?? Theme.arcane
    color: Qt.tint(Theme.ink, Qt.alpha(tint, row.urgent ? 0.35 : 0.12))
    border.color: tint
    border.width: row.urgent ? 2 : 1
    onTextChanged: bump()
}
