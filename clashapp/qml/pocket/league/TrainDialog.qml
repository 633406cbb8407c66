pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Pocket
import Kit
import ".."

// Shows each of the squad as it would be after training.
Dialog {
    id: dialog

    required property LeagueController game
    required property PortraitRenderer renderer

    title: qsTr("Who trains?")
    preferredWidth: 860

    Paragraph { text: qsTr("Each is shown as it would be, %1 levels higher.").arg(Theme.figure(dialog.game.scene.training)) }
    GridLayout {
        columns: dialog.compact ? 1 : 3

        Repeater {
            model: dialog.game.scene.trainees

            CreatureButton {
                renderer: dialog.renderer
                detailed: true
                sideways: dialog.compact
                portraitSize: sideways ? 56 : 128
                Accessible.role: Accessible.Button
                Accessible.checkable: false
                onActivated: {
                    dialog.close();
                    dialog.game.train(index);
                }
            }
        }
    }
}
