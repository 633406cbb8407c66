pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Fight
import Kit

// The screen for choosing fighters. What a mode puts inside it follows the fighters' cards.
MenuPanel {
    id: select

    required property FightController game
    // This mode's id. If it is empty, the choice of modes is hidden.
    property string mode
    property string prompt: lobby.versus
        ? qsTr("Player %1, choose your fighter.").arg(Theme.figure(lobby.picker + 1))
        : soloPrompt
    property string soloPrompt: qsTr("Choose your fighter — the CPU will pick one too.")
    property string summary: lobby.summary
    property alias lead: lead.data
    property alias startText: go.text
    readonly property alias startButton: go
    property bool upright: roomy
    // The player has confirmed a fighter. The start button then withdraws the choice.
    property bool settled
    // The number of the one who is choosing, where people choose one after another.
    property int chooser
    // By fighter: a line on its record, and who else has chosen it.
    property var footnotes: ({})
    property var otherChoosers: ({})
    readonly property Lobby lobby: game.lobby

    // The classic game's three have a whole card each.
    readonly property bool classic: mode === "street"

    signal withdrawn

    function choosersOf(fighter: string): var {
        const names = lobby.versus || chooser
            ? (chooser ? [chooser] : [1, 2]).map(player => qsTr("P%1", "short for Player 1 or Player 2").arg(Theme.figure(player)))
            : [qsTr("You", "marks the fighter that you chose")];
        return names.filter((_, seat) => (seat ? lobby.second : lobby.first) === fighter);
    }

    visible: game.selecting
    title: "Street Clash"
    firstFocus: go

    ModeChoice { game: select.game; value: select.mode; visible: select.mode !== "" }
    ColumnLayout {
        id: lead

        visible: children.length > 1
        spacing: 0

        // A layout whose children are all hidden would keep its last height.
        Item {}
    }
    Caption { text: select.prompt; size: select.roomy ? 15 : Theme.smallText + 1 }
    GridLayout {
        columns: select.classic ? (select.width >= 560 ? 3 : 1) : select.width >= 560 ? 7 : 4
        columnSpacing: select.roomy && select.classic ? 12 : 6
        rowSpacing: 6
        uniformCellWidths: true

        Repeater {
            model: select.lobby.roster

            FighterCard {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                choosers: select.choosersOf(fighterId)
                others: select.otherChoosers[fighterId] ?? ""
                classic: select.classic
                upright: select.upright
                enabled: !select.settled
                onActivated: lock ? Feedback.toastRequested(lock) : select.lobby.choose(fighterId)
            }
        }
    }
    Caption {
        text: select.summary
        size: select.roomy ? 15 : Theme.smallText
        strong: true
        color: StreetSkin.selected
    }
    Caption { visible: text !== ""; text: select.footnotes[select.lobby.first] ?? ""; size: Theme.smallText; strong: true; color: Theme.gold }

    buttons: MenuAction {
        id: go

        text: qsTr("Start Fight")
        primary: !select.settled
        onActivated: select.settled ? select.withdrawn() : select.game.start()
        Keys.onShortcutOverride: event => event.accepted = event.accepted
            || [Qt.Key_Left, Qt.Key_Right].includes(event.key)
        Keys.onLeftPressed: select.settled || select.lobby.step(-1)
        Keys.onRightPressed: select.settled || select.lobby.step(1)
    }
}
