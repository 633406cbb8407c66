import QtQuick
import QtQuick.Templates as T

// One option of a Choice. Bind `selected` to the model, and change the model on `activated`.
T.RadioButton {
    id: option

    required property bool selected
    property bool compact
    property alias worksInReplay: press.worksInReplay
    readonly property real radius: 12

    signal activated

    implicitWidth: Math.max(Theme.touchSize, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.touchSize, implicitContentHeight)
    horizontalPadding: compact ? 4 : 8
    checked: selected
    // The model keeps the options exclusive. Qt would uncheck a sibling before the model agreed.
    autoExclusive: false
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.role: Accessible.RadioButton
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
        checked = Qt.binding(() => selected);
    }

    PressBehavior {
        id: press

        control: option
        radius: option.radius
        onActivated: option.activated()
    }

    background: Rectangle {
        id: face

        readonly property color unchecked: Qt.alpha(Theme.highlight, press.lit ? 0.1 : 0)

        radius: option.radius
        gradient: Gradient {
            GradientStop { position: 0; color: option.checked ? Theme.skin.primary : face.unchecked }
            GradientStop { position: 1; color: option.checked ? Theme.skin.primaryShade : face.unchecked }
        }
    }
    contentItem: InnerLabel {
        text: option.text
        size: option.compact ? Theme.smallText + 1 : Theme.bodyText
        font.weight: Font.Bold
        color: option.checked ? Theme.skin.primaryText : Theme.skin.muted
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }
}
