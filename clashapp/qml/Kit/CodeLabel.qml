import QtQuick

// A code, large enough to read out across a room.
Caption {
    objectName: "shownCode"
    size: 30
    strong: true
    font.letterSpacing: 2
    color: Theme.gold
    Accessible.name: text.split("").join(" ")
}
