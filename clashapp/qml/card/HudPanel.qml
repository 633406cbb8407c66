import QtQuick
import Clash.Card
import Clash.Models
import Kit

// A panel of the HUD, which is tighter outside the wide layout.
Section {
    required property Run run
    required property CardHud hud
    required property bool compact
    readonly property int size: compact ? Theme.smallText : Theme.bodyText
    readonly property real mostTextGrowth: 1.25

    radius: compact ? 12 : Theme.radius
    padding: compact ? 6 : Theme.padding
}
