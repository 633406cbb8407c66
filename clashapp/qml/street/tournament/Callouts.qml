pragma ComponentBehavior: Bound

import QtQuick
import Clash.Models
import Clash.Fight
import Kit
import ".."

// The announcer of tournament rules: the countdown, the knock-out, combos, counter-hits and supers.
Item {
    id: callouts

    required property FightController game
    // Where the top bar ends.
    required property real below
    required property real belowBanner
    required property bool narrow
    // The width that something else takes at the left edge.
    required property real takenLeft
    readonly property real margin: narrow ? 14 : 70

    component Callout: Label {
        id: callout

        property real age: 1
        property int lasts: 600

        function show(words: string): void {
            text = words;
            ageing.restart();
        }

        visible: age < 1
        opacity: Math.min(1, (1 - age) * 5)
        scale: Motion.reduced ? 1 : 1 + 0.7 * Math.max(0, 1 - age * lasts / 120) ** 2
        strong: true
        font.italic: true
        style: Text.Outline
        styleColor: StreetSkin.outline

        OneShot { id: ageing; target: callout; property: "age"; duration: callout.lasts }
    }

    Connections {
        target: callouts.game.cues

        function onCounted(text: string): void {
            call.lasts = 580;
            call.color = StreetSkin.selected;
            call.show(text);
            Feedback.speechRequested(text);
        }
        function onCalled(text: string): void {
            call.lasts = 1300;
            call.color = Theme.harm;
            call.show(text);
            Feedback.speechRequested(text);
        }
    }
    Callout {
        id: call

        objectName: "call"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.max(callouts.belowBanner, callouts.height * 0.46 - height / 2)
        // The height of the capital letters.
        height: size * 0.76
        verticalAlignment: Text.AlignVCenter
        size: Math.min(150, callouts.height * 0.26, callouts.width * 1.2 / Math.max(4, text.length))
    }

    Repeater {
        model: 2

        Item {
            id: corner

            required property int index
            readonly property bool mine: index === callouts.game.localSeat
            readonly property Fighter victim: mine ? callouts.game.enemy : callouts.game.player
            readonly property int hits: victim.combo

            x: index ? callouts.width - callouts.margin : Math.max(callouts.margin, callouts.takenLeft)
            y: callouts.narrow ? callouts.below + 110 : callouts.below + callouts.height * 0.1
            onHitsChanged: {
                if (hits > 1) {
                    combo.show(qsTr("%Ln hits", "a combo", hits));
                    damage.show(qsTr("%1 damage").arg(Theme.figure(victim.comboDamage)));
                }
            }

            Connections {
                target: callouts.game.cues

                function onNoted(mine: bool, text: string): void {
                    if (mine === corner.mine)
                        remark.show(text);
                }
                function onSuperBegan(mine: bool, name: string): void {
                    onNoted(mine, name);
                }
            }
            Callout {
                id: remark

                x: -corner.index * width
                lasts: 1500
                size: callouts.narrow ? 20 : 28
                color: StreetSkin.accent
            }
            Callout {
                id: combo

                objectName: "combo"
                x: -corner.index * width
                y: remark.size * 1.3
                lasts: 1300
                size: callouts.narrow ? 30 : 44
                color: StreetSkin.selected
            }
            Callout {
                id: damage

                x: -corner.index * width
                y: combo.y + combo.height
                lasts: 1300
                size: Theme.largeText
            }
        }
    }
}
