import QtQuick
import Rankings

DailyDialog {
    title: qsTr("Daily League")
    startText: qsTr("Enter today’s League")
    promise: qsTr("Today everyone gets the same squad and the same road. "
        + "Play as often as you like: your best score counts.")
}
