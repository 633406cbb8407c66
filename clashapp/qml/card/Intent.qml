import QtQuick
import QtQuick.Layouts
import Kit

// The enemy's next move, and what it would cost the player.
HudPanel {
    id: intent

    objectName: "intent"
    padding: compact ? 5 : 10
    spacing: compact ? 1 : 3
    border.color: hud.isSignature || hud.enraged ? Theme.harm : Qt.alpha(Theme.harm, 0.45)
    border.width: hud.isSignature ? 2 : 1
    Accessible.name: qsTr("The enemy's next move")

    KeepClear { parent: intent }

    Flow {
        Layout.fillWidth: true
        spacing: intent.compact ? 4 : 6

        StatPill {
            emoji: intent.hud.enraged ? "💢" : intent.hud.moveEmoji
            text: (
                intent.hud.enraged
                    ? qsTr("Enraged: %1", "%1 is the next attack's damage")
                    : qsTr("Next attack %1", "%1 is its damage")
            ).arg(Theme.figure(intent.run.enemyAttack))
            compact: intent.compact
            tint: Theme.harm
            term: "attack"
        }
        Label {
            objectName: "incoming"
            width: Math.min(implicitWidth, intent.width - 2 * intent.padding)
            wrapMode: Text.Wrap
            topPadding: intent.compact ? 3 : 5
            leftPadding: 3
            text: intent.hud.fallsFirst ? qsTr("It dies before it attacks")
                : !intent.hud.incoming ? qsTr("Nothing gets through")
                : (intent.hud.incoming >= intent.run.hp ? qsTr("%1 gets through: lethal!") : qsTr("%1 gets through"))
                    .arg(Theme.figure(intent.hud.incoming))
            size: intent.size
            strong: true
            color: intent.hud.incoming ? Theme.errorText : Theme.block
        }
    }
    Paragraph {
        visible: intent.hud.moveText !== ""
        leftPadding: 3
        text: qsTr("%1: %2", "a move and what it does").arg(intent.hud.moveName).arg(intent.hud.moveText)
        size: intent.compact ? Theme.smallText : Theme.smallText + 1
        color: intent.hud.isSignature ? CardSkin.bossName : Theme.skin.text
    }
}
