pragma ComponentBehavior: Bound

import QtQuick
import Clash.Shell
import Kit

// Every unfinished run, where the launcher has room for only the latest.
Dialog {
    id: dialog

    required property Shell shell

    title: qsTr("Saved runs")
    onAboutToShow: firstFocus = runs.itemAt(0)

    Repeater {
        id: runs

        model: dialog.shell.home.runs

        ContinueCard { home: dialog.shell.home }
    }
}
