pragma ComponentBehavior: Bound

import QtQuick
import Clash.Shell

// Asks before something ends an unfinished run.
LazyDialog {
    id: question

    required property SavedRuns runs
    readonly property string warning: qsTr("It will be gone, and is not scored.")
    property string title: qsTr("Give up this run?")
    property string text: runs.atStake ? `${runs.first}\n${warning}` : warning
    property string no: qsTr("Keep it")
    property string yes: qsTr("Give up")
    property var agreed

    function confirm(action: var): void {
        agreed = action;
        open();
    }

    // Calls `start`, after asking if that would end an unfinished run.
    function startOver(start: var): void {
        if (runs.atStake)
            confirm(start);
        else
            start();
    }

    ConfirmDialog {
        title: question.title
        no: question.no
        yes: question.yes
        onAboutToShow: text = question.text
        onAgreed: question.agreed()
    }
}
