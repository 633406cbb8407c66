pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Pocket
import Kit
import ".."

// One way from a fork: the stop on it, and the trainer at its end.
TintedButton {
    id: path

    required property int index
    required property string stop
    required property string stopText
    required property string picture
    required property string species
    required property string leaderId
    required property string leader
    required property string habit
    required property var squad
    required property var names
    required property int level
    required property int strong
    required property int weak
    required property PortraitRenderer renderer
    required property bool large
    readonly property real face: large ? 64 : 40

    objectName: "path"
    text: qsTr("%1, then %2", "a stop and a trainer").arg(stop).arg(leader)
    tint: Looks.ofLeader(leaderId).tint
    padding: large ? 10 : 5
    bottomPadding: padding + 3
    Accessible.description: Theme.sentences([stopText, habit, names.join(", "), levels.text, edges.Accessible.name])

    contentItem: ColumnLayout {
        spacing: path.large ? 6 : 3

        RowLayout {
            spacing: 8

            Emblem { implicitWidth: path.face; renderer: path.renderer; picture: path.picture; species: path.species }
            ColumnLayout {
                spacing: 0

                Title { text: path.stop }
                Words { text: path.stopText }
            }
        }
        Rectangle { Layout.fillWidth: true; implicitHeight: 1; color: PocketSkin.edge }
        RowLayout {
            spacing: 8

            LeaderPortrait { Layout.alignment: Qt.AlignTop; implicitWidth: path.face; leader: path.leaderId }
            ColumnLayout {
                spacing: 1

                RowLayout {
                    spacing: 3

                    Title { text: path.leader }
                    Repeater {
                        model: path.squad

                        SpeciesPortrait {
                            required property string modelData

                            implicitWidth: path.large ? 40 : 28
                            renderer: path.renderer
                            species: modelData
                        }
                    }
                    Column {
                        Words { id: levels; text: qsTr("Lv %1", "a level").arg(Theme.figure(path.level)); strong: true }
                        Row {
                            id: edges

                            spacing: 3
                            Accessible.name: Theme.fill(
                                qsTr("Type match-ups in your favor: %1. In the rival’s: %2."),
                                [path.strong, path.weak].map(Theme.figure)
                            )

                            Words { text: `▲${Theme.figure(path.strong)}`; strong: true; color: LeagueSkin.strong }
                            Words { text: `▼${Theme.figure(path.weak)}`; strong: true; color: LeagueSkin.weak }
                        }
                    }
                }
                Words { text: path.habit }
            }
        }
    }

    component Words: Paragraph {
        size: Theme.smallText + (path.large ? 1 : 0)
        color: PocketSkin.moveHint
        Accessible.ignored: true
    }
    component Title: Words { size: path.large ? 20 : Theme.bodyText; strong: true; color: PocketSkin.text }

    Tip { text: [path.names.join(", "), edges.Accessible.name].join("\n") }
}
