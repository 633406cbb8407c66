pragma Singleton

import QtQuick

// Finds a place for a passing message that covers no KeepClear. Boxes are in the window's coordinates.
QtObject {
    readonly property real gap: 4
    property var marks: []
    readonly property var boxes: marks.map(mark => mark?.box).filter(box => box?.width > 0)

    // Maps a rectangle to the window. Unlike mapToItem it updates in a binding, and ignores transforms.
    function toWindow(item: Item, part: rect): rect {
        let {x, y, width, height} = part;
        for (; item; item = item.parent) {
            const zoom = item instanceof Hud ? item.scale : 1;
            [x, y, width, height] = [item.x + x * zoom, item.y + y * zoom, width * zoom, height * zoom];
        }
        return Qt.rect(x, y, width, height);
    }

    function boxOf(item: Item): rect {
        return toWindow(item, Qt.rect(0, 0, item.width, item.height));
    }

    function isFree(box: rect): bool {
        return !boxes.some(area =>
            box.left < area.right && area.left < box.right && box.top < area.bottom && area.top < box.bottom);
    }

    // The shortest move, in `item`'s coordinates, that takes the rectangle `part` off every KeepClear.
    function detour(item: Item, part: rect, mayGoSideways: bool, ceiling: real): point {
        const box = toWindow(item, part), zoom = box.width / part.width || 1;
        if (isFree(box))
            return Qt.point(0, 0);
        const across = [...boxes.map(area => area.right + gap - box.left), ...boxes.map(area => area.left - gap - box.right)]
            .filter(x => mayGoSideways && box.left + x >= 0 && box.right + x <= Viewport.width);
        const down = [...boxes.map(area => area.bottom + gap - box.top), ...boxes.map(area => area.top - gap - box.bottom)]
            .filter(y => box.top + y >= Math.max(Viewport.insets.top, ceiling) && box.bottom + y <= Viewport.height);
        const [x, y] = [...across.map(x => [x, 0]), ...down.map(y => [0, y])]
            .sort((one, other) => Math.hypot(...one) - Math.hypot(...other))
            .find(([x, y]) => isFree(Qt.rect(box.x + x, box.y + y, box.width, box.height))) ?? [0, 0];
        return Qt.point(x / zoom, y / zoom);
    }
}
