import QtQuick
import QtQuick.Layouts
import Kit

// Progress toward a goal, as a bar and in figures.
RowLayout {
    id: bar

    required property int value
    required property int goal
    property alias showsBar: track.visible
    //: Progress: a figure, and the goal that it must reach.
    readonly property string figures: Theme.fill(qsTr("%1 of %2"), [Theme.figure(value), Theme.figure(goal)])

    spacing: Theme.gap
    Accessible.role: Accessible.ProgressBar
    Accessible.name: figures

    Rectangle {
        id: track

        Layout.fillWidth: true
        implicitHeight: 10
        radius: height / 2
        color: Theme.well
        border.color: Theme.barEdge

        Rectangle {
            x: 2
            y: 2
            width: bar.value ? Math.max(height, (parent.width - 4) * bar.value / bar.goal) : 0
            height: parent.height - 4
            radius: height / 2
            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop { position: 0; color: Theme.skin.primaryShade }
                GradientStop { position: 1; color: Theme.skin.primary }
            }
        }
    }
    InnerLabel { text: bar.figures; size: Theme.smallText; strong: true }
}
