pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Pocket
import Kit
import ".."

// Between battles: the road, the next trainer, and the squad with its one choice.
ArenaScreen {
    id: screen

    required property LeagueController game
    readonly property bool choosing: game.screen === "camp"
    readonly property bool cramped: tall && height < 560

    first: choosing ? recruit : fight
    sceneArea: {
        const top = tall ? next.y + next.height : map.y + map.height;
        const left = sideways ? panel.x : 0, right = wide ? next.x : width;
        return Qt.rect(left, top, right - left, Math.max(60, panel.y - top));
    }
    buttons: BarButton { text: qsTr("New Run"); onActivated: screen.game.newRun() }
    onVisibleChanged: {
        training.close();
        recruiting.close();
    }

    RoadMap {
        id: map

        x: screen.tall ? screen.margin : screen.topBar.x + screen.topBar.width + (screen.wide ? 40 : 6)
        y: screen.tall ? 50 : screen.wide ? 6 : 3
        width: screen.width - x - (screen.wide ? x : screen.margin)
        height: screen.wide ? 72 : visible ? 46 : 0
        visible: !screen.cramped
        road: screen.game.scene.road
        badges: screen.game.scene.badges
    }
    LeaderCard {
        id: next

        x: screen.wide ? screen.width - width - screen.margin : screen.margin
        y: map.y + map.height + (screen.wide ? 14 : 3)
        width: screen.wide ? 420 : screen.sideways ? panel.x - 2 * screen.margin : panel.width
        scene: screen.game.scene
        renderer: screen.renderer
        large: screen.wide && !screen.shallow
        showsSquad: !screen.tall || screen.height >= 480
    }
    CachedLayer { sourceItem: next }

    HintBar {
        x: screen.wide ? 0 : panel.x
        y: panel.y - 4
        width: screen.wide ? next.x : panel.width

        Hint {
            hintId: "league.lead"
            due: !screen.choosing
            text: qsTr("Lead with a creature marked ▲: its type beats the rival’s first.")
        }
        Hint {
            hintId: "league.wounds"
            due: screen.choosing
            text: qsTr("Some wounds carry over. Levels and recruits last for the whole run.")
        }
    }
    Section {
        id: panel

        x: screen.width - width - screen.margin
        y: screen.height - height - screen.margin
        width: screen.sideways ? Math.max(340, screen.width * 0.52) : screen.width - 2 * screen.margin
        padding: screen.wide ? 12 : 6
        Accessible.name: qsTr("Your squad")

        GridLayout {
            columns: screen.wide ? 2 : 1
            columnSpacing: 20
            uniformCellWidths: true

            RowLayout {
                visible: !screen.tall || screen.height >= 400
                spacing: screen.wide ? 8 : 4

                Repeater {
                    model: screen.game.scene.squad

                    CreatureButton {
                        id: member

                        renderer: screen.renderer
                        chosen: model.place > 0
                        tag: screen.wide ? qsTr("Leads", "goes into battle first") : Theme.figure(1)
                        showsHp: true
                        portraitSize: screen.wide ? 76 : 36
                        onActivated: screen.game.player.switchTo(index)

                        Hotkey { action: `party${member.index + 1}`; onActivated: member.activate() }
                    }
                }
            }
            RowLayout {
                Layout.minimumHeight: 60
                visible: screen.choosing
                spacing: screen.wide ? 8 : 4

                ChoiceButton {
                    id: recruit

                    choice: "recruit"
                    text: qsTr("Recruit", "verb")
                    emoji: "🤝"
                    hint: qsTr("one you beat")
                    large: screen.wide
                    onActivated: recruiting.open()
                }
                ChoiceButton {
                    choice: "train"
                    text: qsTr("Train", "verb")
                    emoji: "💪"
                    hint: qsTr("+%1 levels for one").arg(Theme.figure(screen.game.scene.training))
                    large: screen.wide
                    onActivated: training.open()
                }
                ChoiceButton {
                    choice: "rest"
                    text: qsTr("Rest", "verb")
                    emoji: "⛺"
                    hint: qsTr("+%1 HP in all").arg(Theme.figure(screen.game.scene.wounds))
                    large: screen.wide
                    onActivated: screen.game.rest()
                }
            }
            WideButton {
                id: fight

                Layout.leftMargin: screen.wide ? 90 : 0
                Layout.rightMargin: Layout.leftMargin
                implicitHeight: screen.wide ? 76 : 60
                visible: !screen.choosing
                radius: 18
                text: qsTr("Battle!", "starts one")
                emoji: "⚔️"
                size: screen.wide ? 28 : 20
                primary: true
                onActivated: screen.game.fight()
            }
        }
    }
    CachedLayer { sourceItem: panel }

    LazyDialog {
        id: training

        TrainDialog { game: screen.game; renderer: screen.renderer }
    }
    LazyDialog {
        id: recruiting

        RecruitDialog { game: screen.game; renderer: screen.renderer }
    }
}
