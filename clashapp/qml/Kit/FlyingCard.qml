import QtQuick

// A copy of a card that has left the hand. It flies to `goal` and then destroys itself.
CardFace {
    id: card

    required property point goal
    required property bool played

    objectName: "flyingCard"

    ParallelAnimation {
        id: flight

        // Must match the delay after which the controllers show a played card's effect.
        readonly property int time: Theme.paced(220)

        running: true
        onFinished: card.destroy()

        NumberAnimation {
            target: card
            property: "x"
            to: card.goal.x - card.width / 2
            duration: flight.time
            easing.type: Easing.InQuad
        }
        NumberAnimation {
            target: card
            property: "y"
            to: card.goal.y - card.height / 2
            duration: flight.time
            easing.type: card.played ? Easing.OutQuad : Easing.InQuad
        }
        NumberAnimation {
            target: card
            property: "scale"
            to: card.played ? 0.3 : 0.8
            duration: flight.time
            easing.type: Easing.OutSine
        }
        NumberAnimation {
            target: card
            property: "rotation"
            to: card.goal.x > card.x ? 24 : -24
            duration: flight.time
        }
        NumberAnimation { target: card; property: "opacity"; to: 0; duration: flight.time; easing.type: Easing.InQuint }
    }
}
