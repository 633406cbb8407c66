import QtQuick
import QtQuick.Layouts
import Kit

// One titled part of a summary, or of the statistics.
Section {
    Layout.fillWidth: true
    padding: 10
    spacing: 5
    radius: 14
    color: Qt.alpha(Theme.highlight, 0.05)
    border.width: 0
}
