import QtQuick
import QtQuick.Layouts

// A field for a server's address, which is stored as soon as the player leaves it.
ColumnLayout {
    id: box

    required property string title
    required property string address
    // Takes a text, and says whether it was an address.
    required property var store
    property alias placeholderText: field.placeholderText
    property alias fieldName: field.objectName
    property bool refused

    function commit(): void {
        refused = field.entered() !== address && !store(field.entered());
        if (refused)
            Feedback.speechRequested(fault.text);
        else
            field.text = Qt.binding(() => address);
    }

    spacing: 4

    Field {
        id: field

        Layout.fillWidth: true
        text: box.address
        inputMethodHints: Qt.ImhUrlCharactersOnly | Qt.ImhNoPredictiveText | Qt.ImhNoAutoUppercase
        Accessible.name: box.title
        onEditingFinished: box.commit()
    }
    Paragraph {
        id: fault

        visible: box.refused
        text: qsTr("Enter a name or an address with its port, such as example.org:7777.")
        size: Theme.smallText + 1
        color: Theme.errorText
    }
}
