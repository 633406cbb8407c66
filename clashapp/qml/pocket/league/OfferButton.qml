pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit
import ".."

// One of a stop's offers. A large one has room to say all that it does.
TintedButton {
    id: offer

    required property int index
    required property string name
    required property string brief
    required property string picture
    required property string species
    required property string kind
    required property int price
    required property bool isPersonal
    required property string refusal
    required property var model
    required property PortraitRenderer renderer
    required property bool large
    readonly property string details: model?.text ?? ""

    objectName: "offer"
    text: name
    tint: LeagueSkin.choices[kind]
    padding: large ? 10 : 3
    bottomPadding: padding + 3
    opacity: refusal ? 0.55 : 1
    Accessible.description: Theme.sentences([details, cost.visible ? cost.description : "", refusal])

    contentItem: ColumnLayout {
        spacing: offer.large ? 4 : 0

        GridLayout {
            columns: offer.large ? 2 : 1
            columnSpacing: 8
            rowSpacing: 0

            Emblem {
                Layout.alignment: Qt.AlignHCenter
                implicitWidth: offer.large ? 52 : 34
                renderer: offer.renderer
                picture: offer.picture
                species: offer.species
            }
            Words { text: offer.name; size: offer.large ? Theme.largeText : Theme.smallText; strong: true; color: PocketSkin.text }
        }
        Words { Layout.fillHeight: true; text: offer.large ? offer.details : offer.brief }
        Coins { id: cost; Layout.alignment: offer.large ? Qt.AlignRight : Qt.AlignHCenter; visible: amount > 0; amount: offer.price }
    }

    component Words: Paragraph {
        size: Theme.smallText + (offer.large ? 1 : 0)
        color: PocketSkin.moveHint
        horizontalAlignment: offer.large ? Text.AlignLeft : Text.AlignHCenter
        font.letterSpacing: offer.large ? 0 : -0.3
        Accessible.ignored: true
    }

    Tip { text: Theme.sentences([offer.large ? "" : offer.details, Tips.glossary[offer.kind]]) }
}
