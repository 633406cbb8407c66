pragma ComponentBehavior: Bound

import QtQuick
import Kit

// llvmpipe holds on to a render pass's pictures until it has that many passes under way again, which a
// steady frame never has. For a moment this adds unseen ones, the first slow enough to hold up the rest.
Item {
    function run(): void {
        moment.restart();
    }

    Timer { id: moment; interval: 100 }
    Repeater {
        model: moment.running ? 12 : 0

        Rectangle {
            required property int index

            width: 1
            height: 1
            color: Qt.alpha(Theme.ink, 0.004)
            layer.enabled: true
            layer.textureSize: index ? Qt.size(8, 8) : Qt.size(1024, 1024)
        }
    }
}
