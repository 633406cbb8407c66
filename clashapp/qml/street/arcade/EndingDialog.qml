import QtQuick
import QtQuick.Layouts
import Clash.StreetArcade
import Kit
import ".."

// The end of a champion's story.
Dialog {
    id: dialog

    required property RunSummary run
    required property string name

    title: qsTr("%1, the champion").arg(name)
    announcement: Theme.sentences([title, run.ending])
    preferredWidth: 760
    showsResult: true
    firstFocus: onward

    GridLayout {
        columns: dialog.low ? 2 : 1
        columnSpacing: 14
        rowSpacing: 10

        SvgImage {
            objectName: "ending"
            Layout.preferredWidth: dialog.bodyWidth * (dialog.low ? 0.55 : 1)
            Layout.preferredHeight: Layout.preferredWidth / 2
            source: dialog.run.fighter ? `endings/${dialog.run.fighter}.svg` : ""
            fillMode: Image.PreserveAspectCrop
        }
        ColumnLayout {
            Paragraph { text: dialog.run.ending; size: dialog.compact ? Theme.bodyText : Theme.largeText; color: StreetSkin.text }
            Paragraph {
                visible: dialog.run.unlocked !== ""
                text: qsTr("You can now play as %1.").arg(dialog.run.unlocked)
                strong: true
                color: StreetSkin.selected
            }
        }
    }

    actions: WideButton { id: onward; text: qsTr("Continue"); primary: true; onActivated: dialog.close() }
}
