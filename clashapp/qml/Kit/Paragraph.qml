import QtQuick
import QtQuick.Layouts

Label {
    Layout.fillWidth: true
    wrapMode: Text.Wrap
    color: Theme.skin.muted
}
