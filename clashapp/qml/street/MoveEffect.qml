import QtQuick
import Clash.Models
import Kit
import "../Fight/skeleton.mjs" as Skeleton

// Draws an entry of moveEffects.mjs round a fighter's feet, on a canvas no larger than it needs.
Item {
    id: move

    required property Fighter fighter
    required property var effect
    required property FighterFigure figure
    // Where the hit box ends, in the rules' units.
    required property real tip
    readonly property real unit: figure.bodyHeight / 160
    readonly property real phase: fighter.phase

    objectName: "moveEffect"
    transform: Scale { xScale: move.fighter.facing }
    onPhaseChanged: canvas.requestPaint()

    Canvas {
        id: canvas

        x: -Math.ceil((move.effect?.behind ?? 0) * move.unit)
        y: -Math.ceil((move.effect?.above ?? 0) * move.unit)
        width: Math.ceil((move.fighter.reach + (move.effect?.beyond ?? 44)) * move.unit) - x
        height: Math.ceil((move.effect?.below ?? 8) * move.unit) - y
        visible: move.effect !== null && move.phase >= move.effect.from && move.phase < move.effect.until
        opacity: visible ? Math.min(1, (move.effect?.until - move.phase) * 4) : 0
        onPaint: {
            const context = getContext("2d"), look = move.figure.look;
            context.reset();
            if (!visible)
                return;
            context.translate(-x, -y);
            context.scale(move.unit, -move.unit);
            context.lineJoin = "round";
            move.effect.draw(context, {
                phase: move.phase,
                tip: move.tip,
                low: move.fighter.strikeLow,
                high: move.fighter.strikeHigh,
                hand: Skeleton.joints(move.figure.pose, look.build).frontArm[2].map(length => length * 1.6),
                airy: look.build.airy,
                body: look.body,
                accent: look.accent,
                shot: look.shot,
                ink: StreetSkin.outline,
                flash: Theme.hitFlash
            });
        }
        onVisibleChanged: requestPaint()
    }
}
