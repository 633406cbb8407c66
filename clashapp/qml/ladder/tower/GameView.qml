pragma ComponentBehavior: Bound

import QtQuick
import Clash.Tower
import Kit

Page {
    id: view

    required property TowerController game
    readonly property string phase: game.run.phase
    readonly property bool over: phase === "won" || phase === "lost"
    // The player looks at the map from inside a room.
    property bool peeking
    readonly property bool onMap: phase === "map" || over || peeking
    property string deckPurpose: "look"

    function showDialog(purpose: string): void {
        if (purpose === "wares")
            return waresDialog.open();
        deckPurpose = purpose;
        deckDialog.open();
    }

    function firstControl(): Item {
        return onMap ? mapScreen.map.firstOpenDoor() : room.cards.cardAt(0) ?? room.offers.first();
    }

    function keepFocusInView(): void {
        if (InputState.keyboardInUse && DialogStack.count === 0 && !(room.fighting && !onMap && room.cards.count === 0))
            firstControl()?.forceActiveFocus();
    }

    skin: TowerSkin
    overlaid: peeking
    onOverlayDismissed: peeking = false
    navigator.first: () => firstControl()
    onPhaseChanged: {
        const ended = phase === "won" || phase === "lost";
        if (ended)
            giveUp.close();
        Navigation.summaryRequested(ended);
        if (phase !== "player" && phase !== "enemy") {
            peeking = false;
            [deckDialog, waresDialog, potionsDialog, pilesDialog].forEach(dialog => dialog.close());
            refocusing.restart();
        }
        if (phase === "trader" && game.scene.hasGold && !Backend.watching) {
            waresDialog.open();
        }
        if (phase === "favour" && !Backend.watching)
            choosingCard.restart();
    }
    onOnMapChanged: {
        Tips.shown = null;
        fadeIn.restart();
        refocusing.restart();
    }

    Connections {
        target: view.game

        function onClimbChanged(): void {
            view.peeking = false;
        }
    }

    DeferredCall { id: refocusing; onTriggered: view.keepFocusInView() }
    DeferredCall { id: choosingCard; onTriggered: view.showDialog((room.offers.first() as OfferCard).opens) }
    AnimationClock { id: idleClock }

    Hud {
        id: hud

        // The figure stands beside the cards, as there is too little height to stack them.
        readonly property bool sideBySide: sideways && height < wideSize.height
        readonly property real belowBar: topBar.y + topBar.height + 4
        readonly property real belowRelics: relics.y + relics.height + 2

        clip: true

        RoomBackdrop {
            anchors.fill: parent
            visible: room.visible
            act: view.game.scene.act
            feet: room.feet
            time: room.time
        }
        Room {
            id: room

            anchors.fill: parent
            visible: !view.onMap
            game: view.game
            time: visible ? idleClock.time : 0
            sideBySide: hud.sideBySide
            belowBar: hud.belowBar
            ceiling: hud.belowRelics
            transform: Shake { id: screenShake }
            onOpenRequested: purpose => view.showDialog(purpose)
        }
        Effects {
            anchors.fill: parent
            visible: room.visible
            run: view.game.run
            layout: room
            clock: idleClock
            shake: screenShake
        }
        MapScreen {
            id: mapScreen

            anchors.fill: parent
            visible: view.onMap
            game: view.game
            time: visible ? idleClock.time : 0
            sideBySide: hud.sideBySide
            ceiling: hud.belowRelics
            onHeroesRequested: heroDialog.open()
            onWeekRequested: weekDialog.open()
            onNewRunRequested: giveUp.startOver(() => view.game.run.restart())
            onResultRequested: Navigation.summaryRequested(true)
        }
        Rectangle {
            anchors.fill: parent
            visible: opacity > 0
            opacity: 0
            color: Theme.skin.backdrop

            NumberAnimation on opacity { id: fadeIn; running: false; from: 1; to: 0; duration: Theme.smooth }
        }

        TopBar {
            id: topBar

            x: hud.wide ? 18 : 6
            y: hud.wide ? 12 : 4
            width: hud.width - 2 * x
            game: view.game
            compact: !hud.wide
            offersMap: view.phase !== "map" && !view.over
            showsMap: view.peeking
            onMapToggled: view.peeking = !view.peeking
            onDeckRequested: view.showDialog("look")
        }
        Belongings {
            id: relics

            x: topBar.x + 2
            y: topBar.y + topBar.height + (hud.wide ? 6 : 2)
            width: hud.sideBySide ? room.tableX - 2 * x : topBar.width - 2
            game: view.game
            fighting: room.fighting && !view.onMap
            large: hud.wide
            onPotionsRequested: potionsDialog.open()
            onPilesRequested: pilesDialog.open()
        }
    }

    DialogLoader { id: deckDialog; file: "DeckDialog.qml"; inputs: () => ({game: view.game, purpose: Qt.binding(() => view.deckPurpose)}) }
    LazyDialog {
        id: waresDialog

        WaresDialog { game: view.game; onServiceRequested: favour => view.showDialog(favour) }
    }

    DialogLoader { id: potionsDialog; file: "PotionsDialog.qml"; inputs: () => ({game: view.game}) }

    LazyDialog {
        id: pilesDialog

        PilesDialog { deck: view.game.deck; tints: TowerSkin.cards }
    }

    LazyDialog {
        id: heroDialog

        HeroDialog { game: view.game; onChosen: (hero, ascension) => giveUp.startOver(() => view.game.climbWith(hero, ascension)) }
    }

    DialogLoader { id: weekDialog; file: "WeekDialog.qml"; inputs: () => ({game: view.game, online: view.game.periodBoard.online}) }
    GiveUpQuestion {
        id: giveUp

        runs: view.game.savedRuns
        title: qsTr("Give up this climb?")
        no: qsTr("Keep climbing")
    }
}
