import QtQuick
import QtQuick.Templates as T

// A switch that follows a model. Bind `on` to the model, and change the model on `activated`.
T.Switch {
    id: toggle

    required property bool on
    readonly property real radius: height / 2

    signal activated

    implicitWidth: Math.max(84, stateName.width + 56)
    implicitHeight: Theme.touchSize
    checked: on
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.role: Accessible.Switch
    Accessible.name: text
    Accessible.checkable: true
    Accessible.checked: checked
    Accessible.onPressAction: press.activate()
    Accessible.onToggleAction: press.activate()
    Keys.onShortcutOverride: event => press.overrideShortcut(event)
    Keys.onPressed: event => press.handleKey(event)
    onPressed: Tips.longPressed = false
    onToggled: {
        press.handleTap();
        // The template has already flipped `checked`, even if the model refuses or delays the change.
        checked = Qt.binding(() => on);
    }

    PressBehavior {
        id: press

        control: toggle
        radius: toggle.radius
        onActivated: toggle.activated()
    }

    indicator: Rectangle {
        width: toggle.width
        height: toggle.height
        radius: toggle.radius
        color: toggle.checked ? Theme.skin.primaryShade : Theme.well
        border.color: toggle.checked || press.lit ? Theme.skin.primary : Theme.skin.edge

        InnerLabel {
            id: stateName

            anchors.verticalCenter: parent.verticalCenter
            x: toggle.checked ? 14 : parent.width - width - 13
            text: toggle.checked ? qsTr("On", "state of a switch") : qsTr("Off", "state of a switch")
            font.weight: Font.Bold
            color: toggle.checked ? Theme.skin.primaryText : Theme.skin.muted
        }
        Circle {
            x: 5 + toggle.position * (parent.width - width - 10)
            y: 5
            width: parent.height - 10
            color: toggle.checked ? Theme.skin.text : Theme.skin.muted

            QuickChange on x {}
        }
    }
}
