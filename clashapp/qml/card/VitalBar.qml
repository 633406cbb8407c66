import QtQuick
import Kit

HealthBar {
    implicitHeight: 14
    startColor: share > 0.5 ? "#22c55e" : share > 0.25 ? "#eab308" : "#dc2626"
    endColor: share > 0.5 ? "#d9f24a" : share > 0.25 ? "#fb923c" : "#ff6b5c"
}
