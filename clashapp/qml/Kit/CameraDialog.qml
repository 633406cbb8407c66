import QtQuick
import QtQuick.Layouts
import Clash.Shell

Dialog {
    id: dialog

    required property Scanner scanner

    onAboutToHide: scanner.stop()

    Paragraph { text: qsTr("Hold the QR code up to the camera.") }
    Image {
        Layout.fillWidth: true
        Layout.preferredHeight: dialog.low ? 190 : 280
        source: dialog.scanner.preview
        fillMode: Image.PreserveAspectFit
        cache: false
    }
}
