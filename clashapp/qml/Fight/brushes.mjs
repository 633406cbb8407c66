// What the stages and the fighters are painted with.

export function noise(seed) {
    return Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
}

export function stops(gradient, colours) {
    colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
    return gradient;
}

export function box(context, paint, x, y, width, height) {
    context.fillStyle = paint;
    context.fillRect(x, y, width, height);
}

function trace(context, points) {
    context.beginPath();
    points.forEach(([x, y], index) => index ? context.lineTo(x, y) : context.moveTo(x, y));
}

export function polygon(context, paint, ...points) {
    context.fillStyle = paint;
    trace(context, points);
    context.fill();
}

export function disc(context, paint, x, y, radius) {
    context.fillStyle = paint;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
}

export function glow(context, colour, strength, x, y, wide, high = wide) {
    const falloff = [1, 0.45, 0.14, 0].map(share => Qt.alpha(colour, share * strength));
    context.save();
    context.translate(x, y);
    context.scale(1, high / wide);
    box(context, stops(context.createRadialGradient(0, 0, 0, 0, 0, wide), falloff), -wide, -wide, 2 * wide, 2 * wide);
    context.restore();
}

export function band(context, half, top, bottom, colours) {
    box(context, stops(context.createLinearGradient(0, top, 0, bottom), colours), -half, top, 2 * half, bottom - top);
}

export function stars(context, colour, count, half, above) {
    for (let star = 0; star < count; star++) {
        const x = (2 * noise(star + 200) - 1) * half, y = -above * (0.4 + 0.6 * noise(star + 300));
        disc(context, Qt.alpha(colour, 0.15 + 0.5 * noise(star)), x, y, 0.8 + noise(star + 9));
    }
}

export function line(context, paint, width, ...points) {
    context.strokeStyle = paint;
    context.lineWidth = width;
    trace(context, points);
    context.stroke();
}

export function arc(context, paint, width, x, y, radius, from = 0, to = 2 * Math.PI) {
    context.strokeStyle = paint;
    context.lineWidth = width;
    context.beginPath();
    context.arc(x, y, radius, from, to);
    context.stroke();
}

// The `count + 1` points that `at(share, index)` gives, as `share` runs from 0 to 1.
export function curve(count, at) {
    const points = [];
    for (let index = 0; index <= count; index++)
        points.push(at(index / count, index));
    return points;
}

// A stroke along `points` that is pointed at both ends.
export function swish(context, paint, width, points) {
    const last = points.length - 1;
    const side = way => points.map(([x, y], index) => {
        const from = points[Math.max(0, index - 1)], to = points[Math.min(last, index + 1)];
        const dx = to[0] - from[0], dy = to[1] - from[1];
        const out = way * width / 2 * Math.sin(Math.PI * index / last) / (Math.hypot(dx, dy) || 1);
        return [x - dy * out, y + dx * out];
    });
    polygon(context, paint, ...side(1), ...side(-1).reverse());
}

// The outline of a star with `count` points.
export function star(x, y, count, outer, inner, turn = 0) {
    return curve(2 * count - 1, (share, index) => {
        const angle = turn + index * Math.PI / count, radius = index % 2 ? inner : outer;
        return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    });
}

export function outlined(context, paint, edge, edgeWidth, ...points) {
    trace(context, points);
    context.closePath();
    context.lineWidth = edgeWidth;
    context.strokeStyle = edge;
    context.fillStyle = paint;
    context.stroke();
    context.fill();
}

// Calls `draw(x, index)` every `gap` across the picture, the same at any width.
export function across(half, gap, draw) {
    for (let index = -Math.ceil(half / gap) - 1; index * gap < half + gap; index++)
        draw(index * gap, index + 100);
}

// Hills or mountains that stand on `base`. It gives the points of their outline.
export function ridge(context, paint, half, base, gap, lowest, highest, seed) {
    const points = [];
    across(half, gap, (x, index) => {
        const share = (index % 2 ? 0.55 : 0) + 0.45 * noise(index + seed);
        points.push([x + gap * 0.5 * noise(index * 3 + seed), base - lowest - (highest - lowest) * share]);
    });
    polygon(context, paint, [-half - 2 * gap, base], ...points, [half + 2 * gap, base]);
    return points;
}

// Boards or slabs on the ground, in perspective.
export function paving(context, paint, half, below, gap) {
    across(half, gap, x => line(context, paint, 1.5, [x, 0], [x * (1 + below / 200), below]));
    for (let y = 12; y < below; y = y * 1.5 + 10)
        box(context, paint, -half, y, 2 * half, 1.5);
}
