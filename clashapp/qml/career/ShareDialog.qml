import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// Passes a finished game on. A run has a link, a QR code and a seed code; any replay can be saved.
Dialog {
    id: dialog

    required property Share share
    readonly property Outbox outbox: share.outbox
    readonly property bool hasLink: outbox.link !== ""
    readonly property bool sideBySide: outbox.picture !== "" && bodyWidth >= 520

    function sign(): void {
        if (share.canSign)
            share.sign(name.playerName());
    }

    title: qsTr("Share", "verb")
    preferredWidth: outbox.picture ? 760 : 460
    firstFocus: copy
    onAboutToShow: {
        share.open();
        name.text = share.name;
    }
    onAboutToHide: sign()

    component Action: WideButton {
        horizontalPadding: 8
        worksInReplay: true
    }

    Connections {
        target: dialog.share

        function onAnnounced(text: string): void {
            Feedback.toastRequested(text);
        }
    }

    GridLayout {
        columns: dialog.sideBySide ? 2 : 1
        columnSpacing: 18
        rowSpacing: 10

        QrCode {
            objectName: "runCode"
            Layout.alignment: Qt.AlignHCenter | Qt.AlignTop
            visible: dialog.outbox.picture !== ""
            room: Math.min(dialog.bodyWidth, dialog.availableHeight / Viewport.zoom - 150, 370)
            modules: dialog.outbox.modules
            source: dialog.outbox.picture
            Accessible.name: qsTr("The QR code of this run")
        }

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            spacing: Theme.gap

            Paragraph { text: dialog.share.line; strong: true; color: Theme.skin.text }

            Paragraph {
                text: dialog.hasLink ? qsTr("The link holds the whole run. Your friend’s app checks the score, and lets them race your ghost.")
                    : dialog.share.code ? qsTr("This run is too long for a link. Save its replay, and send the file.")
                    : dialog.share.fileName ? qsTr("Save the replay and send the file. Your friend opens it under “Friend’s run”.")
                    : qsTr("This game has no replay, but you can pass its result on.")
                size: Theme.smallText + 1
            }

            Paragraph {
                visible: dialog.hasLink && dialog.outbox.picture === ""
                text: qsTr("This run is too long for a QR code.")
                size: Theme.smallText + 1
            }

            NameField {
                id: name

                objectName: "senderName"
                Layout.fillWidth: true
                visible: dialog.share.canSign
                placeholderText: qsTr("Your name")
                Accessible.name: placeholderText
                onTextEdited: signing.restart()
                onEditingFinished: dialog.sign()

                // The code is drawn again once the typing pauses.
                Timer { id: signing; interval: 350; onTriggered: dialog.sign() }
            }

            Block {
                visible: dialog.share.code !== ""
                title: qsTr("Seed code")
                spacing: 2

                RowLayout {
                    Paragraph { objectName: "seedCode"; text: dialog.share.code; size: 20; strong: true; color: Theme.skin.text }
                    Button { text: qsTr("Copy", "verb"); worksInReplay: true; onActivated: dialog.share.copy(dialog.share.code) }
                }

                Paragraph { text: qsTr("Type it under “Friend’s run” to play the same seed."); size: Theme.smallText }
            }
        }
    }

    FilePicker {
        id: replayFile

        visible: false
        title: qsTr("Save replay")
        filter: qsTr("Replays (*.json)")
        saveAs: dialog.share.fileName
        onChosen: file => dialog.share.saveReplay(file)
    }

    FilePicker {
        id: pictureFile

        visible: false
        title: qsTr("Save image")
        filter: qsTr("PNG pictures (*.png)")
        saveAs: dialog.share.fileName.replace(".json", ".png")
        onChosen: file => dialog.outbox.save(file)
    }

    actions: [
        Action {
            id: copy

            Layout.columnSpan: dialog.narrow && dialog.outbox.picture ? 2 : 1
            text: dialog.hasLink ? qsTr("Copy link") : qsTr("Copy result")
            primary: true
            onActivated: {
                dialog.sign();
                dialog.hasLink ? dialog.outbox.copy() : dialog.share.copy(dialog.share.line);
            }
        },
        Action {
            visible: dialog.outbox.picture !== ""
            text: qsTr("Save image")
            onActivated: {
                dialog.sign();
                pictureFile.open();
            }
        },
        Action {
            visible: dialog.share.fileName !== ""
            text: qsTr("Save replay")
            onActivated: {
                dialog.sign();
                replayFile.open();
            }
        }
    ]
}
