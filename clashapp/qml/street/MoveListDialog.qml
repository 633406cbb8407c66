pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Fight
import Clash.Models
import Kit

// The moves and the combos of both fighters.
Dialog {
    id: dialog

    required property FightController game
    required property bool tournament
    property bool showsRival
    readonly property Fighter fighter: showsRival ? game.enemy : game.player
    readonly property string fighterId: visible ? fighter.fighterId : ""
    readonly property int rules: tournament ? game.rules : 0

    title: qsTr("Move list")
    preferredWidth: 620
    firstFocus: sides.current()
    onAboutToShow: showsRival = false

    tabBar: Choice {
        id: sides

        title: qsTr("Fighter")
        options: [[false, dialog.game.player.name], [true, dialog.game.enemy.name]]
        value: dialog.showsRival
        worksInReplay: true
        onChosen: rival => dialog.showsRival = rival
    }

    Paragraph {
        visible: dialog.tournament
        text: qsTr("Times are in frames, 60 to a second. If a move is plus on block, you can act first. If it is minus, your opponent can.")
        size: Theme.smallText
    }
    Repeater {
        model: dialog.fighterId ? MoveLists.movesOf(dialog.fighterId, dialog.rules) : []

        ColumnLayout {
            id: move

            required property var modelData

            spacing: 1

            RowLayout {
                Heading { text: move.modelData.name; size: Theme.largeText }
                Repeater {
                    model: move.modelData.actions

                    KeyCap {
                        required property string modelData

                        action: (dialog.showsRival && dialog.game.versus ? "p2_" : "") + modelData
                    }
                }
                Paragraph { text: move.modelData.command === move.modelData.name ? "" : move.modelData.command; color: StreetSkin.selected }
            }
            Paragraph { text: move.modelData.figures; size: Theme.smallText + 1; color: StreetSkin.text }
            Paragraph { visible: text !== ""; text: move.modelData.notes; size: Theme.smallText + 1 }
        }
    }
    Heading { visible: combos.count > 0; text: qsTr("Combos"); color: StreetSkin.selected }
    Repeater {
        id: combos

        model: dialog.fighterId ? MoveLists.combosOf(dialog.fighterId, dialog.rules) : []

        RowLayout {
            id: combo

            required property var modelData

            Paragraph { text: combo.modelData[0]; color: StreetSkin.text }
            Label { text: combo.modelData[1]; size: Theme.smallText + 1; color: StreetSkin.muted }
        }
    }
}
