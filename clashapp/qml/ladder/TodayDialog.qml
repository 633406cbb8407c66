import QtQuick
import Rankings

DailyDialog {
    title: qsTr("Daily Ladder")
    startText: qsTr("Climb today's ladder")
    promise: qsTr("Today everyone gets the same shuffles and offers. Climb as often as you like: your best score counts.")
}
