pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Effects
import Kit

// A subject in its game's own art, on a square of its colour. See controllers/career/subjects.py.
Rectangle {
    id: art

    required property var subject
    // Only its silhouette shows.
    property bool unknown
    property bool round
    readonly property SubjectStyle style: SubjectStyles.of(subject?.folder ?? "")
    readonly property string key: subject?.key ?? ""
    readonly property color tint: unknown || !subject?.key ? Qt.lighter(Theme.skin.control, 2.1)
        : subject.tint || style.tintOf(subject.element, subject.rarity)
    readonly property color deep: Qt.hsla(tint.hslHue, tint.hslSaturation * 0.62, 0.36, 1)
    property Item figure

    function draw(): void {
        figure?.destroy();
        const drawn = subject?.key && !subject.emoji && !subject.picture ? SubjectStyles.of(subject.folder).figure : null;
        figure = drawn?.createObject(frame, {subjectId: subject.id, element: subject.element}) ?? null;
    }

    implicitWidth: Theme.touchSize
    implicitHeight: width
    radius: round ? width / 2 : Math.min(16, width * 0.2)
    gradient: VerticalGradient { upper: Qt.darker(art.deep, 1.7); lower: Qt.lighter(art.deep, 1.15) }
    Accessible.ignored: true
    onKeyChanged: draw()

    Glow { anchors.fill: parent; color: art.tint }
    Item {
        id: frame

        anchors.fill: parent
        // So that a square figure stays inside the circle.
        anchors.margins: art.round ? art.width * 0.08 : 0
        layer.enabled: art.unknown
        layer.textureSize: Qt.size(width * Viewport.zoom * Viewport.pixelRatio, height * Viewport.zoom * Viewport.pixelRatio)
        layer.effect: MultiEffect { brightness: -1; opacity: 0.85 }

        Icon {
            anchors.fill: parent
            emoji: art.subject?.emoji ?? ""
            picture: art.subject?.picture ?? ""
            size: Math.round(parent.width * 0.3) * 2
        }
    }
}
