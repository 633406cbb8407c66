import QtQuick
import Clash.Models

// Watches every finger over its TouchButtons. A finger that slides off one lets it go.
MultiPointTouchArea {
    id: pad

    required property Fighter fighter
    readonly property bool attended: Window.active && visible

    function follow(fingers: var): void {
        const buttons = children.filter(child => child instanceof TouchButton);
        const touched = Array.from(fingers, finger => {
            const distance = button => Math.hypot(finger.x - button.centre.x, finger.y - button.centre.y) / button.width;
            // Thumbs are imprecise, so the nearest button counts from a little outside its edge.
            return buttons.filter(button => distance(button) < 0.68).sort((a, b) => distance(a) - distance(b))[0];
        });
        for (const button of buttons) {
            if (button.down !== touched.includes(button)) {
                button.down = !button.down;
                if (button.down)
                    fighter.press(button.action);
                else
                    fighter.release(button.action);
            }
        }
    }

    onTouchUpdated: fingers => follow(fingers)
    onCanceled: follow([])
    onAttendedChanged: follow([])
}
