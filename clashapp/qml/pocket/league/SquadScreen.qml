pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Pocket
import Kit
import ".."
import "creatures.mjs" as Creatures

// The choice of the three creatures with which a run starts.
ArenaScreen {
    id: screen

    required property LeagueController game
    readonly property LeagueLobby lobby: game.lobby
    readonly property bool many: lobby.starters.count > 4
    // The creature whose facts a small screen shows.
    property var inspected: null

    signal startRequested
    signal hallRequested

    first: resume.visible ? resume : start
    sceneArea: sideways
        ? Qt.rect(0, title.y + title.height, panel.x, height - title.y - title.height - 20)
        : Qt.rect(0, title.y + title.height, width, Math.max(60, panel.y - title.y - title.height))
    buttons: BarButton {
        text: screen.width < 400 ? "Pocket" : "Pocket Clash"
        onActivated: Navigation.openRequested("pocket")
    }

    BarButton {
        x: screen.width - width - screen.margin
        y: screen.topBar.y
        text: qsTr("Hall of Fame")
        emoji: screen.width < 400 ? "" : "🏆"
        onActivated: screen.hallRequested()
    }
    Panel {
        id: title

        objectName: "title"
        x: Math.round(((screen.sideways ? panel.x : screen.width) - width) / 2)
        y: screen.wide ? 12 : 52
        width: name.width + 40
        height: visible ? name.height + 10 : 0
        visible: screen.sideways || panel.y > 150
        border.color: Theme.gold

        Heading { id: name; anchors.centerIn: parent; text: qsTr("Pocket League"); size: screen.wide ? 34 : 22; color: Theme.gold }
    }

    ScrollingPanel {
        id: panel

        x: screen.sideways ? screen.width - width - screen.margin : Math.round((screen.width - width) / 2)
        y: screen.height - height - screen.margin
        width: screen.sideways ? Math.max(370, screen.width * 0.52) : screen.width - 2 * screen.margin
        room: screen.height - screen.margin - 52
        padding: screen.wide ? 14 : 7

        Caption {
            text: Theme.fill(
                qsTr("Pick 3. You have %1 of %2 species. Recruit more in a run, and they can start later ones."),
                [screen.lobby.starters.count, screen.lobby.families].map(Theme.figure)
            )
            visible: screen.height >= 400
            size: screen.wide ? Theme.bodyText + 1 : Theme.smallText
            color: Theme.gold
        }
        GridLayout {
            columns: screen.wide ? 2 : 1
            columnSpacing: 16

            GridLayout {
                columns: !screen.many ? 4 : screen.wide ? 8 : 6
                columnSpacing: screen.wide && !screen.many ? 10 : 3
                rowSpacing: 3
                uniformCellWidths: true

                Repeater {
                    model: screen.lobby.starters

                    CreatureButton {
                        renderer: screen.renderer
                        chosen: model.place > 0
                        tag: Theme.figure(model.place)
                        detailed: screen.wide && !screen.many
                        sideways: detailed
                        named: screen.wide || !screen.many
                        portraitSize: detailed ? 84 : named ? 52 : 40
                        Component.onCompleted: screen.inspected = screen.inspected ?? model
                        onActiveFocusChanged: screen.inspected = model
                        onActivated: {
                            screen.inspected = model;
                            screen.game.toggle(model.species);
                        }
                    }
                }
            }
            Loader {
                Layout.fillWidth: !screen.wide
                Layout.preferredWidth: screen.wide ? 290 : -1
                Layout.minimumHeight: 82
                Layout.alignment: Qt.AlignTop
                visible: (!screen.wide || screen.many) && screen.height >= 360
                active: screen.inspected !== null

                sourceComponent: ColumnLayout {
                    spacing: 2

                    Heading {
                        text: [screen.inspected.name, screen.inspected.type].join(" · ")
                        color: PocketSkin.types[screen.inspected.typeId]
                    }
                    CreatureFacts { creature: Creatures.copyOf(screen.inspected) }
                }
            }
        }
        Caption { visible: text !== ""; text: screen.lobby.tierText; size: Theme.smallText }
        GridLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.maximumWidth: tiers.visible || resume.visible ? 900 : 560
            columns: screen.wide ? -1 : 2

            Stepper {
                id: tiers

                Layout.minimumWidth: 160
                visible: highest > 0
                value: screen.lobby.tier
                highest: screen.lobby.openTier
                text: qsTr("Tier %1").arg(Theme.figure(value))
                lowerText: qsTr("Lower tier")
                higherText: qsTr("Higher tier")
                onStepped: value => screen.game.chooseTier(value)
            }
            Way { text: qsTr("Daily League"); onActivated: daily.open() }
            Way {
                id: resume

                visible: screen.game.savedRuns.first !== ""
                text: qsTr("Resume run")
                Accessible.description: screen.game.savedRuns.first
                primary: true
                onActivated: screen.game.savedRuns.resumeFirst()
            }
            Way {
                id: start

                Layout.columnSpan: screen.wide || tiers.visible === resume.visible ? 1 : 2
                text: qsTr("Enter the League")
                primary: !resume.visible
                onActivated: screen.startRequested()
            }
        }
    }
    CachedLayer { sourceItem: panel }

    component Way: WideButton {
        size: screen.wide ? Theme.largeText : Theme.bodyText
        horizontalPadding: 8
    }

    DialogLoader { id: daily; file: "TodayDialog.qml"; inputs: () => ({board: screen.game.periodBoard, online: screen.game.periodBoard.online}) }
}
