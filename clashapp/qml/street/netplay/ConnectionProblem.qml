import QtQuick
import QtQuick.Layouts
import Clash.Netplay
import Kit

// What has gone wrong with the connection, if anything, and what would help.
ColumnLayout {
    id: notice

    required property Room connection

    visible: cause.text !== ""
    spacing: 2

    Caption {
        id: cause

        objectName: "problem"
        text: notice.connection.hosting.missesRelay ? qsTr("The relay does not answer.") : notice.connection.problem
        strong: true
        color: Theme.errorText
    }
    Caption { visible: text !== ""; text: notice.connection.remedy; size: Theme.smallText }
}
