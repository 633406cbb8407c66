import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// Above a race: the friend's HP and score after the same stage, and the score to beat.
Rectangle {
    id: strip

    required property GhostBar ghost

    objectName: "ghostStrip"
    height: 32 * Viewport.zoom
    color: Theme.ink
    Accessible.role: Accessible.StaticText
    Accessible.name: ghost.sentence

    component Figure: Pill {
        compact: true
        tint: Theme.block
        Accessible.ignored: true
    }

    Hud {
        id: hud

        RowLayout {
            anchors.centerIn: parent
            width: Math.min(Math.ceil(implicitWidth) + 1, hud.width - 12 - Viewport.insets.left - Viewport.insets.right)
            spacing: hud.narrow ? 4 : Theme.gap

            Emoji { text: "👻"; size: 16 }

            InnerLabel {
                Layout.fillWidth: true
                Layout.maximumWidth: Math.ceil(implicitWidth)
                text: strip.ghost.name
                size: hud.narrow ? Theme.smallText : Theme.bodyText
                strong: true
                color: Theme.block
                elide: Text.ElideRight
            }

            InnerLabel {
                visible: !hud.narrow
                text: (strip.ghost.isPassed ? qsTr("%1, where the run ended", "%1 is a floor or a battle") : qsTr("%1, at its end", "%1 is a floor or a battle"))
                    .arg(strip.ghost.stage)
                color: Theme.skin.muted
            }

            Figure { emoji: strip.ghost.hp ? "❤️" : "💀"; text: Theme.figure(strip.ghost.hp); explanation: strip.ghost.sentence }
            Figure { emoji: "⭐"; text: Theme.figure(strip.ghost.score); explanation: strip.ghost.sentence }

            Figure {
                emoji: strip.ghost.isBeaten ? "✅" : "🏁"
                text: hud.narrow ? Theme.figure(strip.ghost.finalScore)
                    : (strip.ghost.isBeaten ? qsTr("You have beaten %1", "a score") : qsTr("To beat: %1", "a score")).arg(Theme.figure(strip.ghost.finalScore))
                explanation: strip.ghost.sentence
                tint: strip.ghost.isBeaten ? Theme.heal : Theme.gold
            }
        }
    }
}
