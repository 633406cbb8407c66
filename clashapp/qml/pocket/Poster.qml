import QtQuick
import Kit

GamePoster {
    accent: PocketSkin.accent

    Glow {
        x: -10
        y: -10
        width: 260
        color: PocketSkin.posterGlow
    }
    PosterScene { file: "PosterFigures.qml" }
}
