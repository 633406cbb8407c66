import QtQuick
import Kit

// The app's icon and name.
Row {
    id: logo

    required property int size
    readonly property real mostTextGrowth: 1

    spacing: size * 0.28
    Accessible.role: Accessible.Heading
    Accessible.name: "Clash Arcade"

    component Word: Label {
        id: word

        font.weight: Font.Black
        font.italic: true
        Accessible.ignored: true

        Glow {
            z: -1
            anchors.centerIn: parent
            width: word.width * 1.7
            height: word.height * 2.2
            color: word.color
            opacity: 0.3
        }
    }

    SvgImage {
        anchors.verticalCenter: parent.verticalCenter
        width: logo.size * 1.3
        source: "icon.svg"
    }
    Word {
        anchors.verticalCenter: parent.verticalCenter
        text: "CLASH"
        size: logo.size
        color: Theme.gold
    }
    Word {
        anchors.verticalCenter: parent.verticalCenter
        text: "ARCADE"
        size: logo.size
        color: LauncherSkin.logoSecondWord
    }
}
