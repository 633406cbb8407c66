pragma ComponentBehavior: Bound
import QtQuick

// Eases to its value, and leaves a pale trail over what was just lost.
Rectangle {
    id: bar

    required property real value
    required property real maximum
    property string owner
    property alias term: tip.term
    property color startColor: Theme.healthStart
    property color endColor: Theme.healthEnd
    property color middleColor: Qt.tint(startColor, Qt.alpha(endColor, 0.5))
    property bool fromRight
    property real inset: 2
    readonly property real share: maximum > 0 ? Math.min(1, value / maximum) : 0
    property real eased: share
    property real trailing: share

    implicitHeight: 16
    radius: height / 2
    color: Theme.well
    border.color: Theme.barEdge
    Accessible.role: Accessible.ProgressBar
    //: A bar, for screen readers: whose it is, its value and its maximum.
    Accessible.name: Theme.fill(qsTr("%1: %2 of %3"), [owner, Theme.figure(value), Theme.figure(maximum)])

    component Fill: Rectangle {
        required property real share

        x: bar.fromRight ? bar.width - bar.inset - width : bar.inset
        y: bar.inset
        width: (bar.width - 2 * bar.inset) * share
        height: bar.height - 2 * bar.inset
    }

    Fill {
        share: bar.trailing
        radius: fill.radius
        visible: bar.trailing > bar.eased
        color: Theme.barTrail
    }

    Fill {
        id: fill

        share: bar.eased
        radius: Math.max(0, bar.radius - bar.inset)
        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop { position: 0; color: bar.startColor }
            GradientStop { position: 0.5; color: bar.middleColor }
            GradientStop { position: 1; color: bar.endColor }
        }

        Rectangle {
            x: fill.radius / 2
            y: 1
            width: parent.width - 2 * x
            height: parent.height * 0.32
            radius: fill.radius
            color: Theme.barGloss
        }
    }

    Tip { id: tip; anchors.margins: -6 }

    SmoothChange on eased {}
    Behavior on trailing {
        NumberAnimation { duration: Theme.slow * 1.6; easing.type: Easing.InQuart }
    }
}
