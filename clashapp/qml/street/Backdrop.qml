import QtQuick

// The evening sky, the city and the street, painted once for each size.
Canvas {
    required property real horizon
    required property real unit

    function scatter(seed: int): real {
        return Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
    }

    function skyline(context: var, seed: int, tallest: real, colour: color, lit: real): void {
        for (let index = 0, x = -20; x < width; index++) {
            const wide = (70 + 70 * scatter(seed + index)) * unit, high = tallest * (0.4 + 0.6 * scatter(seed + 50 + index));
            context.fillStyle = colour;
            context.fillRect(x, horizon - high, wide, high);
            if (index % 3 === 1)
                context.fillRect(x + wide * 0.4, horizon - high - 26 * unit, 3 * unit, 26 * unit);
            for (let row = 0; row < high / unit / 26 - 1.5; row++) {
                for (let column = 0; column < wide / unit / 20 - 1.4; column++) {
                    const luck = scatter(seed + index * 97 + row * 13 + column * 5);
                    context.fillStyle = Qt.alpha(luck > 0.9 ? "#8fd8ff" : "#ffd98a", luck > 0.68 ? lit : 0.025);
                    context.fillRect(x + (12 + column * 20) * unit, horizon - high + (16 + row * 26) * unit, 8 * unit, 11 * unit);
                }
            }
            x += wide + 12 * unit * scatter(seed + 99 + index);
        }
    }

    function fade(context: var, top: real, bottom: real, colours: var): void {
        const gradient = context.createLinearGradient(0, top, 0, bottom);
        colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
        context.fillStyle = gradient;
        context.fillRect(0, top, width, bottom - top);
    }

    onUnitChanged: requestPaint()
    onHorizonChanged: requestPaint()
    onPaint: {
        const context = getContext("2d");
        context.reset();
        fade(context, 0, horizon, ["#1f3578", "#172558", "#0a0f26"]);
        for (let star = 0; star < 50; star++) {
            context.fillStyle = Qt.alpha("white", 0.15 + 0.4 * scatter(star));
            context.fillRect(scatter(star + 200) * width, scatter(star + 300) * horizon * 0.55, 2, 2);
        }
        for (const [radius, alpha] of [[64, 0.03], [48, 0.05], [34, 0.85]]) {
            context.fillStyle = Qt.alpha("#e6eeff", alpha);
            context.beginPath();
            context.arc(width * 0.8, horizon * 0.36, radius * unit, 0, 2 * Math.PI);
            context.fill();
        }
        if (unit > 0) {
            skyline(context, 1, 400 * unit, "#5534508f", 0.16);
            skyline(context, 700, 270 * unit, "#cc0d1430", 0.42);
        }
        fade(context, horizon - 120 * unit, horizon, ["#004a5fb8", "#404a5fb8"]);
        fade(context, horizon, height, ["#1d2238", "#090b16"]);
        context.fillStyle = "#7f94d8";
        context.fillRect(0, horizon, width, 2);
        context.fillStyle = "#70e6ecff";
        for (let x = 20 * unit; unit > 0 && x < width; x += 150 * unit)
            context.fillRect(x, horizon + 78 * unit, 78 * unit, 7 * unit);
    }
}
