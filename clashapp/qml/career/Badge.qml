import QtQuick
import Kit

// An achievement's emblem in the frame of its game. One that is not earned yet is dimmed.
Item {
    id: badge

    required property var achievement
    property real size: 60

    implicitWidth: size
    implicitHeight: size
    opacity: achievement.earned ? 1 : 0.4
    // Without it, the frame would show through a dimmed emblem.
    layer.enabled: !achievement.earned
    layer.textureSize: Qt.size(frame.pixels * Viewport.pixelRatio, frame.pixels * Viewport.pixelRatio)
    layer.smooth: true

    SvgImage { id: frame; width: badge.size; source: `badges/frames/${badge.achievement.group}.svg` }
    SvgImage { width: badge.size; source: `badges/${badge.achievement.id}.svg` }
}
