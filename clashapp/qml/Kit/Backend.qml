pragma Singleton
import QtQuick
import Clash.Arcade

// The Python objects that shared controls need, whichever game is open.
QtObject {
    property Arcade arcade
    readonly property Preferences preferences: arcade?.preferences ?? null
    readonly property bool highQuality: preferences?.highQuality ?? false
    // A replay is playing, so the game's controls are locked.
    readonly property bool watching: arcade?.replayPlayer.playing ?? false
}
