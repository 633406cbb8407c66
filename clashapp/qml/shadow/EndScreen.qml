import QtQuick
import Clash.Fight
import Kit

// The end screen. Its words are Portuguese by design.
Rectangle {
    id: ending

    required property FightController game

    visible: game.winner !== ""
    color: ShadowSkin.endScrim

    OneShot on opacity { running: ending.visible; duration: Theme.slow }
    MouseArea {
        anchors.fill: parent
        onPressed: ending.game.tapRematch()
    }
    Column {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -parent.height * (parent.width > parent.height ? 0.2 : 0.08)
        width: parent.width - 40
        spacing: 12

        Heading {
            width: parent.width
            text: ending.game.winner === "draw"
                ? "EMPATE"
                : `${(ending.game.winner === "player" ? ending.game.player : ending.game.enemy).name} VENCEU`
            size: Math.min(ending.width * 0.105, ending.height * 0.12)
            color: ShadowSkin.text
            horizontalAlignment: Text.AlignHCenter
        }
        Caption {
            width: parent.width
            visible: !Backend.watching
            text: "Toque na tela ou pressione R para revanche."
            size: Math.max(14, Math.min(ending.width * 0.036, ending.height * 0.032))
            color: ShadowSkin.endHint
        }
    }
}
