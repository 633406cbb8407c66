pragma ComponentBehavior: Bound

import QtQuick
import Clash.Card
import Kit

Page {
    id: view

    required property CardController game
    readonly property bool lost: game.run.phase === "lost"
    property var spoils
    // The next enemy stays off the table until the victory over a boss has been closed.
    readonly property bool celebrating: (victory.item as Dialog)?.visible ?? false

    function followDefeat(): void {
        table.player.defeated = lost;
        // The give-up question may have been opened while the fatal blow was being animated.
        if (lost)
            giveUp.close();
        defeat.show(lost);
    }

    function skipAnnouncement(): void {
        if (banner.visible)
            game.run.skip();
        banner.skip();
    }

    skin: CardSkin
    navigator.first: () => layout.cards.cardAt(0)
    onLostChanged: followDefeat()
    onCelebratingChanged: {
        if (!celebrating)
            table.enemy.arrive();
    }
    Component.onCompleted: followDefeat()
    Keys.onPressed: skipAnnouncement()

    Hotkey { action: "collection"; enabled: !Backend.watching; onActivated: view.game.menu.open("collection") }
    TapHandler { onTapped: view.skipAnnouncement() }
    Connections {
        target: Feedback

        function onSoundRequested(): void {
            banner.skip();
        }
    }
    Connections {
        target: view.game.menu

        function onOpened(): void {
            menu.open();
        }
    }
    Connections {
        target: view.game.hud
        enabled: !Backend.watching

        function onBossBeaten(spoils: var): void {
            view.spoils = spoils;
            victory.open();
        }
    }
    Connections {
        target: view.game.opening

        function onStarted(): void {
            opening.open();
        }
    }

    AnimationClock { id: idleClock }

    Arena {
        id: table

        // Pixels per scene unit: that of a 42° field of view, reduced until both mages fit between the
        // panels.
        readonly property real unit: Math.min(
            height / 2 / Math.tan(21 * Math.PI / 180) / eye.length() * (layout.tall ? 1.2 : 1),
            layout.sceneArea.height * Viewport.zoom / 4.7,
            layout.sceneArea.width * Viewport.zoom / 7
        )

        anchors.fill: parent
        game: view.game
        time: idleClock.time
        enemy.visible: !view.celebrating
        spread: Math.min(2.7, layout.sceneArea.width * Viewport.zoom / unit / 2 - 1.75)
        focalLength: unit * eye.length()
        centre: Qt.point(width / 2, (layout.sceneArea.y + layout.sceneArea.height / 2) * Viewport.zoom + unit * 1.35)
        scale: screenShake.coverScale(table)
        transform: Shake { id: screenShake }
    }

    Hud {
        Board {
            id: layout

            anchors.fill: parent
            game: view.game
            visible: !view.celebrating
            arena: table
            onRanksRequested: ranks.open()
            onNewRunRequested: !view.lost ? giveUp.open()
                : view.game.laterStarts().length ? defeat.open() : view.game.run.restart()
            onOfferRequested: offer.open()
        }
        Effects {
            anchors.fill: parent
            game: view.game
            arena: table
            clock: idleClock
            shake: screenShake
        }
        AnnouncementBanner {
            id: banner

            y: layout.sceneArea.y + layout.sceneArea.height * (layout.wide ? 0.84 : layout.tall ? 0.78 : 0.6)
            width: parent.width
            hud: view.game.hud
            compact: !layout.wide
            onBegan: kind => screenShake.jolt(kind === "level" ? 0 : 16)
        }
    }

    // The menu is built ahead of time, because building it as it opens would drop frames.
    Timer { interval: 1200; running: true; onTriggered: menu.prepare() }
    DialogLoader { id: menu; file: "MenuDialog.qml"; inputs: () => ({game: view.game}) }
    DialogLoader { id: opening; file: "OpeningDialog.qml"; inputs: () => ({opening: view.game.opening}) }
    DialogLoader { id: offer; file: "BoonDialog.qml"; inputs: () => ({game: view.game}) }
    DialogLoader { id: ranks; file: "RanksDialog.qml"; inputs: () => ({game: view.game, online: view.game.online}) }
    LazyDialog {
        id: giveUp

        ConfirmDialog {
            id: question

            title: qsTr("Give up this run?")
            no: qsTr("Keep fighting")
            yes: qsTr("New Run")
            onAboutToShow: {
                text = qsTr("You are in round %1. You keep your gold, cards, gear and XP.")
                    .arg(Theme.figure(view.game.run.battle));
                later.starts = view.game.laterStarts();
            }
            onAgreed: view.game.run.restart()

            LaterStarts {
                id: later

                onChosen: round => {
                    question.close();
                    view.game.startAt(round);
                }
            }
        }
    }
    DialogLoader { id: victory; file: "VictoryDialog.qml"; inputs: () => ({game: view.game, spoils: Qt.binding(() => view.spoils)}) }
    Connections {
        target: victory.item

        function onOfferRequested(): void {
            victory.close();
            offer.open();
        }
    }
    DialogLoader { id: defeat; file: "DefeatDialog.qml"; inputs: () => ({game: view.game}) }
}
