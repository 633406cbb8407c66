import QtQuick
import Clash.Models
import Kit

// Turns touches on its TouchButton children into fighter input. Sliding off a button releases it.
MultiPointTouchArea {
    id: pad

    required property Fighter fighter
    readonly property bool inputActive: Window.active && !Motion.inBackground && visible

    function updateButtons(fingers: var): void {
        const buttons = children.filter(child => child instanceof TouchButton);
        const touched = Array.from(fingers, finger => {
            const distance = button =>
                Math.hypot(finger.x - button.centre.x, finger.y - button.centre.y) / button.width;
            // Thumbs are imprecise, so the nearest button counts from a little outside its edge.
            return buttons.filter(button => button.visible && distance(button) < 0.68)
                .sort((a, b) => distance(a) - distance(b))[0];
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

    onTouchUpdated: fingers => updateButtons(fingers)
    onCanceled: updateButtons([])
    onInputActiveChanged: updateButtons([])
}
