import QtQuick
import Kit
import "rigs.mjs" as Rigs

// One room on the map, as a delegate of its rows. A door that cannot be entered tells what it holds.
Pressable {
    id: room

    required property int floor
    required property int door
    required property real across
    required property string kind
    required property string kindName
    required property string name
    required property string figure
    required property int groupSize
    required property string relicPicture
    required property var notes
    required property string standing
    readonly property string explanation: notes.map(note => `${note.title}: ${note.text}`).join("\n")
    readonly property bool open: standing === "open"
    readonly property color accent: TowerSkin.rooms[kind]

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

        x: (room.width - width) / 2
        y: 82 - height
        width: room.kind === "boss" ? 96 : Math.min(74, room.width - 10)
        height: width + 6
        topLeftRadius: width / 2
        topRightRadius: width / 2
        radius: 6
        scale: room.down ? 0.95 : room.lit ? 1.07 : 1
        color: Theme.ink
        border.color: room.open || room.standing === "taken" ? Theme.gold : Qt.alpha(room.accent, 0.55)
        border.width: room.open ? 3 : 2

        RoundPortrait {
            x: 5
            y: 5
            implicitWidth: arch.width - 10
            figure: room.figure
            accent: room.accent
            border.width: 1
        }
        Pill {
            anchors.horizontalCenter: parent.horizontalCenter
            y: -11
            implicitHeight: 18
            visible: room.kind === "elite" || room.kind === "boss"
            text: room.kindName
            size: Theme.smallText
            padding: 7
            color: Qt.darker(room.accent, 2.4)
            border.color: room.accent
            Accessible.ignored: true
        }
        Pill {
            x: -6
            y: arch.height - 26
            implicitHeight: 20
            visible: room.groupSize > 1
            emoji: "👥"
            text: Theme.figure(room.groupSize)
            size: Theme.smallText
            padding: 4
            color: Theme.ink
            Accessible.ignored: true
        }
        Circle {
            x: arch.width - 17
            y: arch.height - 36
            width: 32
            visible: room.relicPicture !== ""
            color: TowerSkin.relicTop
            border.color: Theme.gold
            border.width: 2

            SvgImage { anchors.centerIn: parent; width: 26; source: room.relicPicture }
        }
        QuickChange on scale {}
    }
    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 78
        width: Math.min(caption.contentWidth + 12, room.width)
        height: caption.height + 6
        radius: 8
        color: room.open ? Theme.gold : Theme.ink
        border.color: Qt.alpha(room.accent, 0.4)
    }
    InnerLabel {
        id: caption

        x: 1
        y: 81
        width: room.width - 2 * x
        text: room.name
        size: Theme.smallText
        font.weight: Font.Bold
        lineHeight: 0.85
        color: room.open ? Theme.ink : Theme.skin.text
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
    Tip {
        id: tip

        text: room.explanation
        notes: Tips.shown !== tip ? [] : room.notes.map(note => ({
            title: note.title,
            text: note.text,
            picture: note.figure ? Rigs.portraitOf(note.figure) : note.picture
        }))
    }
}
