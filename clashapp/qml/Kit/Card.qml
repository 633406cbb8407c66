import QtQuick

// A card that can be pressed. A dimmed one still takes the tap, so that it can say why not.
Pressable {
    id: card

    readonly property alias face: picture

    function shake(): void {
        shaking.restart();
    }

    text: picture.name
    radius: picture.radius
    Accessible.description: (picture.cost < 0 ? "" : `Costs ${picture.cost}. `) + picture.description

    contentItem: CardFace {
        id: picture

        scale: card.down ? 0.96 : 1
        transform: Translate {
            id: nudge
        }
    }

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
