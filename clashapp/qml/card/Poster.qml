import QtQuick
import Kit

GamePoster {
    accent: CardSkin.accent

    Glow {
        x: -10
        y: -10
        width: 260
        color: CardSkin.posterGlow
    }
    PosterScene { file: "PosterFigures.qml" }
}
