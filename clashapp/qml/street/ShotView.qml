pragma ComponentBehavior: Bound

import QtQuick
import Kit
import "shotShapes.mjs" as Shapes

// A projectile around this item's position: a shape of shotShapes.mjs, or else a glowing ball.
Loader {
    id: shot

    property string look
    // Its owner's entry of StreetSkin's `looks`.
    required property var colours
    required property real radius
    required property int heading
    property real time
    readonly property var shape: Shapes.byLook[look] ?? null

    sourceComponent: shape ? shaped : ball

    Component {
        id: ball

        Projectile { radius: shot.radius; tint: shot.colours.shot; heading: shot.heading; time: shot.time }
    }
    Component {
        id: shaped

        Item {
            transform: Scale { xScale: shot.heading }

            Glow { anchors.centerIn: parent; width: shot.radius * 4; color: shot.colours.shot }
            Canvas {
                // A row of the model may be reused for another projectile.
                readonly property var subject: [shot.shape, shot.colours]

                x: -shot.radius * (shot.shape?.behind ?? 0)
                y: -shot.radius * 1.2
                width: shot.radius * 1.2 - x
                height: shot.radius * 2.4
                rotation: shot.time * (shot.shape?.turn ?? 0) % 360
                scale: 1 + (shot.shape?.swell ?? 0) * Math.sin(shot.time * 9)
                onSubjectChanged: requestPaint()
                onPaint: {
                    const context = getContext("2d");
                    context.reset();
                    context.translate(-x, -y);
                    context.scale(shot.radius / 100, -shot.radius / 100);
                    context.lineJoin = "round";
                    const paints = Object.assign({ink: StreetSkin.outline, flash: Theme.hitFlash}, shot.colours);
                    shot.shape?.draw(context, paints);
                }
            }
        }
    }
}
