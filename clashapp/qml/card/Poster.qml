import QtQuick
import Kit

Item {}
