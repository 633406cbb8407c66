import QtQuick
import "../Fight/brushes.mjs" as Brush

// The gradient and the wireframe floor, painted once for each size.
Canvas {
    required property real horizon

    onPaint: {
        const context = getContext("2d");
        const fade = (top, bottom, colours) => Brush.band(context, width, top, bottom, colours);
        // Glow is wider, fainter strokes, as Canvas's own blur is very slow.
        const neon = (x1, y1, x2, y2, colour, strength) => {
            const scale = Math.max(1, Math.min(width, height) / 600);
            for (const [lineWidth, alpha] of [[9, 0.06], [4, 0.14], [1.4, 0.75]])
                Brush.line(context, Qt.alpha(colour, alpha * strength), lineWidth * scale, [x1, y1], [x2, y2]);
        };

        context.reset();
        fade(0, horizon, ShadowSkin.sky);
        fade(horizon * 0.66, horizon, ShadowSkin.haze);
        fade(horizon, height, ShadowSkin.floor);
        for (let line = 0; line < 12; line++)
            neon(
                width / 2,
                horizon,
                (line + 0.5) / 12 * width,
                height,
                line % 2 ? ShadowSkin.gridLine : ShadowSkin.alternateGridLine,
                0.75
            );
        neon(0, height * 0.82, width, height * 0.82, ShadowSkin.gridLine, 0.7);
        neon(0, horizon, width, horizon, ShadowSkin.horizon, 1.2);
    }
}
