import QtQuick
import Kit

Button {
    text: qsTr("Tower", "the Ladder's longer mode")
    emoji: "🏰"
    horizontalPadding: 12
    Accessible.description: qsTr("A longer climb, with relics and forking ways. Your run here is kept.")
    onActivated: Navigation.openRequested("tower")
}
