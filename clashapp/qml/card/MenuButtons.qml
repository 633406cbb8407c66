pragma ComponentBehavior: Bound

import QtQuick
import Clash.Card
import Kit

// The buttons for the menus, music and a new run: a column on a wide window, and a row of icons
// otherwise.
Grid {
    id: menuButtons

    required property CardController game
    required property bool upright
    required property bool showsRanks
    readonly property real cell: (width + spacing) / columns - spacing
    readonly property real mostTextGrowth: 1.1

    signal ranksRequested
    signal newRunRequested

    columns: upright ? 1 : showsRanks ? 7 : 6
    spacing: upright ? 3 : 2

    component Key: Pressable {
        id: key

        required property string emoji
        property string shortText: text
        property string hotkey
        property bool marked

        width: menuButtons.cell
        height: menuButtons.upright ? Theme.touchSize : 48
        radius: 12
        opacity: locked ? 0.55 : 1
        background: ButtonFace { button: key }

        Emoji {
            x: menuButtons.upright ? 10 : (key.width - width) / 2
            y: (menuButtons.upright ? 10 : 4) + (key.down ? 2 : 0)
            text: key.emoji
            size: 18
        }
        InnerLabel {
            x: menuButtons.upright ? 38 : (key.width - width) / 2
            y: (menuButtons.upright ? 12 : 27) + (key.down ? 2 : 0)
            width: menuButtons.upright ? keyName.x - 42 : undefined
            text: menuButtons.upright ? key.text : key.shortText
            size: menuButtons.upright ? Theme.bodyText : Theme.smallText
            fontSizeMode: menuButtons.upright ? Text.HorizontalFit : Text.FixedSize
            minimumPixelSize: Theme.smallText
            font.weight: Font.Bold
        }
        InnerLabel {
            id: keyName

            x: key.width - width - 9
            y: 13
            visible: menuButtons.upright
            text: InputState.touchInUse ? "" : InputState.keys[key.hotkey] ?? ""
            size: Theme.smallText
            color: Theme.skin.muted
        }
        Rectangle {
            x: menuButtons.upright ? -4 : key.width - 12
            y: -3
            width: 14
            height: 14
            radius: 7
            visible: key.marked
            color: Theme.gold
            border.color: Theme.ink
            border.width: 2
        }
        Hotkey { action: key.hotkey; onActivated: key.activate() }
    }

    component PageKey: Key {
        onActivated: menuButtons.game.menu.open(hotkey)
    }

    PageKey { text: qsTr("Shop", "noun"); emoji: "🛒"; hotkey: "shop" }
    PageKey { text: qsTr("Gear", "equipment"); emoji: "🎒"; hotkey: "gear" }
    PageKey { text: qsTr("Deck", "of cards"); emoji: "🃏"; hotkey: "deck" }
    PageKey {
        text: qsTr("Skills")
        emoji: "🌳"
        hotkey: "skills"
        marked: menuButtons.game.hud.skillPoints > 0
        Accessible.description: marked ? qsTr("You have a skill point to spend.") : ""
    }
    Key {
        text: qsTr("Music")
        worksInReplay: true
        emoji: Backend.preferences.music ? "🎵" : "🔇"
        Accessible.description: Backend.preferences.music
            ? qsTr("Mystic Duel Anthem is on.")
            : qsTr("Mystic Duel Anthem is off.")
        onActivated: {
            Backend.preferences.change("music", !Backend.preferences.music);
            Feedback.toastRequested(Accessible.description);
        }
    }
    Key {
        visible: menuButtons.showsRanks
        text: qsTr("Leaderboard")
        shortText: qsTr("Ranks", "short for Leaderboard")
        emoji: "🏆"
        hotkey: "ranks"
        onActivated: menuButtons.ranksRequested()
    }
    Key {
        text: qsTr("New Run")
        shortText: qsTr("New", "short for New Run")
        emoji: "🔄"
        onActivated: menuButtons.newRunRequested()
    }
}
