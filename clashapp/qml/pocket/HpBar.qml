import QtQuick
import Kit

HealthBar {
    readonly property bool low: share <= 0.35

    startColor: low ? "#ff5c9a" : "#35d68a"
    endColor: low ? "#ff9b4d" : "#eef05c"
}
