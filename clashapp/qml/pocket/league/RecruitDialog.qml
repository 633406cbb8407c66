pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Pocket
import Kit
import ".."

// Two picks: one of the creatures just beaten, and then the one whose place it takes.
Dialog {
    id: dialog

    required property LeagueController game
    required property PortraitRenderer renderer
    property int joiner: -1
    property string joinerName
    property int leaver: -1
    readonly property list<int> places: joiner < 0 ? [] : game.placesFor(joiner)

    title: joiner < 0 ? qsTr("Who joins?") : qsTr("Who makes room for %1?").arg(joinerName)
    preferredWidth: 860
    onAboutToShow: joiner = leaver = -1

    component Candidate: CreatureButton {
        renderer: dialog.renderer
        detailed: true
        sideways: dialog.compact
        portraitSize: sideways ? 56 : 128
    }

    GridLayout {
        visible: dialog.joiner < 0
        columns: dialog.compact ? 1 : 3

        Repeater {
            model: dialog.game.scene.recruits

            Candidate {
                onActivated: {
                    dialog.joinerName = model.name;
                    dialog.joiner = index;
                    dialog.scrollTo(null);
                    back.forceActiveFocus();
                    Feedback.speechRequested(dialog.title);
                }
            }
        }
    }
    Paragraph {
        visible: dialog.places.length === 1
        text: qsTr("A squad holds only one of each species.")
    }
    GridLayout {
        visible: dialog.joiner >= 0
        columns: dialog.compact ? 1 : 3

        Repeater {
            model: dialog.game.scene.squad

            Candidate {
                enabled: dialog.places.includes(index)
                showsHp: true
                chosen: index === dialog.leaver
                tag: qsTr("Leaves", "the squad")
                onActivated: dialog.leaver = index
            }
        }
    }

    actions: [
        WideButton {
            id: back

            visible: dialog.joiner >= 0
            text: qsTr("Back")
            onActivated: {
                dialog.joiner = dialog.leaver = -1;
                dialog.firstFocus.forceActiveFocus();
            }
        },
        WideButton {
            visible: back.visible
            enabled: dialog.leaver >= 0
            text: qsTr("Swap", "one creature for another")
            primary: true
            onActivated: {
                dialog.close();
                dialog.game.recruit(dialog.joiner, dialog.leaver);
            }
        }
    ]
}
