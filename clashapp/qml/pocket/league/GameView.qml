pragma ComponentBehavior: Bound

import QtQuick
import Clash.Pocket
import Kit
import ".."

Page {
    id: view

    required property LeagueController game
    property bool inHall
    readonly property Deferred shown: inHall ? hall
        : game.screen === "setup" ? picking
        : game.evolution.species ? evolving
        : ["ready", "camp"].includes(game.screen) ? road : battle
    readonly property ArenaScreen screen: shown.item as ArenaScreen
    // The trainer whose arena is shown. The choice of a squad, the open road and the wild have none.
    readonly property bool inTheOpen: shown === picking || game.scene.isWild || !["", "camp"].includes(game.scene.stop)
    readonly property string host: inHall ? "aurelia" : shown === evolving ? "morrow" : inTheOpen ? "" : game.scene.leaderId
    readonly property string step: [
        game.screen, inHall, game.scene.replacing, game.busy, game.scene.stop, game.scene.offers.count, game.evolution.species
    ].join()

    skin: PocketSkin
    // While a round is told its buttons are disabled, and Enter would find the way out.
    navigator.enabled: !game.busy
    navigator.first: () => screen.first
    onStepChanged: refocus.restart()

    Connections {
        target: view.game

        function onSquadImproved(slot: int): void {
            lineup.cheer(slot, slot < 0 ? "heal" : "switchIn");
        }
    }

    // Moves the keyboard focus into the screen once its controls can take it.
    Timer {
        id: refocus

        interval: 0
        onTriggered: {
            if (InputState.keyboardInUse && !DialogStack.count && !view.game.busy)
                view.navigator.enter();
        }
    }
    Timer {
        interval: 3600
        running: view.inHall && Motion.running && !Motion.reduced
        repeat: true
        triggeredOnStart: true
        onTriggered: lineup.cheer(-1, "victory")
    }

    AnimationClock { id: idleClock }
    PortraitRenderer { id: portraits }

    Arena {
        id: stage

        anchors.fill: parent
        playerTeam: view.game.player
        enemyTeam: view.game.enemy
        time: idleClock.time
        sceneArea: view.screen?.sceneArea ?? Qt.rect(0, 0, 1, 1)
        tall: hud.tall
        figure: view.host ? `pocket/arena_${view.host}` : "pocket/arena"
        sky: Looks.ofLeader(view.host).sky ?? PocketSkin.sky
        lightColor: Looks.ofLeader(view.host).sun ?? PocketSkin.sun
        showsDuel: view.shown === battle
        span: showsDuel ? 7.5 : view.shown === evolving ? 5 : 11
        scale: screenShake.coverScale(stage)
        transform: Shake { id: screenShake }

        SquadLineup {
            id: lineup

            visible: !stage.showsDuel && view.shown !== evolving
            time: idleClock.time
            particles: stage.battleParticles
            squad: view.inHall ? (hall.item as HallScreen)?.squad ?? [] : view.shown === picking ? view.game.lobby.picks : view.game.scene.squad
        }
        Creature {
            readonly property Evolution evolution: view.game.evolution

            visible: view.shown === evolving
            heading: 18
            species: evolution.species
            time: visible ? idleClock.time : 0
            onSpeciesChanged: {
                play(evolution.isDone ? "evolved" : "evolve");
                for (const spray of evolution.isDone ? [evolution.typeId, "victory", "switchIn"] : [])
                    stage.battleParticles.play(spray, Qt.vector3d(0, 1.8, 0.6));
            }
        }
    }

    component TeamEffects: Effects {
        anchors.fill: parent
        visible: stage.showsDuel
        arena: stage
        clock: idleClock
        shake: screenShake
    }

    Hud {
        id: hud

        Deferred {
            id: picking

            needed: view.shown === picking
            sourceComponent: SquadScreen {
                game: view.game
                renderer: portraits
                onStartRequested: giveUp.startOver(() => view.game.start())
                onHallRequested: view.inHall = true
            }
        }
        Deferred { id: road; needed: view.shown === road; sourceComponent: RoadScreen { game: view.game; renderer: portraits } }
        Deferred {
            id: evolving

            needed: view.shown === evolving
            sourceComponent: EvolutionScreen { game: view.game; renderer: portraits }
        }
        Deferred {
            id: battle

            needed: view.shown === battle
            sourceComponent: BattleScreen {
                game: view.game
                renderer: portraits
                onHallRequested: {
                    view.inHall = true;
                    view.game.newRun();
                }
            }
        }
        Deferred {
            id: hall

            needed: view.inHall
            sourceComponent: HallScreen { game: view.game; renderer: portraits; onCloseRequested: view.inHall = false }
        }
        TeamEffects { team: view.game.player; creature: stage.player }
        TeamEffects { team: view.game.enemy; creature: stage.enemy }
    }

    GiveUpQuestion { id: giveUp; runs: view.game.savedRuns; title: qsTr("Give up your run?"); yes: qsTr("New Run") }
}
