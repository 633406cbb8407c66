pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Pocket
import Kit
import ".."

// The choice of the three creatures with which a run starts.
ArenaScreen {
    id: screen

    required property LeagueController game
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
        // On a wide screen it stands between the buttons at the top.
        width: Math.min(480, screen.wide ? screen.width - 600 : (screen.sideways ? panel.x : screen.width) - 12)
        height: visible ? name.height + map.height + 12 : 0
        visible: screen.sideways || panel.y > 150
        border.color: Theme.gold

        Heading {
            id: name

            anchors.horizontalCenter: parent.horizontalCenter
            y: 4
            text: qsTr("Pocket League")
            size: screen.wide ? 34 : 22
            color: Theme.gold
        }
        RoadMap {
            id: map

            x: 8
            y: name.y + name.height
            width: title.width - 16
            height: screen.wide ? 52 : 38
            road: screen.game.scene.road
            badges: -1
        }
    }

    Section {
        id: panel

        x: screen.sideways ? screen.width - width - screen.margin : Math.round((screen.width - width) / 2)
        y: screen.height - height - screen.margin
        width: screen.sideways ? Math.max(370, screen.width * 0.52) : screen.width - 2 * screen.margin
        padding: screen.wide ? 14 : 7
        spacing: screen.wide ? 10 : 5

        Caption {
            text: qsTr("Pick 3. You can recruit new species on the road.")
            visible: screen.height >= 360
            size: screen.wide ? Theme.bodyText + 1 : Theme.smallText
            color: Theme.gold
        }
        RowLayout {
            spacing: screen.wide ? 10 : 3

            Repeater {
                model: screen.game.lobby.starters

                CreatureButton {
                    renderer: screen.renderer
                    chosen: model.place > 0
                    tag: Theme.figure(model.place)
                    detailed: screen.wide
                    sideways: screen.wide
                    portraitSize: screen.wide ? 84 : 52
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
            Layout.fillWidth: true
            Layout.minimumHeight: 82
            visible: !screen.wide && screen.height >= 360
            active: screen.inspected !== null

            sourceComponent: ColumnLayout {
                spacing: 2

                Heading { text: screen.inspected.name; color: PocketSkin.types[screen.inspected.typeId] }
                CreatureFacts { creature: screen.inspected }
            }
        }
        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.maximumWidth: 560

            WideButton {
                id: resume

                visible: screen.game.savedRuns.first !== ""
                text: qsTr("Resume run")
                Accessible.description: screen.game.savedRuns.first
                size: start.size
                horizontalPadding: 8
                primary: true
                onActivated: screen.game.savedRuns.resumeFirst()
            }
            WideButton {
                id: start

                text: qsTr("Enter the League")
                size: screen.wide ? Theme.largeText : Theme.bodyText
                horizontalPadding: 8
                primary: !resume.visible
                onActivated: screen.startRequested()
            }
        }
    }
    CachedLayer { sourceItem: panel }
}
