pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Tower
import Kit
import ".." as Ladder

// The end of a climb: its score, the way taken, the relics and the deck.
Ladder.ClimbEndDialog {
    id: dialog

    required property TowerController game
    readonly property TowerScene scene: game.scene
    // The next climb begins only when the dialog has faded out, as it shows the last one until then.
    property bool goesAgain

    won: game.run.phase === "won"
    score: game.run.score
    victoryTitle: qsTr("The summit is yours!")
    story: won
        ? qsTr("%1 has fallen.", "%1 is an enemy").arg(game.run.enemyName)
        : Theme.fill(qsTr("%1 ended your climb on floor %2.", "%1 is an enemy"), [game.run.enemyName, Theme.figure(scene.floor)])
    preferredWidth: 820
    onAboutToShow: goesAgain = false
    onAgainRequested: {
        goesAgain = true;
        close();
    }
    onClosed: {
        if (goesAgain)
            game.periodBoard.played ? game.periodBoard.play(game.periodBoard.present()) : game.run.restart();
    }

    component Chips: Flow {
        Layout.fillWidth: true
        spacing: 5
    }

    GridLayout {
        columns: dialog.narrow ? 1 : 2
        columnSpacing: 24
        rowSpacing: 12

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 2
            spacing: 6

            Ladder.EndEmblem {
                implicitHeight: dialog.low ? 56 : dialog.narrow ? 84 : 190
                owner: dialog
                defeatGlow: TowerSkin.foe
                raysWidth: height * 1.2

                RoundPortrait {
                    anchors.centerIn: parent
                    implicitWidth: parent.height * (dialog.won ? 0.66 : 0.9)
                    figure: dialog.won ? "hero" : dialog.game.run.enemyId
                    accent: dialog.won ? Theme.gold : TowerSkin.foe

                    Emoji {
                        x: parent.width * 0.3
                        y: -height * 0.55
                        visible: dialog.won
                        text: "👑"
                        size: parent.width * 0.5
                        rotation: 16
                    }
                }
            }
            Caption { text: dialog.story }
            Heading {
                Layout.fillWidth: true
                text: dialog.scoreText
                size: dialog.low ? 20 : 24
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignHCenter
            }
            Caption {
                readonly property real health: dialog.scene.healthPoints
                readonly property real speed: dialog.scene.speedPoints

                text: Theme.fill(
                    qsTr("Height %1 · Health %2 · Speed %3", "the parts of a score"),
                    [dialog.game.run.score - health - speed, health, speed].map(Theme.figure)
                )
                size: Theme.smallText

                Tip { term: "score" }
            }
            Pill {
                Layout.alignment: Qt.AlignHCenter
                visible: dialog.game.isBest
                emoji: "🏆"
                text: qsTr("Your best run yet")
                tint: Theme.gold
            }
        }

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 3
            spacing: 6

            Heading { text: qsTr("The way taken") }
            Chips {
                id: way

                Repeater {
                    model: dialog.scene.way

                    RoundPortrait {
                        id: stop

                        required property int floor
                        required property string kind
                        required property string name
                        required figure

                        objectName: "stop"
                        implicitWidth: Math.max(24, Math.floor((way.width + way.spacing) / 8 - way.spacing))
                        accent: TowerSkin.rooms[kind]
                        Accessible.role: Accessible.StaticText
                        Accessible.name: Theme.fill(qsTr("Floor %1: %2"), [Theme.figure(floor), name])

                        Tip { text: stop.Accessible.name }
                    }
                }
            }
            Heading { topPadding: 6; visible: dialog.scene.relics.count > 0; text: qsTr("Relics") }
            Chips {
                Repeater {
                    model: dialog.scene.relics

                    Pill {
                        required property string name
                        required emoji
                        required explanation

                        text: name
                        tint: Theme.gold
                    }
                }
            }
            Heading { topPadding: 6; text: qsTr("Deck", "of cards") }
            Chips {
                Repeater {
                    model: dialog.scene.owned

                    Pill {
                        required property string name
                        required property string kind
                        required property int count
                        required emoji
                        required explanation

                        text: count > 1 ? `${name} ×${Theme.figure(count)}` : name
                        tint: TowerSkin.cards[kind]
                    }
                }
            }
        }
    }
}
