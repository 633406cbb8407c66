import QtQuick
import QtQuick.Layouts

// A field for the eight letters and digits that another device shows.
Field {
    objectName: "codeField"
    Layout.fillWidth: true
    implicitHeight: 54
    horizontalAlignment: TextInput.AlignHCenter
    maximumLength: 4096
    font.pixelSize: 24
    font.letterSpacing: 2
    font.capitalization: Font.AllUppercase
    inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhPreferUppercase | Qt.ImhLatinOnly
    Accessible.name: qsTr("Code")
}
