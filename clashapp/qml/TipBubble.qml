pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Kit

// The window's single tooltip bubble. It shows the Tip in Tips.shown.
Hud {
    id: area

    readonly property Tip tip: Tips.shown as Tip
    readonly property Item hoveredTip: Tips.hovered
    readonly property bool aimedAt: hoveredTip !== null && InputState.pointerMoved
    property rect tipArea
    // The message line, which stays in view.
    property rect line

    function areaOf(item: Item): rect {
        return item?.visible ? item.mapToItem(area, 0, 0, item.width, item.height) : Qt.rect(0, 0, 0, 0);
    }

    parent: T.Overlay.overlay
    z: 9
    visible: tip?.visible ?? false
    onTipChanged: {
        tipArea = areaOf(tip);
        line = areaOf(DialogStack.count ? null : Tips.messageLine);
        hideDelay.restart();
    }
    onHoveredTipChanged: {
        // Qt also counts a finger as hovering, until it lifts.
        if (!Tips.byTouch)
            Tips.shown = null;
        showDelay.restart();
    }
    onAimedAtChanged: showDelay.restart()

    Timer {
        id: showDelay

        interval: 650
        onTriggered: {
            if (area.aimedAt)
                Tips.shown = area.hoveredTip;
        }
    }
    Timer {
        id: hideDelay

        interval: 2500 + 45 * words.text.length
        onTriggered: {
            if (area.tip !== area.hoveredTip)
                Tips.shown = null;
        }
    }

    Panel {
        id: bubble

        readonly property bool above: area.tipArea.top - height > 20
        readonly property real pointer: area.tipArea.x + area.tipArea.width / 2
        readonly property real beside: Math.min(
            above ? area.tipArea.top - height - 12 : area.tipArea.bottom + 12, area.height - height - 4
        )
        readonly property bool displaced: x < area.line.right && x + width > area.line.left
            && beside < area.line.bottom && beside + height + 8 > area.line.top

        objectName: "tipBubble"
        x: Math.round(Math.max(6, Math.min(pointer - width / 2, area.width - width - 6)))
        y: Math.round(
            !displaced ? beside : area.line.top > height + 8 ? area.line.top - height - 8 : area.line.bottom + 8
        )
        width: (notes.visible ? notes : words).width + 24
        height: (notes.visible ? notes : words).height + 20
        radius: 12
        color: Theme.tooltip
        border.color: Theme.ink

        Rectangle {
            x: Math.max(12, Math.min(bubble.pointer - bubble.x, bubble.width - 12)) - width / 2
            y: (bubble.above ? bubble.height - 2 : 2) - height / 2
            width: 13
            height: 13
            rotation: 45
            antialiasing: true
            color: bubble.color
        }
        Column {
            id: notes

            objectName: "tipNotes"
            anchors.centerIn: parent
            width: Math.min(300, area.width - 40)
            visible: area.tip?.notes.length > 0
            spacing: 6

            Repeater {
                model: area.tip?.notes ?? []

                Row {
                    id: note

                    required property var modelData

                    spacing: 8

                    SvgImage { width: 36; visible: Boolean(note.modelData.picture); source: note.modelData.picture }

                    Column {
                        width: notes.width - (note.modelData.picture ? 44 : 0)

                        Label { width: parent.width; text: note.modelData.title; strong: true; color: Theme.ink; wrapMode: Text.Wrap }
                        Label { width: parent.width; text: note.modelData.text; size: Theme.smallText; color: Theme.ink; wrapMode: Text.Wrap }
                    }
                }
            }
        }

        Label {
            id: words

            objectName: "explanation"
            anchors.centerIn: parent
            width: Math.min(implicitWidth, 280, area.width - 40)
            visible: !notes.visible
            text: area.tip?.text ?? ""
            size: Theme.smallText + 1
            color: Theme.ink
            wrapMode: Text.Wrap
            Accessible.role: Accessible.ToolTip
        }
    }
}
