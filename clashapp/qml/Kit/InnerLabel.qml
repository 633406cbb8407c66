import QtQuick

// A label inside a control that names itself to screen readers, and so is hidden from them.
Label { Accessible.ignored: true }
