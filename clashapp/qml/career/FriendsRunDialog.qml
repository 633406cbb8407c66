import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// Takes a friend's run: a typed seed code, a pasted link or picture, or a file.
Dialog {
    id: dialog

    required property Shell shell
    property string problem

    function playCode(): void {
        problem = shell.friendsRun.faultOfCode(code.entered());
        if (problem)
            Feedback.speechRequested(problem);
        else
            Qt.callLater(shell.friendsRun.playCode, code.entered());
    }

    function paste(): void {
        if (!shell.requestRouter.pasteLink() && !shell.friendsRun.pastePicture()) {
            code.clear();
            code.paste();
            problem = code.text ? shell.friendsRun.faultOfCode(code.text) : qsTr("There is nothing to paste. Copy your friend’s link first.");
        }
    }

    title: qsTr("Friend’s run")
    firstFocus: pasting
    onAboutToShow: problem = code.text = ""

    Paragraph { text: qsTr("Paste a friend’s link or QR code, or open a replay file. Then watch the run, or try to beat it.") }

    RowLayout {
        uniformCellSizes: true

        WideButton { id: pasting; text: qsTr("Paste", "verb"); emoji: "📋"; primary: true; horizontalPadding: 8; onActivated: dialog.paste() }
        WideButton { text: qsTr("Open file"); emoji: "📂"; horizontalPadding: 8; onActivated: picker.open() }
    }

    Heading { text: qsTr("Seed code") }

    RowLayout {
        Field {
            id: code

            objectName: "codeField"
            Layout.fillWidth: true
            implicitWidth: 120
            placeholderText: "••••-••••-••••"
            inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhPreferUppercase
            Accessible.name: qsTr("Seed code")
            onTextEdited: dialog.problem = ""
            onAccepted: dialog.playCode()
        }

        Button { text: qsTr("Play seed"); onActivated: dialog.playCode() }
    }

    Paragraph { visible: text !== ""; text: dialog.problem; color: Theme.errorText }

    FilePicker {
        id: picker

        visible: false
        title: qsTr("Open file")
        filter: qsTr("Replays and QR codes (*.json *.png *.jpg)")
        onChosen: file => dialog.shell.friendsRun.openFile(file)
    }
}
