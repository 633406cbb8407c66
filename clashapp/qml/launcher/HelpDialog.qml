pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// Each game's rules, beside its keys and buttons as they are now.
Dialog {
    id: dialog

    required property Shell shell
    required property Bindings bindings
    readonly property string scheme: bindings.scheme
    readonly property string game: bindings.game
    readonly property bool fight: bindings.isFight

    function fetchRules(): void {
        rules.model = shell.handbook.rules(game);
    }

    title: qsTr("How to play")
    preferredWidth: 980
    fullHeight: true
    firstFocus: tabs.current()
    onAboutToShow: {
        bindings.open(scheme);
        fetchRules();
    }
    onGameChanged: fetchRules()

    component Control: SettingRow {
        id: control

        required property var keys
        required property var buttons

        padding: 5
        stacked: Viewport.textGrowth > 1.1 && width < 420

        Row {
            spacing: 4

            Repeater {
                model: control.keys

                Pill { required property string modelData; text: modelData; radius: 6 }
            }
            Repeater {
                model: control.buttons.slice(0, 1)

                Pill {
                    required property string modelData

                    emoji: "🎮"
                    text: modelData
                    //: %1 is a button's name.
                    description: qsTr("Gamepad %1").arg(text)
                    tint: LauncherSkin.gamepadButton
                }
            }
        }
    }

    SchemeTabs { id: tabs; bindings: dialog.bindings; narrow: dialog.narrow }

    GridLayout {
        columns: dialog.bodyWidth < 700 ? 1 : 2
        columnSpacing: 18
        rowSpacing: 14

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 6
            spacing: 6

            Heading { text: qsTr("Rules"); size: Theme.largeText }
            Repeater {
                id: rules

                SettingRow {
                    required property var modelData

                    emoji: modelData[0]
                    title: modelData[1]
                    note: modelData[2]
                }
            }
            SettingRow {
                emoji: "👆"
                title: qsTr("Touch and mouse")
                note: dialog.fight
                    ? qsTr("Use the round buttons at the bottom. You can hold several at once.")
                    : qsTr(
                        "Tap a card or a button. Hover or long-press on anything to see what it does."
                    )
            }
        }
        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 5
            spacing: 3

            Heading { text: qsTr("Controls", "keys and buttons"); size: Theme.largeText; bottomPadding: 3 }
            Repeater {
                model: dialog.bindings.rows

                Control {
                    required property string label

                    title: label
                }
            }
            Control {
                visible: !dialog.fight
                title: qsTr("Move the focus")
                keys: [qsTr("Arrows", "keys")]
                buttons: [qsTr("D-pad", "gamepad button")]
            }
            Control {
                visible: !dialog.fight
                title: qsTr("Press it", "the focused control")
                keys: [qsTr("Space", "key")]
                buttons: [qsTr("A", "gamepad button")]
            }
            Control {
                title: qsTr("Leave the game")
                keys: [qsTr("Esc", "key")]
                buttons: dialog.bindings.backLeaves ? [qsTr("Back", "gamepad button")] : []
            }
        }
    }
}
