import QtQuick
import Clash.Shell

// An unfinished run, as the delegate of its row.
PlayCard {
    required property Home home
    required property int index
    required property string family
    required property string title
    required property string standing

    objectName: "continueCard"
    text: title
    detail: standing
    primary: index === 0
    // Deferred, because opening a game destroys the button whose handler is still running.
    onActivated: Qt.callLater(home.resume, index)
}
