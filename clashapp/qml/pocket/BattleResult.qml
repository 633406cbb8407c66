import QtQuick
import Kit

// The panel that ends a battle. It lies over the actions, so that the winner stays in view.
Section {
    required property bool won
    required property Item first

    objectName: "result"
    color: Theme.skin.dialog
    border.color: won ? Theme.gold : Theme.skin.edge
    border.width: 2
    onVisibleChanged: {
        InputState.hotkeys.guardResult(visible);
        if (visible)
            first.forceActiveFocus();
    }
}
