import QtQuick
import Clash.Models
import Kit

// The energy left and the size of the piles, close to the hand.
Row {
    id: energy

    required property Run run
    required property Deck deck
    required property int size

    spacing: -15
    Accessible.ignored: true

    Circle {
        width: energy.size
        border.color: energy.run.energy ? Theme.gold : Theme.skin.edge
        border.width: 3
        gradient: Gradient {
            GradientStop { position: 0; color: energy.run.energy ? CardSkin.energyOrb : CardSkin.emptyEnergyOrb }
            GradientStop { position: 1; color: Theme.ink }
        }

        KeepClear {}
        Tip { term: "energy" }
        Row {
            anchors.centerIn: parent

            Emoji {
                anchors.verticalCenter: parent.verticalCenter
                text: "⚡"
                size: energy.size * 0.3
            }
            InnerLabel {
                text: Theme.figure(energy.run.energy)
                size: energy.size * 0.44
                strong: true
                color: energy.run.energy ? Theme.skin.text : Theme.skin.muted
            }
        }
    }
    Panel {
        z: -1
        anchors.verticalCenter: parent.verticalCenter
        width: piles.width
        height: piles.height + 10
        radius: 12

        Tip { term: "piles" }
        Label {
            id: piles

            y: 5
            leftPadding: 22
            rightPadding: 10
            //: How many cards the draw pile and the discard pile hold.
            text: qsTr("Draw %1\nDiscard %2")
                .arg(Theme.figure(energy.deck.drawCount))
                .arg(Theme.figure(energy.deck.discardCount))
            size: Theme.smallText
        }
    }
}
