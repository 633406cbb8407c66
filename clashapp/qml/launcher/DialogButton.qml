import QtQuick
import Kit

// A button whose dialog is compiled only when it is first opened, so that the launcher starts sooner.
Pressable {
    id: opener

    required property url source
    // As for a DialogLoader.
    required property var inputs
    required property string emoji
    // The emoji stands alone, or above the text.
    property bool bare
    property bool stacked

    radius: stacked ? 14 : height / 2
    horizontalPadding: bare ? 0 : stacked ? 3 : 16
    verticalPadding: stacked ? 3 : 0
    onActivated: dialog.open()

    background: ButtonFace { button: opener; visible: !opener.stacked || opener.lit }
    contentItem: Item {
        implicitWidth: parts.width
        implicitHeight: parts.height

        Grid {
            id: parts

            anchors.centerIn: parent
            anchors.verticalCenterOffset: opener.down ? 1 : -1
            columns: opener.stacked || opener.bare ? 1 : 2
            columnSpacing: 6
            horizontalItemAlignment: Grid.AlignHCenter
            verticalItemAlignment: Grid.AlignVCenter

            Emoji { text: opener.emoji; size: opener.bare || opener.stacked ? 20 : 16 }
            InnerLabel {
                visible: !opener.bare
                text: opener.text
                size: opener.stacked ? Theme.smallText : Theme.bodyText + 1
                font.weight: opener.stacked ? Font.DemiBold : Font.ExtraBold
            }
        }
    }

    DialogLoader { id: dialog; file: opener.source; inputs: opener.inputs }
    Tip { text: opener.bare ? opener.text : "" }
}
