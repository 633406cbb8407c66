pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Pocket
import Kit
import ".."

// Between battles: the road, who or what comes next, and the squad with what it can choose.
ArenaScreen {
    id: screen

    required property LeagueController game
    readonly property LeagueScene scene: game.scene
    readonly property bool atFork: scene.stop === "fork"
    readonly property bool cramped: tall && height < 560
    readonly property Item card: scene.stop === "camp" || !scene.stop ? next : scene.stopPicture ? story : null
    readonly property real cardY: map.y + map.height + (wide ? 8 : 3)
    readonly property bool large: wide && !shallow
    property var inspected: ({index: 0, name: "", details: "", picture: "", price: 0})

    function choose(offer: OfferButton): void {
        if (offer.refusal) {
            Feedback.toastRequested(offer.refusal);
        } else if (offer.isPersonal) {
            inspected = {index: offer.index, name: offer.name, details: offer.details, picture: offer.picture, price: offer.price};
            game.inspect(offer.index);
            details.open();
        } else {
            game.take(offer.index, 0, 0);
        }
    }

    function closeDialogs(): void {
        details.close();
        leaving.close();
    }

    // A free offer is not left by one slip of a finger.
    function moveOn(): void {
        if (["camp", "wild"].includes(scene.stop))
            leaving.open();
        else
            game.moveOn();
    }

    first: paths.count ? paths.itemAt(0) : offers.count ? offers.itemAt(0) : fight
    sceneArea: {
        const top = tall && card ? card.y + card.height : map.y + map.height + 26;
        const left = sideways && card ? panel.x : 0, right = wide && card ? card.x : sideways && !card ? panel.x : width;
        return Qt.rect(left, top, right - left, Math.max(60, (sideways && !card ? height : panel.y) - top));
    }
    buttons: BarButton { text: qsTr("New Run"); onActivated: screen.game.newRun() }
    onVisibleChanged: closeDialogs()

    Connections {
        target: screen.game

        function onChanged(): void {
            screen.closeDialogs();
        }
    }

    Pill {
        x: screen.width - width - screen.margin
        y: screen.topBar.y + 9
        visible: text !== "" && !screen.sideways
        text: screen.game.periodBoard.played ? qsTr("Daily League")
            : screen.scene.tier ? qsTr("Tier %1").arg(Theme.figure(screen.scene.tier)) : ""
        tint: Theme.gold
        color: PocketSkin.panel
    }
    RoadMap {
        id: map

        x: screen.tall ? screen.margin : screen.topBar.x + screen.topBar.width + (screen.wide ? 40 : 6)
        y: screen.tall ? 50 : screen.wide ? 6 : 3
        width: screen.width - x - (screen.wide ? x : screen.margin)
        height: screen.wide ? 64 : visible ? 40 : 0
        visible: !screen.cramped
        road: screen.scene.road
        badges: screen.scene.badges
    }
    LeaderCard {
        id: next

        x: screen.wide ? screen.width - width - screen.margin : screen.margin
        y: screen.cardY
        width: screen.wide ? 400 : screen.sideways ? panel.x - 2 * screen.margin : panel.width
        visible: screen.card === next
        scene: screen.scene
        renderer: screen.renderer
        large: screen.large
        terse: !screen.wide && screen.scene.stop !== ""
        showsSquad: !screen.tall || screen.height >= 560
    }
    CachedLayer { sourceItem: next }
    StopCard { id: story; x: next.x; y: next.y; width: next.width; visible: screen.card === story; scene: screen.scene; large: screen.large }
    CachedLayer { sourceItem: story }

    HintBar {
        x: screen.wide ? 0 : panel.x
        y: panel.y - 4
        width: screen.wide ? next.x : panel.width

        Hint {
            hintId: "league.lead"
            due: !screen.scene.stop
            text: qsTr("If a creature is marked ▲, lead with it: its type beats the rival’s first creature.")
        }
        Hint {
            hintId: "league.wounds"
            due: screen.scene.stop === "camp"
            text: qsTr("Some wounds carry over. Levels and recruits last for the whole run.")
        }
    }
    ScrollingPanel {
        id: panel

        x: screen.width - width - screen.margin
        y: screen.height - height - screen.margin
        width: screen.sideways ? Math.max(340, screen.width * 0.54) : screen.width - 2 * screen.margin
        room: screen.height - screen.margin - (screen.tall && screen.card ? screen.card.y + screen.card.height + 2 : screen.cardY)
        padding: screen.wide ? 12 : 6
        Accessible.name: qsTr("Your squad")

        RowLayout {
            visible: screen.scene.stop !== "" || screen.scene.news !== ""

            Paragraph {
                text: [
                    screen.scene.news,
                    screen.card === story || !screen.scene.stop ? ""
                        : qsTr("%1: %2", "a name and what it does").arg(screen.scene.stopName).arg(screen.scene.stopText)
                ].filter(Boolean).join("\n")
                size: screen.wide ? Theme.largeText : Theme.smallText
                strong: true
                color: Theme.gold
            }
            Coins { visible: amount >= 0; amount: screen.scene.coins; term: "coins"; onAmountChanged: bump() }
            BarButton { visible: offers.count > 0 && screen.scene.stop !== "healer"; text: qsTr("Move on"); onActivated: screen.moveOn() }
        }
        GridLayout {
            columns: screen.wide ? 2 : 1
            columnSpacing: 16

            RowLayout {
                Layout.fillWidth: !screen.wide
                Layout.preferredWidth: screen.wide ? 380 : -1
                visible: screen.height >= (screen.tall ? 400 : screen.atFork ? 440 : 0)
                spacing: screen.wide ? 8 : 4

                Repeater {
                    model: screen.scene.squad

                    CreatureButton {
                        id: member

                        renderer: screen.renderer
                        chosen: model.place > 0 && screen.card === next
                        tag: screen.wide ? qsTr("Leads", "goes into battle first") : Theme.figure(1)
                        showsHp: true
                        portraitSize: screen.wide ? 68 : 32
                        onActivated: screen.game.player.switchTo(index)

                        Hotkey { action: `party${member.index + 1}`; onActivated: member.activate() }
                    }
                }
            }
            GridLayout {
                visible: screen.scene.stop !== ""
                columns: screen.atFork && !screen.wide ? 1 : -1
                columnSpacing: screen.wide ? 8 : 3

                Repeater {
                    id: paths

                    model: screen.scene.paths

                    PathButton { renderer: screen.renderer; large: screen.wide; onActivated: screen.game.travel(index) }
                }
                Repeater {
                    id: offers

                    model: screen.scene.offers

                    OfferButton { id: offer; renderer: screen.renderer; large: screen.wide; onActivated: screen.choose(offer) }
                }
            }
            WideButton {
                id: fight

                Layout.leftMargin: screen.wide ? 200 : 0
                Layout.rightMargin: Layout.leftMargin
                implicitHeight: screen.wide ? 76 : 56
                visible: !screen.scene.stop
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
        id: leaving

        ConfirmDialog {
            title: qsTr("Move on with nothing?")
            text: qsTr("You cannot come back here.")
            no: qsTr("Back")
            yes: qsTr("Move on")
            onAgreed: screen.game.moveOn()
        }
    }
    LazyDialog {
        id: details

        OfferDialog { game: screen.game; renderer: screen.renderer; offer: screen.inspected }
    }
}
