import QtQuick

// The picture of a card that has left the hand. It flies to a point and is gone.
CardFace {
    id: card

    required property point goal
    required property bool played

    ParallelAnimation {
        id: flight

        // The narrators land a card's effect after this long.
        readonly property int time: Theme.paced(220)

        running: true
        onFinished: card.destroy()

        NumberAnimation { target: card; property: "x"; to: card.goal.x - card.width / 2; duration: flight.time; easing.type: Easing.InQuad }
        NumberAnimation { target: card; property: "y"; to: card.goal.y - card.height / 2; duration: flight.time; easing.type: card.played ? Easing.OutQuad : Easing.InQuad }
        NumberAnimation { target: card; property: "scale"; to: card.played ? 0.3 : 0.8; duration: flight.time; easing.type: Easing.OutSine }
        NumberAnimation { target: card; property: "rotation"; to: card.goal.x > card.x ? 24 : -24; duration: flight.time }
        NumberAnimation { target: card; property: "opacity"; to: 0; duration: flight.time; easing.type: Easing.InQuint }
    }
}
