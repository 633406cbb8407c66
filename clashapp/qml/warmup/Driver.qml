import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// It is never shown. Making it loads Qt's plugins, the fonts and the graphics driver.
Window {
    RowLayout {
        T.Label { text: "0" }
    }
}
