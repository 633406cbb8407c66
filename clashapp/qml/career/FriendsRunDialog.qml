import QtQuick
import Clash.Shell
import Kit

Dialog {
    required property Shell shell

    title: qsTr("A friend’s run")
}
