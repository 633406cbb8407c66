pragma ComponentBehavior: Bound
import QtQuick
import "spatial.mjs" as Spatial

// Moves the focus between the controls of this item's parent with the arrow keys, and steps through
// their tooltips with the "explain" key.
Item {
    id: navigator

    // A function that returns the control to focus first.
    property var first: () => null
    // The area that Up and Down scroll when there is no control in that direction.
    property Scroller scrollArea
    property bool repeats: true

    function controlsOf(area: Item): var {
        return Spatial.findAll(area, item => item.activeFocusOnTab);
    }

    function scrollerOf(item: Item): Scroller {
        return item === null || item instanceof Scroller ? item as Scroller : scrollerOf(item.parent);
    }

    // Focuses the first control, unless one of the controls already has the focus.
    function enter(): void {
        InputState.keyboardInUse = true;
        if (controlsOf(parent).includes(Window.activeFocusItem))
            return;
        const wanted = first();
        (wanted?.visible && wanted.enabled ? wanted : controlsOf(parent)[0])?.forceActiveFocus();
    }

    function moveFocus(direction: var): void {
        const from = Window.activeFocusItem, controls = controlsOf(parent);
        Tips.shown = null;
        if (!controls.includes(from))
            return enter();
        InputState.keyboardInUse = true;
        // Controls in the same Scroller are preferred. Its clipped rows overlap the buttons below it,
        // so distance alone would skip them.
        const list = scrollerOf(from), down = direction[1];
        const neighbour = list && Spatial.nearest(from, controlsOf(list), direction);
        const area = scrollArea && (list || !controlsOf(scrollArea).length) ? scrollArea : null;
        const other = Spatial.nearest(from, controls, direction);
        if (area && down < 0 && area.contentY > 0 && (!neighbour || area.startsAboveView(from)))
            area.step(down);
        else if (neighbour)
            neighbour.forceActiveFocus();
        else if (area && down > 0 && !area.atYEnd)
            area.step(down);
        else
            other?.forceActiveFocus();
    }

    function showNextTip(): void {
        const tips = Spatial.findAll(parent, item => item instanceof Tip);
        const place = tips.indexOf(Tips.shown);
        const tip = place < 0 ? tips.find(each => each.parent.activeFocus) ?? tips[0] : tips[place + 1];
        if (tip) {
            scrollerOf(tip)?.reveal(tip);
            Feedback.speechRequested(tip.text);
        }
        Tips.shown = tip ?? null;
    }

    component Arrow: Shortcut {
        required property var direction

        enabled: navigator.enabled && navigator.visible
        autoRepeat: navigator.repeats
        onActivated: navigator.moveFocus(direction)
    }

    Arrow { sequence: "Left"; direction: [-1, 0] }
    Arrow { sequence: "Right"; direction: [1, 0] }
    Arrow { sequence: "Up"; direction: [0, -1] }
    Arrow { sequence: "Down"; direction: [0, 1] }
    Hotkey { action: "explain"; onActivated: navigator.showNextTip() }
}
