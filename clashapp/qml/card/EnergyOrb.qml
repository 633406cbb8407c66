import QtQuick
import Clash.Models
import Kit

// The energy left and the size of the piles, close to the hand.
Row {
    id: energy

    required property Run run
    required property Deck deck
    // On a small screen, the player's panel alone shows the energy.
    required property bool showsOrb
    readonly property int size: 76

    signal pilesRequested

    spacing: -15

    Circle {
        width: energy.size
        visible: energy.showsOrb
        Accessible.ignored: true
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
    Pressable {
        id: pilesButton

        z: -1
        anchors.verticalCenter: parent.verticalCenter
        width: piles.width
        height: Math.max(Theme.touchSize, piles.height + 10)
        radius: 12
        worksInReplay: true
        text: qsTr("Piles", "of cards")
        Accessible.description: piles.text
        background: ButtonFace { button: pilesButton }
        onActivated: energy.pilesRequested()

        Tip { term: "piles" }
        Hotkey { action: "piles"; onActivated: pilesButton.activate() }
        InnerLabel {
            id: piles

            anchors.verticalCenter: parent.verticalCenter
            leftPadding: energy.showsOrb ? 22 : 10
            rightPadding: 10
            //: How many cards the draw pile and the discard pile hold.
            text: qsTr("Draw %1\nDiscard %2")
                .arg(Theme.figure(energy.deck.drawCount))
                .arg(Theme.figure(energy.deck.discardCount))
            size: Theme.smallText
        }
    }
}
