import QtQuick
import QtQuick.Layouts
import Kit

// Steps through options, each of which is [value, label].
Stepper {
    required property var options
    required property string current

    signal chosen(option: string)

    Layout.preferredWidth: 1
    value: Math.max(0, options.findIndex(option => option[0] === current))
    highest: options.length - 1
    wraps: true
    text: options[value][1]
    size: Theme.bodyText
    onStepped: place => chosen(options[place][0])
}
