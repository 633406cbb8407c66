pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell

// A button for each device that has been found nearby, under a sign that the search goes on.
ColumnLayout {
    id: list

    required property Finder finder
    // What to try, once nobody has been found for a while.
    required property string advice
    required property string emoji
    readonly property Item first: rows.count ? firstRow : null
    property Item firstRow

    Searching { Layout.alignment: Qt.AlignHCenter; text: qsTr("Looking nearby…"); running: list.finder.searching }
    Repeater {
        id: rows

        model: list.finder.neighbours
        onItemAdded: (index, item) => {
            list.firstRow = itemAt(0);
            Feedback.speechRequested((item as Button).text);
        }

        WideButton {
            required property string service
            required property string name

            Layout.preferredHeight: 52
            text: name
            emoji: list.emoji
            primary: true
            onActivated: Qt.callLater(list.finder.choose, service)
        }
    }
    Caption { visible: list.finder.overdue && rows.count === 0; text: list.advice; size: Theme.smallText + 1 }
}
