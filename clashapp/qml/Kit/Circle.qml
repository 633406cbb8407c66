import QtQuick

Rectangle {
    height: width
    radius: width / 2
}
