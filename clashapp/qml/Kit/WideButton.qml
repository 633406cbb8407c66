import QtQuick.Layouts

// A button that takes its share of a layout's width.
Button { Layout.fillWidth: true }
