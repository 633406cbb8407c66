pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Tower
import Kit
import ".." as Ladder
import "rigs.mjs" as Rigs

// Chooses the hero and the ascension of the next climb.
Dialog {
    id: dialog

    required property TowerController game
    property Candidate picked
    property int ascension
    readonly property int level: Math.min(ascension, picked?.highest ?? 0)
    property var rules: []

    signal chosen(hero: string, ascension: int)

    title: qsTr("Choose your hero")
    preferredWidth: 860
    coversScene: true
    onAboutToShow: {
        game.showHeroes();
        rules = game.ascensions();
        ascension = game.scene.ascension;
        const all = Array.from({length: heroes.count}, (_, index) => heroes.itemAt(index) as Candidate);
        firstFocus = picked = all.find(each => each.heroId === game.scene.hero && !each.lock) ?? all[0];
    }

    component Candidate: Pressable {
        id: candidate

        required property string heroId
        required property string name
        required property int hp
        required property string gift
        required property string builds
        required property string lock
        required property int highest

        objectName: "heroChoice"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        text: name
        radius: 16
        padding: 8
        Accessible.description: Theme.sentences([lock, builds, gift])
        onActivated: dialog.picked = candidate

        background: Rectangle {
            radius: candidate.radius
            color: Qt.alpha(Theme.highlight, candidate.lit ? 0.12 : 0.05)
            border.color: Theme.gold
            border.width: dialog.picked === candidate ? 3 : 0
        }

        contentItem: GridLayout {
            columns: dialog.narrow ? 2 : 1

            Item {
                Layout.alignment: Qt.AlignCenter
                implicitWidth: dialog.compact ? 78 : 190
                implicitHeight: implicitWidth

                Glow { anchors.fill: parent; visible: dialog.picked === candidate; color: TowerSkin.you }
                Ladder.Enemy { width: parent.width; opacity: candidate.lock ? 0.35 : 1; figure: Rigs.figureOf(candidate.heroId); time: 0 }
                Emoji { anchors.centerIn: parent; visible: candidate.lock !== ""; text: "🔒"; size: parent.width * 0.3 }
            }

            ColumnLayout {
                spacing: 1

                Paragraph { text: candidate.name; strong: true; color: Theme.skin.heading }
                Paragraph { text: [qsTr("%1 HP").arg(Theme.figure(candidate.hp)), candidate.builds].join(" · "); size: Theme.smallText; color: Theme.skin.text }
                Paragraph { text: candidate.lock || candidate.gift; size: Theme.smallText; color: candidate.lock ? Theme.arcane : Theme.skin.muted }
                Item { Layout.fillHeight: true }
            }
        }
    }

    GridLayout {
        columns: dialog.narrow ? 1 : 3

        Repeater { id: heroes; model: dialog.game.heroes; Candidate {} }
    }

    Stepper {
        value: dialog.level
        highest: dialog.picked?.highest ?? 0
        text: qsTr("Ascension %1").arg(Theme.figure(dialog.level))
        lowerText: qsTr("Lower ascension")
        higherText: qsTr("Higher ascension")
        onStepped: value => dialog.ascension = value
    }

    Caption {
        text: dialog.level ? dialog.rules.slice(0, dialog.level).reverse().join(" ")
            : qsTr("Each win with a hero opens the next ascension, which adds a rule and scores more.")
        size: Theme.smallText + 1
    }

    actions: WideButton {
        enabled: dialog.picked?.lock === ""
        text: qsTr("Begin the climb")
        primary: true
        onActivated: {
            dialog.close();
            dialog.chosen(dialog.picked.heroId, dialog.level);
        }
    }
}
