import QtQuick
import QtQuick.Layouts
import Clash.Netplay
import Kit
import ".."

// What a host who is alone can pass on: the link, and with a relay the room's code.
ColumnLayout {
    id: card

    required property Room connection
    required property bool inRow
    required property real codeRoom
    readonly property Hosting hosting: connection.hosting
    readonly property alias copyButton: link.copyButton

    Searching { visible: !link.visible; text: card.hosting.advice }
    LinkCard {
        id: link

        visible: card.hosting.scope !== "gathering"
        outbox: card.hosting.outbox
        inRow: card.inRow
        codeRoom: card.codeRoom

        RowLayout {
            visible: card.hosting.scope === "local"

            ColumnLayout {
                spacing: 0

                Paragraph { text: seen.text; strong: true; color: StreetSkin.text }
                Paragraph {
                    text: card.hosting.nearby
                        ? qsTr("Your friend presses Find, and sees you as %1.").arg(Theme.isolated(card.connection.name || qsTr("Player")))
                        : qsTr("Devices on this network then see your name.")
                    color: StreetSkin.text
                }
            }
            Toggle { id: seen; text: qsTr("Be seen nearby"); on: card.hosting.nearby; onActivated: card.hosting.setNearby(!on) }
        }
        CodeLabel { visible: text !== ""; text: card.hosting.code; horizontalAlignment: card.inRow ? Text.AlignLeft : Text.AlignHCenter }
        Paragraph {
            text: card.hosting.missesRelay ? card.connection.directDisclosure : card.hosting.advice
            color: card.hosting.scope === "local" ? StreetSkin.muted : StreetSkin.text
        }
        buttons: [
            WideButton {
                visible: card.hosting.code !== "" && !card.hosting.missesRelay
                text: qsTr("Copy code")
                onActivated: card.hosting.copyCode()
            },
            WideButton { visible: card.hosting.missesRelay; text: qsTr("Try without it", "the relay"); onActivated: card.hosting.inviteWithoutRelay() },
            WideButton { visible: card.hosting.scope === "elsewhere"; text: qsTr("Paste answer link"); onActivated: card.connection.paste() }
        ]
    }
}
