import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// Chooses a game, and then one of its modes.
ColumnLayout {
    id: tabs

    required property Bindings bindings
    required property bool narrow
    readonly property var family: bindings.families.find(each => each.some(([id]) => id === bindings.scheme))

    function current(): Item {
        return games.current();
    }

    spacing: 4

    Choice {
        id: games

        title: qsTr("Game")
        options: tabs.bindings.families.map(each => each[0])
        columns: tabs.narrow ? 3 : options.length
        value: tabs.family[0][0]
        onChosen: scheme => tabs.bindings.open(scheme)
    }
    Choice {
        visible: options.length > 1
        title: qsTr("Mode")
        options: tabs.family.map(([id, title], index) => [id, index ? title : qsTr("Classic", "the plain rules")])
        compact: true
        columns: Math.min(options.length, tabs.narrow ? 2 : 4)
        value: tabs.bindings.scheme
        onChosen: scheme => tabs.bindings.open(scheme)
    }
}
