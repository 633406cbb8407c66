import QtQuick
import Clash.Netplay
import Kit

// Takes the code of a friend's room on a relay.
Dialog {
    id: dialog

    required property Room connection
    property string fault

    function join(): void {
        fault = connection.joinByCode(field.entered());
        if (fault)
            Feedback.speechRequested(fault);
        else
            close();
    }

    title: qsTr("Room code")
    firstFocus: field
    onAboutToShow: fault = connection.codeProblem

    Paragraph { text: qsTr("A friend who invites you through a relay sees a code of eight characters.") }
    CodeField { id: field; onAccepted: dialog.join() }
    Paragraph { text: dialog.fault || dialog.connection.codeDisclosure; size: Theme.smallText + 1; color: dialog.fault ? Theme.errorText : Theme.skin.muted }

    actions: WideButton { text: qsTr("Join", "a match"); primary: true; onActivated: dialog.join() }
}
