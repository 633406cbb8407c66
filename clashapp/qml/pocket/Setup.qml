pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Pocket
import Kit

// The overlay on which a trainer picks a name and a squad.
Panel {
    id: setup

    required property PocketController game
    required property PortraitRenderer renderer
    required property Hud room
    readonly property int columns: room.narrow ? 1 : room.width < 980 ? 2 : 4
    readonly property real padding: columns === 4 ? 22 : 12

    // How much of the room's bottom the on-screen keyboard covers.
    readonly property real covered: Math.max(0, Viewport.keyboardHeight - Viewport.insets.bottom) / Viewport.zoom

    readonly property Item start: challenge.enabled ? challenge : resume.visible ? resume : solo

    signal pictureRequested
    // `start` is the function that begins the battle.
    signal startRequested(start: var)

    function showChallenge(): void {
        // The on-screen keyboard hides the challenge tray. Taking the focus from the field closes it.
        if (covered > 0)
            name.focus = false;
    }

    objectName: "setup"
    width: Math.min(room.width - 16, columns === 4 ? 1000 : columns === 2 ? 760 : 480)
    height: Math.min(room.height - covered - 16, column.height + starts.height + 2 * padding + 10)
    anchors.verticalCenter: parent.verticalCenter
    anchors.verticalCenterOffset: -Math.round(covered / 2)
    radius: 24

    component StartButton: WideButton {
        implicitHeight: setup.columns > 1 ? 50 : Theme.touchSize
        horizontalPadding: 8
        size: setup.room.width > 700 ? Theme.largeText : Theme.smallText + 1
    }

    Scroller {
        y: 2
        width: setup.width
        height: (starts.visible ? starts.y : setup.height) - 6 - y
        contentHeight: column.height + setup.padding

        ColumnLayout {
            id: column

            x: setup.padding
            y: setup.padding - 2
            width: setup.width - 2 * x
            spacing: 10

            RowLayout {
                spacing: setup.columns > 1 ? 10 : 6

                GameButtons { spacing: 4 }
                Heading {
                    Layout.fillWidth: true
                    text: "Pocket Clash"
                    size: setup.columns > 1 ? 34 : 26
                    Layout.maximumHeight: Theme.touchSize
                    verticalAlignment: Text.AlignVCenter
                    wrapMode: Text.WordWrap
                    fontSizeMode: Text.Fit
                    minimumPixelSize: Theme.smallText
                }
                Button {
                    text: qsTr("League", "a mode of Pocket Clash")
                    emoji: "🏆"
                    horizontalPadding: setup.columns > 1 ? 16 : 8
                    size: setup.columns > 1 ? Theme.bodyText + 1 : Theme.smallText + 1
                    primary: true
                    Accessible.description: qsTr("A run through eight trainers and the Champion.")
                    onActivated: Navigation.openRequested("league")
                }
                Button {
                    visible: setup.columns > 1
                    text: qsTr("Challenge QR", "the QR code of your challenge")
                    onActivated: setup.game.share()
                }
            }
            Paragraph {
                text: qsTr("An original monster-battler slice — solo AI runs and QR challenge cards. "
                    + "Pick any 3 creatures for your squad. If someone scans your QR, "
                    + "they open your team on their device and fight an AI-controlled copy of it.")
                size: setup.columns > 1 ? Theme.bodyText : Theme.smallText + 1
            }
            RowLayout {
                spacing: 10

                Label { text: qsTr("Trainer name"); strong: true }
                NameField {
                    id: name

                    objectName: "trainerName"
                    Layout.fillWidth: true
                    Layout.maximumWidth: 360
                    placeholderText: "Rift Tamer"
                    Accessible.name: qsTr("Trainer name")
                    onTextEdited: setup.game.rename(playerName())
                    onPreeditTextChanged: {
                        if (activeFocus)
                            setup.game.rename(playerName());
                    }
                    onAccepted: setup.start.forceActiveFocus()
                    Keys.onPressed: event => {
                        event.accepted = event.matches(StandardKey.Paste) && !setup.game.inbox.clipboardHoldsName();
                        if (event.accepted)
                            setup.game.inbox.paste();
                    }

                    Binding on text {
                        when: !name.isEditing
                        value: setup.game.trainer
                        restoreMode: Binding.RestoreNone
                    }
                }
            }
            GridLayout {
                objectName: "roster"
                columns: setup.columns
                columnSpacing: 10
                rowSpacing: 8
                uniformCellWidths: true

                Repeater {
                    model: setup.game.roster

                    SpeciesCard {
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        Layout.preferredWidth: 1
                        renderer: setup.renderer
                        upright: setup.columns === 4
                        onActivated: setup.game.toggle(species)
                    }
                }
            }
        }
    }

    GridLayout {
        id: starts

        // A row of its own for Resume would leave no room for the creatures.
        readonly property bool sharesRow: resume.visible && columns === 3 && setup.room.height < 480

        visible: !Viewport.crampedByKeyboard
        columns: setup.columns > 1 ? 3 : 2
        x: setup.padding
        y: setup.height - height - setup.padding
        width: column.width
        columnSpacing: setup.columns > 1 ? 10 : 6
        rowSpacing: 4

        ChallengeTray {
            Layout.columnSpan: starts.columns - starts.sharesRow
            Layout.topMargin: inRow ? 0 : 2
            Layout.bottomMargin: setup.columns === 4 ? 6 : 0
            visible: setup.covered === 0
            inbox: setup.game.inbox
            inRow: setup.columns > 1
            showsHint: (inRow || !setup.room.low) && !starts.sharesRow
            onPictureRequested: setup.pictureRequested()
        }
        StartButton {
            id: resume

            Layout.columnSpan: starts.sharesRow ? 1 : starts.columns
            Layout.bottomMargin: setup.columns === 4 ? 4 : 0
            visible: setup.game.savedRuns.first !== ""
            text: qsTr("Resume battle")
            emoji: "▶️"
            primary: true
            Accessible.description: setup.game.savedRuns.first
            onActivated: setup.game.savedRuns.resumeFirst()
        }
        StartButton {
            id: solo

            text: qsTr("Start solo run")
            primary: !resume.visible
            onActivated: setup.startRequested(() => setup.game.startSolo(0))
        }
        StartButton {
            text: qsTr("Face the Champion")
            emoji: "👑"
            onActivated: setup.startRequested(() => setup.game.startSolo(1))

            Tip { term: "champion" }
        }
        StartButton {
            id: challenge

            Layout.columnSpan: setup.columns > 1 ? 1 : 2
            text: qsTr("Fight scanned challenge")
            primary: true
            enabled: setup.game.inbox.trainer !== ""
            onActivated: setup.startRequested(() => setup.game.startChallenge())
        }
    }
}
