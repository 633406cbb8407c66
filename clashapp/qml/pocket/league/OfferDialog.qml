pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Pocket
import Kit
import ".."
import "creatures.mjs" as Creatures

// An offer in full, and what it would make of each creature that can take it.
Dialog {
    id: dialog

    required property LeagueController game
    required property PortraitRenderer renderer
    required property var offer

    title: offer.name
    preferredWidth: 720
    onAboutToShow: firstFocus = targets.itemAt(0)

    RowLayout {
        visible: dialog.game.scene.newcomers.count === 0
        spacing: 12

        Icon { Layout.alignment: Qt.AlignTop; picture: dialog.offer.picture; size: dialog.compact ? 38 : 60 }
        Paragraph { text: dialog.offer.details; color: PocketSkin.text }
        Coins { visible: amount > 0; amount: dialog.offer.price }
    }
    Repeater {
        model: dialog.game.scene.newcomers

        RowLayout {
            id: newcomer

            required property var model
            readonly property var creature: Creatures.copyOf(model)

            spacing: 8

            CreatureTile {
                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: dialog.compact ? 90 : 140
                creature: newcomer.creature
                renderer: dialog.renderer
                portraitSize: dialog.compact ? 64 : 104
            }
            CreatureFacts { Layout.alignment: Qt.AlignTop; creature: newcomer.creature; size: Theme.smallText + !dialog.compact }
        }
    }
    Heading {
        text: dialog.game.scene.newcomers.count ? qsTr("Who makes room?") : qsTr("Which creature?")
        size: Theme.largeText
        color: Theme.gold
    }
    GridLayout {
        columns: dialog.narrow || dialog.game.scene.targets.count < 4 ? 1 : 2
        rowSpacing: 6

        Repeater {
            id: targets

            model: dialog.game.scene.targets

            TintedButton {
                id: target

                required property int slot
                required property int place
                required property string species
                required property string name
                required property string change
                required property string detail

                objectName: "target"
                text: name
                tint: PocketSkin.control
                padding: 7
                bottomPadding: 10
                Accessible.description: Theme.sentences([change, detail])
                onActivated: {
                    dialog.close();
                    dialog.game.take(dialog.offer.index, slot, place);
                }

                contentItem: RowLayout {
                    spacing: 9

                    SpeciesPortrait { implicitWidth: dialog.compact ? 44 : 56; renderer: dialog.renderer; species: target.species }
                    ColumnLayout {
                        spacing: 0

                        Line { text: target.name; size: Theme.bodyText; strong: true; color: PocketSkin.text }
                        Line { text: target.change; font.weight: Font.Bold; color: Theme.gold }
                        Line { text: target.detail; visible: text !== "" && !dialog.game.scene.newcomers.count }
                    }
                }

                Tip { text: target.detail }
            }
        }
    }

    component Line: Paragraph {
        size: Theme.smallText
        color: PocketSkin.moveHint
        Accessible.ignored: true
    }
}
