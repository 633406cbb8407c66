pragma ComponentBehavior: Bound

import QtQuick
import Clash.Shell
import Kit

Dialog {
    id: dialog

    required property Shell shell
    required property Bindings bindings
    required property Transfer transfer
    required property ErrorLog log
    property string tab: "general"
    property bool listed: false
    readonly property bool inGame: shell.gameHost.game !== null

    // Listing progress simulates every saved replay, which is slow, so it waits until its tab is shown.
    function listProgress(): void {
        if (tab !== "progress" || listed)
            return;
        listed = true;
        transfer.begin();
    }

    title: qsTr("Settings")
    preferredWidth: 720
    fullHeight: true
    firstFocus: tabs.current()
    onAboutToShow: {
        bindings.open(bindings.scheme);
        listed = false;
        listProgress();
    }
    onAboutToHide: general.commit()
    onTabChanged: listProgress()

    LazyDialog {
        id: errorLog

        ErrorLogDialog { log: dialog.log }
    }

    Choice {
        id: tabs

        title: qsTr("Section", "of the settings")
        options: [
            ["general", qsTr("General")],
            ["keys", qsTr("Keys", "of the keyboard")],
            // An import replaces saves, so it waits until no game is open.
            ...dialog.inGame ? [] : [["progress", qsTr("Progress", "saved games")]]
        ]
        value: dialog.tab
        onChosen: tab => dialog.tab = tab
    }
    GeneralSettings {
        id: general

        visible: dialog.tab === "general"
        preferences: dialog.shell.preferences
        languages: dialog.shell.language
        narrow: dialog.narrow
        onLanguageChosen: dialog.listed = false
        onErrorLogRequested: errorLog.open()
    }
    KeySettings { visible: dialog.tab === "keys"; bindings: dialog.bindings; narrow: dialog.narrow }
    ProgressSettings { visible: dialog.tab === "progress"; transfer: dialog.transfer; onSendRequested: dialog.shell.devices.open() }
}
