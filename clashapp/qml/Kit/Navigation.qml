pragma Singleton
import QtQuick

// Requests for another screen. Main.qml handles them.
QtObject {
    signal exitRequested
    signal menuRequested
    signal savedRunsRequested
    // Opens or closes the summary of the game that has ended.
    signal summaryRequested(shown: bool)
    // A gamepad has chosen a text field.
    signal typingRequested(field: Item)
    // From a game to one of its modes, or back.
    signal openRequested(gameId: string)
}
