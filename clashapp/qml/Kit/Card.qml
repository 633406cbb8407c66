import QtQuick

// A pressable card. A dimmed card still accepts a press, so the game can explain why it is refused.
Pressable {
    id: card

    required property string explanation
    readonly property alias face: picture
    readonly property alias tip: ownTip

    function shake(): void {
        if (!Motion.reduced)
            shaking.restart();
    }

    text: picture.name
    radius: picture.radius
    Accessible.description: Theme.sentences([
        //: %1 is a card's cost in energy.
        picture.cost < 0 ? "" : qsTr("Costs %1.").arg(Theme.figure(picture.cost)),
        picture.description
    ])

    contentItem: CardFace {
        id: picture

        scale: card.down ? 0.96 : 1
        transform: Translate {
            id: nudge
        }
    }

    Tip { id: ownTip; text: card.explanation }

    NumberAnimation {
        id: shaking

        target: nudge
        property: "x"
        from: 12
        to: 0
        duration: Theme.slow
        easing.type: Easing.OutElastic
        easing.period: 0.22
    }
}
