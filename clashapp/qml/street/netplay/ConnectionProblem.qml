import QtQuick
import Clash.Netplay
import Kit

// What has gone wrong with the connection, if anything.
Caption {
    required property Room connection

    objectName: "problem"
    visible: text !== ""
    text: connection.missesRelay ? qsTr("The relay at %1 does not answer.").arg(connection.address) : connection.problem
    strong: true
    color: Theme.errorText
}
