import QtQuick
import QtQuick.Templates as T

// A slider from 0 to 100 percent. Give it an Accessible.name.
T.Slider {
    id: slider

    implicitWidth: 200
    implicitHeight: Theme.touchSize
    rightPadding: 54 * Viewport.textGrowth
    to: 100
    stepSize: 5
    snapMode: T.Slider.SnapAlways
    Keys.onShortcutOverride: event => event.accepted = [Qt.Key_Left, Qt.Key_Right].includes(event.key)

    background: Rectangle {
        y: (slider.height - height) / 2
        width: slider.availableWidth
        height: 10
        radius: 5
        color: Theme.well
        border.color: Theme.skin.edge

        Rectangle {
            width: knob.x + knob.width / 2
            height: parent.height
            radius: parent.radius
            color: Theme.skin.primaryShade
        }
    }
    handle: Rectangle {
        id: knob

        x: slider.visualPosition * (slider.availableWidth - width)
        y: (slider.height - height) / 2
        implicitWidth: 28
        implicitHeight: 28
        radius: 14
        color: Theme.skin.text
        border.color: Theme.skin.primaryShade
        border.width: slider.pressed ? 6 : 3

        FocusRing { visible: slider.visualFocus || slider.activeFocus && InputState.keyboardInUse; radius: 19 }
    }

    InnerLabel {
        anchors.verticalCenter: parent.verticalCenter
        x: slider.width - width
        text: Theme.percent(slider.value)
        strong: true
    }
}
