import QtQuick
import QtQuick.Layouts
import Clash.Fight
import Kit

// The panel that ends a match. A mode adds its lines and buttons.
Section {
    id: result

    required property FightController game
    required property rect room
    required property Item firstFocus
    property string defeat: game.versus ? qsTr("Player %1 Wins!").arg(Theme.figure(game.playerNumbers[1])) : qsTr("CPU Wins!")
    readonly property string verdict: ({
        player: game.versus ? qsTr("Player %1 Wins!").arg(Theme.figure(game.playerNumbers[0])) : qsTr("You Win!"),
        enemy: defeat,
        draw: qsTr("Draw!", "nobody wins")
    })[game.winner] ?? ""
    property string outcome: verdict
    readonly property bool takesKeys: visible && enabled

    x: Math.round(room.x + (room.width - width) / 2)
    y: Math.max(Math.min(room.y, room.bottom - height), room.bottom * 0.38 - height / 2)
    z: 2
    width: Math.min(400, room.width - 12)
    visible: game.winner !== ""
    // Disabled while it fades in, so that the fight's last key presses and taps do not trigger a
    // button.
    enabled: opacity === 1
    padding: room.height < 300 ? 12 : 18
    onEnabledChanged: {
        if (enabled)
            firstFocus.forceActiveFocus();
    }
    onOutcomeChanged: Feedback.speechRequested(outcome)

    OneShot on opacity { running: result.visible; duration: 600 }

    Heading {
        Layout.fillWidth: true
        text: result.outcome
        size: result.room.height < 300 ? 28 : text.length > 10 ? 34 : 40
        font.italic: true
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
}
