pragma Singleton
import QtQuick

// Requests for another screen. Main.qml handles them.
QtObject {
    signal exitRequested
    signal menuRequested
    signal savedRunsRequested
    // From a game to one of its modes, or back.
    signal openRequested(gameId: string)
}
