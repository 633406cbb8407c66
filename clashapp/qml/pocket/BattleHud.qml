pragma ComponentBehavior: Bound
import QtQuick
import Clash.Models
import Kit

// What every battle shows: both active creatures, the log, and a panel of actions at the bottom right.
ArenaScreen {
    id: hud

    required property Team player
    required property Team enemy
    // A round is being played out.
    required property bool busy
    required property Item actionPanel
    property real cardsY: wide ? 64 : 52
    property real logBottom: tall ? actionPanel.y - 4 : actionPanel.y + actionPanel.height
    readonly property alias you: you
    readonly property alias foe: foe
    readonly property alias log: log

    signal skipRequested

    component Side: StatusCard {
        y: hud.cardsY
        width: hud.wide ? 330 : hud.sideways ? 170 : Math.min(330, Math.floor((hud.width - 3 * hud.margin) / 2))
        renderer: hud.renderer
    }

    Binding { target: hud.actionPanel; property: "x"; value: hud.width - hud.actionPanel.width - hud.margin }
    Binding { target: hud.actionPanel; property: "y"; value: hud.height - hud.actionPanel.height - (hud.wide ? 12 : 5) }

    Side { id: you; x: hud.margin; team: hud.player; accent: PocketSkin.you }
    CachedLayer { sourceItem: you }
    Side { id: foe; x: hud.width - width - hud.margin; team: hud.enemy; accent: Theme.gold }
    CachedLayer { sourceItem: foe }

    BattleLog {
        id: log
        x: hud.margin
        y: hud.logBottom - height
        width: hud.tall ? hud.actionPanel.width : hud.actionPanel.x - x - (hud.wide ? 10 : 4)
        compact: !hud.wide
        Component.onCompleted: Tips.messageLine = log
    }
    CachedLayer { sourceItem: log }

    // A tap anywhere below the top bar skips to the round's end.
    Pressable {
        y: you.y
        z: 2
        width: hud.width
        height: hud.height - y
        visible: hud.busy
        text: qsTr("Skip", "an animation")
        sound: ""
        takesEveryTap: true
        focusPolicy: Qt.NoFocus
        onActivated: hud.skipRequested()

        Hotkey { action: "skip"; onActivated: hud.skipRequested() }
    }
}
