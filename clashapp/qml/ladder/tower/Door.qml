pragma ComponentBehavior: Bound

import QtQuick
import Kit
import "rigs.mjs" as Rigs

// One room on the map. A door that cannot be entered tells what it holds.
Pressable {
    id: door

    // A row of the scene's `rooms`.
    required property var room
    readonly property int floor: room.floor
    readonly property string kind: room.kind
    readonly property string kindName: room.kindName
    readonly property string name: room.name
    readonly property string figure: room.figure
    readonly property int groupSize: room.groupSize
    readonly property string relicPicture: room.relicPicture
    readonly property var notes: room.notes
    readonly property string standing: room.standing
    readonly property string explanation: notes.map(note => `${note.title}: ${note.text}`).join("\n")
    readonly property bool open: standing === "open"
    readonly property color accent: TowerSkin.rooms[kind]
    readonly property real mostTextGrowth: 1.1

    signal entered

    objectName: open ? "openDoor" : "door"
    implicitHeight: Math.max(104, caption.y + caption.height + 3)
    radius: 18
    text: name
    worksInReplay: !open
    opacity: standing === "missed" ? 0.35 : 1
    Accessible.name: Theme.fill(
        open ? qsTr("Enter floor %1: %2") : standing === "taken" ? qsTr("Floor %1, taken: %2") : qsTr("Floor %1: %2"),
        [Theme.figure(floor), name]
    )
    Accessible.description: explanation
    onActivated: {
        if (open)
            entered();
        else
            Tips.shown = tip;
    }

    Rectangle {
        id: arch

        x: (door.width - width) / 2
        y: 82 - height
        width: door.kind === "boss" ? 96 : Math.min(74, door.width - 10)
        height: width + 6
        topLeftRadius: width / 2
        topRightRadius: width / 2
        radius: 6
        scale: door.down ? 0.95 : door.lit ? 1.07 : 1
        color: Theme.ink
        border.color: door.open || door.standing === "taken" ? Theme.gold : Qt.alpha(door.accent, 0.55)
        border.width: door.open ? 3 : 2

        RoundPortrait {
            x: 5
            y: 5
            implicitWidth: arch.width - 10
            figure: door.figure
            accent: door.accent
            border.width: 1
        }
        // Few doors have these, and a map has many doors.
        Loader {
            anchors.horizontalCenter: parent.horizontalCenter
            y: -11
            active: door.kind === "elite" || door.kind === "boss"
            sourceComponent: Pill {
                implicitHeight: 18
                text: door.kindName
                size: Theme.smallText
                padding: 7
                color: Qt.darker(door.accent, 2.4)
                border.color: door.accent
                Accessible.ignored: true
            }
        }
        Loader {
            x: -6
            y: arch.height - 26
            active: door.groupSize > 1
            sourceComponent: Pill {
                implicitHeight: 20
                emoji: "👥"
                text: Theme.figure(door.groupSize)
                size: Theme.smallText
                padding: 4
                color: Theme.ink
                Accessible.ignored: true
            }
        }
        Loader {
            x: arch.width - 17
            y: arch.height - 36
            active: door.relicPicture !== ""
            sourceComponent: Circle {
                width: 32
                color: TowerSkin.relicTop
                border.color: Theme.gold
                border.width: 2

                SvgImage { anchors.centerIn: parent; width: 26; source: door.relicPicture }
            }
        }
        QuickChange on scale {}
    }
    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 78
        width: Math.min(caption.contentWidth + 12, door.width)
        height: caption.height + 6
        radius: 8
        color: door.open ? Theme.gold : Theme.ink
        border.color: Qt.alpha(door.accent, 0.4)
    }
    InnerLabel {
        id: caption

        x: 1
        y: 81
        width: door.width - 2 * x
        text: door.name
        size: Theme.smallText
        font.weight: Font.Bold
        lineHeight: 0.85
        color: door.open ? Theme.ink : Theme.skin.text
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
    Tip {
        id: tip

        text: door.explanation
        notes: Tips.shown !== tip ? [] : door.notes.map(note => ({
            title: note.title,
            text: note.text,
            picture: note.figure ? Rigs.portraitOf(note.figure) : note.picture
        }))
    }
}
