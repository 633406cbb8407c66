pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Tower
import Kit

// The map under the night sky. The player and the buttons stand beside it, or below it in a narrow window.
ResponsiveItem {
    id: screen

    required property TowerController game
    required property real time
    required property bool sideBySide
    required property real ceiling
    readonly property alias map: map
    readonly property bool stacked: !sideBySide && !wide
    readonly property real sideWidth: wide ? Math.min(300, screen.map.x - 38) : Math.min(210, width * 0.34)

    signal weekRequested
    signal heroesRequested
    signal newRunRequested
    signal resultRequested

    SvgImage {
        anchors.horizontalCenter: parent.horizontalCenter
        // The land sinks as the player climbs.
        y: (screen.height - height) * Math.min(1, 0.8 + 0.2 * map.contentY / map.contentHeight)
        width: Math.max(screen.width, screen.height)
        source: "art/night.svg"
        asynchronous: true
    }

    TowerMap {
        id: map

        x: screen.wide ? (screen.width - width) / 2 : 0
        y: screen.wide ? 0 : screen.ceiling
        width: screen.wide ? Math.min(560, screen.width - 540)
            : screen.width - (screen.stacked ? 0 : screen.sideWidth + 2 * Theme.gap)
        height: (screen.stacked ? controls.y - Theme.gap : screen.height) - y
        towerWidth: Math.min(width - 12, 520)
        game: screen.game
        time: screen.time
    }
    HintBar {
        x: map.x
        y: map.y + 60
        width: map.width

        Hint {
            hintId: "tower.door"
            due: screen.game.run.phase === "map" && screen.game.scene.floor === 0
            text: qsTr("Pick a glowing door. Tap any other to see what is behind it.")
        }
        Hint {
            hintId: "tower.elite"
            due: screen.game.run.phase === "map" && screen.game.scene.floor === 2
            text: qsTr("An elite hits hard, and guards the relic at its door.")
        }
    }

    Section {
        id: about

        readonly property string week: screen.game.periodBoard.played
        // The record changes when a run ends, and so this is read again.
        readonly property real weeksBest: screen.game.record ? screen.game.periodBoard.bestOf(week) : -1

        x: map.x - 20 - width
        y: screen.height - height - 36
        width: screen.sideWidth
        visible: screen.wide
        title: week ? qsTr("The Tower of %1", "a week").arg(screen.game.periodBoard.nameOf(week))
            : qsTr("The Tower")

        Heading { text: screen.game.scene.actName; size: Theme.titleText; color: Theme.skin.text }
        Paragraph {
            text: screen.game.scene.ascension ? `${screen.game.scene.heroName} · ${qsTr("Ascension %1").arg(Theme.figure(screen.game.scene.ascension))}` : screen.game.scene.heroName
            strong: true
            color: TowerSkin.you
        }

        Paragraph { text: qsTr("Fights give gold and cards, elites guard relics, and each third of the Tower ends in a boss.") }
        Pill {
            visible: text !== ""
            emoji: "🏆"
            text: !about.week ? screen.game.record : about.weeksBest < 0 ? "" : qsTr("%1 pts").arg(Theme.figure(about.weeksBest))
            tint: Theme.gold
        }
    }

    CachedLayer { sourceItem: about }

    GridLayout {
        id: controls

        x: screen.wide ? map.x + map.width + 20 : screen.width - width - Theme.gap
        y: screen.height - height - (screen.wide ? 36 : Theme.gap)
        width: screen.stacked ? screen.width - 2 * Theme.gap : screen.sideWidth
        columns: screen.stacked ? 3 : 1
        columnSpacing: 6
        rowSpacing: screen.wide ? Theme.gap : 6

        component Entry: WideButton {
            horizontalPadding: 6
            size: Theme.bodyText
        }

        Entry {
            Layout.columnSpan: controls.columns
            visible: screen.game.savedRuns.count > 0
            text: qsTr("Saved runs")
            emoji: "💾"
            onActivated: Navigation.savedRunsRequested()
        }
        Entry {
            Layout.columnSpan: controls.columns
            visible: ["won", "lost"].includes(screen.game.run.phase)
            text: qsTr("Show result")
            primary: true
            worksInReplay: true
            onActivated: screen.resultRequested()
        }
        Entry {
            Layout.columnSpan: controls.columns
            visible: screen.game.scene.floor === 0 && screen.game.ownRun || ["won", "lost"].includes(screen.game.run.phase)
            text: qsTr("Choose your hero")
            emoji: "🧙"
            onActivated: screen.heroesRequested()
        }

        HeroPlate {
            Layout.columnSpan: controls.columns
            Layout.fillWidth: true
            implicitHeight: screen.wide ? 76 : 48
            run: screen.game.run
            hero: screen.game.scene.hero
        }
        Entry { text: qsTr("This week"); emoji: "📅"; onActivated: screen.weekRequested() }
        Entry { text: qsTr("New Run"); onActivated: screen.newRunRequested() }
        Entry { text: qsTr("Ladder"); emoji: "👑"; onActivated: Navigation.openRequested("ladder") }
    }
    CachedLayer { sourceItem: controls }
}
