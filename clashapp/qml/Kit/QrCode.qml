import QtQuick
import QtQuick.Layouts

// A QR code, as large as fits in `room` with a whole number of pixels for each module, which keeps it sharp.
Image {
    required property int modules
    required property real room

    Layout.preferredWidth: modules * Math.max(1, Math.floor(room / modules))
    Layout.preferredHeight: Layout.preferredWidth
    smooth: false
    Accessible.role: Accessible.Graphic
}
