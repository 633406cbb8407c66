pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Street
import Kit

// Character select.
Panel {
    id: select

    required property StreetController game
    required property StreetSkin skin
    required property size room
    readonly property bool roomy: room.width >= 700 && room.height >= 480
    readonly property real padding: roomy ? 20 : 10

    function step(by: int): void {
        const ids = Array.from({length: cards.count}, (_, index) => (cards.itemAt(index) as FighterCard).fighterId);
        game.choose(ids[(ids.indexOf(game.player.fighterId) + by + ids.length) % ids.length]);
    }

    width: Math.min(room.width, 780)
    height: Math.min(room.height, column.height + start.height + 2 * padding + 10)
    radius: 22
    onVisibleChanged: {
        if (visible)
            start.forceActiveFocus();
    }
    Component.onCompleted: start.forceActiveFocus()
    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)

    Scroller {
        y: 2
        width: select.width
        height: start.y - 6 - y
        contentHeight: column.height + select.padding

        ColumnLayout {
            id: column

            x: select.padding
            y: select.padding - 4
            width: select.width - 2 * x
            spacing: select.roomy ? 10 : 5

            Heading { Layout.alignment: Qt.AlignHCenter; text: "Street Clash"; size: select.roomy ? 38 : 22; font.italic: true }
            Paragraph {
                text: "Choose your fighter — the CPU will pick one too."
                size: select.roomy ? 15 : Theme.smallText + 1
                horizontalAlignment: Text.AlignHCenter
            }
            GridLayout {
                columns: select.width >= 560 ? 3 : 1
                columnSpacing: select.roomy ? 12 : 6
                rowSpacing: 6
                uniformCellWidths: true

                Repeater {
                    id: cards

                    model: select.game.roster

                    FighterCard {
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        Layout.preferredWidth: 1
                        skin: select.skin
                        chosen: select.game.player.fighterId === fighterId
                        upright: select.roomy
                        onActivated: select.game.choose(fighterId)
                    }
                }
            }
            Paragraph {
                text: select.game.summary
                size: select.roomy ? 15 : Theme.smallText
                strong: true
                color: "#ffd84d"
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }

    Button {
        id: start

        anchors.horizontalCenter: parent.horizontalCenter
        y: select.height - height - select.padding
        width: Math.min(300, column.width)
        height: select.roomy ? 54 : 46
        text: "Start Fight"
        size: select.roomy ? 20 : Theme.largeText
        primary: true
        onActivated: select.game.start()
    }
}
