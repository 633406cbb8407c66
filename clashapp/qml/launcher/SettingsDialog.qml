pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Arcade
import Kit

Dialog {
    id: dialog

    required property Arcade arcade
    property string tab: "general"
    property bool listed: false

    // The list plays every replay through, so it waits until it is looked at.
    function listProgress(): void {
        if (tab !== "progress" || listed)
            return;
        listed = true;
        arcade.transfer.begin();
    }

    title: "Settings"
    preferredWidth: 720
    fullHeight: true
    firstFocus: tabs.current()
    onAboutToShow: {
        arcade.bindings.open(arcade.bindings.scheme);
        listed = false;
        listProgress();
    }
    onTabChanged: listProgress()
    onAboutToHide: arcade.preferences.sampleMusic(false)

    Choice {
        id: tabs

        Layout.fillWidth: true
        title: "Section"
        options: [["general", "General"], ["keys", "Keys"], ["progress", "Progress"]]
        value: dialog.tab
        onChosen: tab => dialog.tab = tab
    }
    GeneralSettings { visible: dialog.tab === "general"; preferences: dialog.arcade.preferences; narrow: dialog.narrow }
    KeySettings { visible: dialog.tab === "keys"; bindings: dialog.arcade.bindings; narrow: dialog.narrow }
    ProgressSettings { visible: dialog.tab === "progress"; transfer: dialog.arcade.transfer }
}
