import QtQuick
import QtQuick.Layouts
import Clash.Netplay
import Kit
import ".."

// The name under which a rival sees the player.
RowLayout {
    id: row

    required property Room connection
    readonly property string stored: connection.name

    function commit(): void {
        connection.rename(field.playerName());
    }

    Layout.alignment: Qt.AlignHCenter
    Layout.fillWidth: true
    Layout.maximumWidth: 400
    spacing: 10

    Label { id: label; text: qsTr("Your name"); color: StreetSkin.muted }
    NameField {
        id: field

        objectName: "name"
        Layout.fillWidth: true
        implicitWidth: 100
        text: row.stored
        placeholderText: qsTr("Player")
        Accessible.name: label.text
        onEditingFinished: committing.restart()
    }
    // Deferred, as the field also loses the focus while the room is telling of a change.
    DeferredCall { id: committing; onTriggered: row.commit() }
}
