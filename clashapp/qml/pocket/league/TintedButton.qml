import QtQuick
import QtQuick.Layouts
import Kit
import ".."

// One of the choices on the road. It shares its layout evenly with the others.
Pressable {
    id: choice

    required property color tint

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    radius: 14

    background: ButtonFace {
        button: choice
        upper: Qt.tint(PocketSkin.control, Qt.alpha(choice.tint, 0.5))
        lower: Qt.tint(PocketSkin.dialog, Qt.alpha(choice.tint, 0.3))
    }
}
