import QtQuick
import QtQuick.Layouts

// Cards in as many columns as fit.
Grid {
    readonly property real cardWidth: (width + spacing) / columns - spacing

    Layout.fillWidth: true
    Layout.preferredWidth: 1
    Layout.topMargin: 4
    columns: Math.max(2, Math.floor(width / 146))
    spacing: 12
}
