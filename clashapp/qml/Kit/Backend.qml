pragma Singleton
import QtQuick
import Clash.Shell

// The Python objects that shared controls need, whichever game is open.
QtObject {
    property Shell shell
    readonly property Preferences preferences: shell?.preferences ?? null
    readonly property bool highQuality: preferences?.highQuality ?? false
    // The open screen has been drawn.
    readonly property bool isSettled: shell?.isSettled ?? false
    property bool hasSettledBefore
    // A replay is playing, so the game's controls are locked.
    readonly property bool watching: shell?.replayPlayer.playing ?? false

    onIsSettledChanged: hasSettledBefore = true
}
