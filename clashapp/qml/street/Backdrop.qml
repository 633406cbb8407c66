import QtQuick
import "stages/desert.mjs" as Desert
import "stages/downtown.mjs" as Downtown
import "stages/harbour.mjs" as Harbour
import "stages/market.mjs" as Market
import "stages/pass.mjs" as Pass
import "stages/rooftop.mjs" as Rooftop

// A stage's sky, scenery and ground, painted once for each size.
Canvas {
    required property real horizon
    required property real unit
    required property string stage
    readonly property var painters: ({
        desert: Desert, downtown: Downtown, harbour: Harbour, market: Market, pass: Pass, rooftop: Rooftop
    })

    onStageChanged: requestPaint()
    onUnitChanged: requestPaint()
    onHorizonChanged: requestPaint()
    onPaint: {
        const context = getContext("2d");
        context.reset();
        if (unit > 0) {
            context.translate(width / 2, horizon);
            context.scale(unit, unit);
            painters[stage].paint(context, StreetSkin.stages[stage], width / 2 / unit, horizon / unit, (height - horizon) / unit);
        }
    }
}
