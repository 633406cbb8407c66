pragma Singleton

import QtQuick

// Tells the second half of a double click from a deliberate second tap.
QtObject {
    // Two taps closer together than this are too quick to be aimed at different controls.
    readonly property int reactionTime: 250
    readonly property int doubleClickTime: Application.styleHints.mouseDoubleClickInterval
    property var last: null

    function noteClosingDialog(): void {
        if (last)
            last.closedDialog = true;
    }

    // `spot` is in the window's coordinates.
    function accept(control: Item, spot: point): bool {
        const tap = {control: control, spot: spot, pressed: InputState.hotkeys.pressedAt(), handled: Date.now()};
        const isSecondHalf = last !== null && continues(last, tap);
        last = isSecondHalf ? null : tap;
        return !isSecondHalf;
    }

    function continues(first: var, second: var): bool {
        if (Math.hypot(second.spot.x - first.spot.x, second.spot.y - first.spot.y) >= 12)
            return false;
        // A slow frame may hold up either click, so the shorter of the two clocks' gaps counts.
        const gap = Math.min(Math.abs(second.pressed - first.pressed), second.handled - first.handled);
        if (second.control === first.control || first.closedDialog)
            return gap < doubleClickTime;
        // The first click's own effect, such as the next card sliding up, may have changed the target.
        const tookItsPlace = second.control.contains(second.control.mapFromItem(null, first.spot));
        return tookItsPlace && gap < reactionTime;
    }
}
