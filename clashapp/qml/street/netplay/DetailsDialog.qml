import QtQuick
import QtQuick.Layouts
import Clash.Netplay
import Kit

// All that is technical about a connection: its figures, its addresses, the input delay and the relay.
Dialog {
    id: dialog

    required property Room connection
    readonly property bool met: connection.phase === "met"
    readonly property list<string> addresses: met ? [connection.address]
        : [...connection.hosting.addresses, ...connection.joining.addresses]

    title: qsTr("Details")
    preferredWidth: 540
    onAboutToHide: relay.commit()

    RowLayout {
        visible: dialog.met
        spacing: 10

        SignalBars { id: meter; bars: dialog.connection.bars }
        Paragraph {
            text: [
                meter.verdict,
                qsTr("Ping %1 ms").arg(Theme.figure(dialog.connection.ping)),
                qsTr("%1 of packets lost").arg(Theme.percent(dialog.connection.lossPercent))
            ].join(" · ")
            color: Theme.skin.text
        }
    }
    ColumnLayout {
        visible: dialog.addresses.length > 0
        spacing: 2

        Paragraph { text: dialog.met ? qsTr("Connected to") : qsTr("The invitation leads to") }
        Paragraph { objectName: "address"; text: dialog.addresses.join("\n"); strong: true; color: Theme.skin.text; wrapMode: Text.WrapAnywhere }
    }
    ColumnLayout {
        spacing: 4

        Paragraph { text: delay.title; strong: true; color: Theme.skin.text }
        Paragraph { text: qsTr("A longer delay is smoother on a slow connection."); size: Theme.smallText + 1 }
        Choice {
            id: delay

            title: qsTr("Input delay, in frames")
            options: [[-1, qsTr("Auto")], ...[0, 1, 2, 3, 4].map(ticks => [ticks, Theme.figure(ticks)])]
            compact: dialog.narrow
            value: dialog.connection.delay
            onChosen: ticks => dialog.connection.setDelay(ticks)
        }
    }
    ColumnLayout {
        spacing: 4

        Paragraph { text: relay.title; strong: true; color: Theme.skin.text }
        Paragraph {
            text: qsTr("A computer on the internet that passes the match between you, for the next invitation or room code. Leave it empty to use your leaderboard server’s, or none.")
            size: Theme.smallText + 1
        }
        AddressField {
            id: relay

            title: qsTr("Relay")
            fieldName: "relay"
            address: dialog.connection.relay
            placeholderText: qsTr("None", "no relay or server")
            store: text => dialog.connection.chooseRelay(text)
        }
    }
    ColumnLayout {
        visible: dialog.connection.phase === "idle"
        spacing: 4

        WideButton {
            text: qsTr("Host with a link only")
            onActivated: {
                dialog.close();
                dialog.connection.host("link");
            }
        }
        Paragraph { text: qsTr("For a friend on your network. Nothing is sent until they join."); size: Theme.smallText + 1 }
    }
}
