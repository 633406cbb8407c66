pragma ComponentBehavior: Bound

import QtQuick
import Clash.Pocket
import Kit

Page {
    id: view

    required property PocketController game
    readonly property bool filming: game.inbox.scanner.filming
    readonly property string step: game.setup ? "setup" : game.winner ? "result" : "battle"

    skin: PocketSkin
    navigator.enabled: !game.busy
    navigator.first: () => game.setup ? overlay.start : layout.first
    onStepChanged: refocus.restart()
    onPasteRequested: game.inbox.paste()
    onFilmingChanged: camera.show(filming)

    Connections {
        target: view.game.inbox

        function onArrived(): void {
            if (view.game.setup)
                overlay.showChallenge();
            else if (view.game.inbox.problem)
                Feedback.toastRequested(view.game.inbox.problem);
            else if (view.game.winner)
                view.game.newRun();
            else
                leave.open();
        }
    }
    Connections {
        target: view.game.outbox

        function onOpened(): void {
            share.open();
        }
    }

    // Moves the keyboard focus into the setup, battle or result screen once its controls are visible.
    Timer {
        id: refocus

        interval: 0
        onTriggered: {
            if (InputState.keyboardInUse && !DialogStack.count)
                view.navigator.enter();
        }
    }

    AnimationClock { id: idleClock }
    PortraitRenderer { id: portraitRenderer }

    Arena {
        id: stage

        anchors.fill: parent
        playerTeam: view.game.player
        enemyTeam: view.game.enemy
        time: idleClock.time
        sceneArea: layout.sceneArea
        tall: layout.tall
        blurred: view.game.setup
        scale: screenShake.coverScale(stage)
        transform: Shake { id: screenShake }
    }
    Loader {
        anchors.fill: parent
        active: view.game.setup
        sourceComponent: Blur { source: stage }
    }

    Hud {
        id: hud

        Board {
            id: layout
            visible: !view.game.setup
            game: view.game
            renderer: portraitRenderer
            onNewRunRequested: view.step === "battle" ? giveUp.confirm(() => view.game.newRun()) : view.game.newRun()
        }
        Effects {
            anchors.fill: parent
            team: view.game.player
            creature: stage.player
            arena: stage
            clock: idleClock
            shake: screenShake
        }
        Effects {
            anchors.fill: parent
            team: view.game.enemy
            creature: stage.enemy
            arena: stage
            clock: idleClock
            shake: screenShake
        }

        Setup {
            id: overlay

            x: Math.round((hud.width - width) / 2)
            visible: view.game.setup
            room: hud
            game: view.game
            renderer: portraitRenderer
            onStartRequested: start => giveUp.startOver(start)
            onPictureRequested: pictureToOpen.open()
        }
        CachedLayer { sourceItem: overlay; bleed: 0 }
    }

    DropArea {
        anchors.fill: parent
        enabled: !Backend.watching
        onDropped: drop => {
            const picture = drop.formats.find(format => format.startsWith("image/"));
            if (picture && !drop.hasText)
                view.game.inbox.takeBytes(drop.getDataAsArrayBuffer(picture));
            else if (drop.hasUrls)
                view.game.inbox.takeUrl(drop.urls[0]);
            else
                view.game.inbox.takeText(drop.text);
            drop.accept(Qt.CopyAction);
        }
    }
    FilePicker {
        id: pictureToOpen

        title: qsTr("Open a picture of a challenge")
        filter: qsTr("Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif)")
        onChosen: file => view.game.inbox.takeUrl(file)
    }
    FilePicker {
        id: pictureToSave

        title: qsTr("Save your challenge")
        filter: qsTr("PNG pictures (*.png)")
        saveAs: "pocket-clash-challenge.png"
        onChosen: file => view.game.outbox.save(file)
    }
    LazyDialog {
        id: share

        ShareDialog { outbox: view.game.outbox; onSaveRequested: pictureToSave.open() }
    }
    LazyDialog {
        id: camera

        CameraDialog { title: qsTr("Scan a challenge"); scanner: view.game.inbox.scanner }
    }
    GiveUpQuestion {
        id: giveUp

        runs: view.game.savedRuns
        title: qsTr("Give up this battle?")
        no: view.game.setup ? qsTr("Keep it") : qsTr("Keep fighting")
        yes: qsTr("New Run")
    }

    LazyDialog {
        id: leave

        ConfirmDialog {
            title: qsTr("A challenge has arrived")
            //: %1 is a trainer's name, and %2 a list of creatures. New Run is a button.
            text: Theme.fill(
                qsTr("%1 brings %2. Leaving gives this battle up. If you fight on, the challenge waits under New Run."),
                [view.game.inbox.trainer, view.game.inbox.squad]
            )
            no: qsTr("Keep fighting")
            yes: qsTr("Leave battle")
            onAgreed: view.game.newRun()
        }
    }
}
