pragma ComponentBehavior: Bound
import QtQuick

// A copy of a card that has left the hand. It flies to `goal` and then destroys itself.
CardFace {
    id: card

    required property point goal
    required property bool played

    objectName: "flyingCard"

    component Flight: NumberAnimation {
        target: card
        // Must match the delay after which the controllers show a played card's effect.
        duration: Theme.paced(220)
    }

    ParallelAnimation {
        running: true
        onFinished: card.destroy()

        Flight { property: "x"; to: card.goal.x - card.width / 2; easing.type: Easing.InQuad }
        Flight { property: "y"; to: card.goal.y - card.height / 2; easing.type: card.played ? Easing.OutQuad : Easing.InQuad }
        Flight { property: "scale"; to: card.played ? 0.3 : 0.8; easing.type: Easing.OutSine }
        Flight { property: "rotation"; to: card.goal.x > card.x ? 24 : -24 }
        Flight { property: "opacity"; to: 0; easing.type: Easing.InQuint }
    }
}
