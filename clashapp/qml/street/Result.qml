import QtQuick
import QtQuick.Layouts
import Clash.Street
import Kit

Section {
    id: result

    required property StreetController game

    // The fight's last presses and taps must not reach the buttons.
    enabled: opacity === 1
    padding: 18
    onEnabledChanged: {
        if (enabled)
            rematch.forceActiveFocus();
    }

    NumberAnimation on opacity {
        running: result.visible
        from: 0
        to: 1
        duration: Theme.slow
    }

    Heading {
        Layout.alignment: Qt.AlignHCenter
        text: ({player: "You Win!", enemy: "CPU Wins!", draw: "Draw!"})[result.game.winner] ?? ""
        size: 40
        font.italic: true
    }
    Paragraph {
        text: "Press rematch or go back to fighter select."
        horizontalAlignment: Text.AlignHCenter
    }
    RowLayout {
        Button { id: rematch; Layout.fillWidth: true; text: "Rematch"; primary: true; dimmed: false; onActivated: result.game.rematch() }
        Button { Layout.fillWidth: true; text: "Character Select"; dimmed: false; onActivated: result.game.select() }
    }
}
