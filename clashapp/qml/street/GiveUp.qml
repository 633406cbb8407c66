pragma ComponentBehavior: Bound

import QtQuick
import Kit

// Asks before a run is given up.
LazyDialog {
    id: question

    required property string text

    signal agreed

    ConfirmDialog {
        title: qsTr("Give up this run?")
        text: question.text
        no: qsTr("Keep going")
        yes: qsTr("Give up")
        onAgreed: question.agreed()
    }
}
