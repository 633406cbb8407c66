pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Tower
import Kit

// The end of a climb: its score, the way taken, the relics and the deck.
Dialog {
    id: dialog

    required property TowerController game
    readonly property TowerScene scene: game.scene
    readonly property bool won: game.run.phase === "won"
    // The next climb begins only when the dialog has faded out, as it shows the last one until then.
    property bool goesAgain

    objectName: "endDialog"
    title: won ? qsTr("The summit is yours!") : qsTr("Run ended")
    preferredWidth: 820
    showsResult: true
    firstFocus: again
    announcement: Theme.sentences([title, story.text, qsTr("Final score: %1.").arg(Theme.figure(game.run.score))])
    onAboutToShow: goesAgain = false
    onOpened: {
        if (won)
            sparks.play(Qt.point(emblem.width / 2, emblem.height / 2), Theme.gold);
    }
    onClosed: {
        if (goesAgain)
            game.week ? game.playWeekly(game.thisWeek()) : game.run.restart();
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

            Item {
                id: emblem

                Layout.fillWidth: true
                implicitHeight: dialog.low ? 56 : dialog.narrow ? 84 : 190

                Glow {
                    anchors.centerIn: parent
                    width: parent.height * 1.7
                    height: parent.height * 1.15
                    color: dialog.won ? Theme.gold : TowerSkin.foe
                }
                SvgImage {
                    anchors.centerIn: parent
                    visible: dialog.won
                    width: parent.height * 1.2
                    source: "../art/rays.svg"

                    NumberAnimation on rotation {
                        running: dialog.visible && dialog.won && Motion.running
                        from: 0
                        to: 30
                        duration: 2000
                        loops: Animation.Infinite
                    }
                }
                Medallion {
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
                Burst { id: sparks; reach: 150 }
            }
            Paragraph {
                id: story

                text: dialog.won
                    ? qsTr("%1 has fallen.", "%1 is an enemy").arg(dialog.game.run.enemyName)
                    : Theme.fill(qsTr("%1 ended your climb on floor %2.", "%1 is an enemy"),
                        [dialog.game.run.enemyName, Theme.figure(dialog.scene.floor)])
                horizontalAlignment: Text.AlignHCenter
            }
            Heading {
                Layout.fillWidth: true
                text: qsTr("Final score: %1").arg(Theme.figure(dialog.game.run.score))
                size: dialog.low ? 20 : 24
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignHCenter
            }
            Paragraph {
                readonly property real health: dialog.scene.healthPoints
                readonly property real speed: dialog.scene.speedPoints

                text: Theme.fill(
                    qsTr("Height %1 · Health %2 · Speed %3", "the parts of a score"),
                    [dialog.game.run.score - health - speed, health, speed].map(Theme.figure)
                )
                size: Theme.smallText
                horizontalAlignment: Text.AlignHCenter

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

                    Medallion {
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

    actions: Button {
        id: again

        Layout.fillWidth: true
        text: dialog.won ? qsTr("Play again") : qsTr("Try again")
        primary: true
        onActivated: {
            dialog.goesAgain = true;
            dialog.close();
        }
    }
}
