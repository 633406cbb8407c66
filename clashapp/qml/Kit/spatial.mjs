// Searches among items: by ancestry, and by direction, for moving the focus with the arrow keys.

export function findAll(item, matches, found = []) {
    for (const child of item.children) {
        if (child.visible && child.enabled) {
            if (matches(child))
                found.push(child);
            findAll(child, matches, found);
        }
    }
    return found;
}

// The least value that a property has in the item and its ancestors.
export function leastAbove(item, name) {
    return item ? Math.min(item[name] ?? Infinity, leastAbove(item.parent, name)) : Infinity;
}

// An item's near and far edge along a direction, and its two edges across it.
function spans(item, [x, y]) {
    const box = item.mapToItem(null, 0, 0, item.width, item.height);
    const [along, across] = x
        ? [[box.left, box.right], [box.top, box.bottom]]
        : [[box.top, box.bottom], [box.left, box.right]];
    return [x + y > 0 ? along : [-along[1], -along[0]], across];
}

// The best candidate in a direction. One in line with `from` beats a closer one off to the side.
export function nearest(from, candidates, direction) {
    const [[start, end], [low, high]] = spans(from, direction);
    let best = null, least = Infinity;
    for (const candidate of candidates) {
        const [[near, far], [left, right]] = spans(candidate, direction);
        const aside = Math.max(0, left - high + 4, low - right + 4);
        const ahead = Math.max(0, near - end);
        // Left and Right pass over a disabled neighbour before they leave the row, and never go mostly up or down.
        const straying = !direction[0] ? 0.4 * aside : aside > Math.max(80, ahead) ? Infinity : aside && 120 + 8 * aside;
        const cost = ahead + straying + 0.03 * Math.abs(left + right - low - high);
        if (near > (start + end) / 2 && far > end && cost < least)
            [best, least] = [candidate, cost];
    }
    return best;
}
