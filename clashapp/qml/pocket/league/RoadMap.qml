pragma ComponentBehavior: Bound

import QtQuick
import Clash.Models
import Kit

// The trainers in the order of the run. Those beaten have become badges, and the next stands out.
Item {
    id: map

    required property Rows road
    required property int badges
    readonly property real pitch: width / road.count
    readonly property real stop: Math.min(height * 0.8, pitch * 0.8)

    objectName: "road"
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("The road to the Champion")

    Rectangle {
        anchors.centerIn: parent
        width: map.width - map.pitch
        height: 8
        color: Theme.skin.panel

        Rectangle { y: 2; width: parent.width; height: 4; color: LeagueSkin.roadAhead }
        Rectangle { y: 2; width: Math.min(parent.width, Math.max(0, map.badges) * map.pitch); height: 4; color: Theme.gold }
    }
    Repeater {
        model: map.road

        Item {
            id: place

            required property int index
            required property string leader
            required property string name
            readonly property bool beaten: index < map.badges
            readonly property bool next: index === map.badges

            x: index * map.pitch
            width: map.pitch
            height: map.height
            Accessible.role: Accessible.StaticText
            Accessible.name: (beaten ? qsTr("%1, beaten") : next ? qsTr("%1, next") : qsTr("%1, ahead"))
                .arg(name || qsTr("An unknown trainer"))

            Loader {
                anchors.centerIn: parent
                width: Math.round(map.stop * (place.next || place.beaten ? 1.25 : place.leader ? 1 : 0.75))
                height: width
                sourceComponent: place.beaten && place.leader ? badge : place.leader ? portrait : unknown
            }
            Component {
                id: badge

                SvgImage { source: place.leader ? `art/badges/${place.leader}.svg` : "" }
            }
            Component {
                id: portrait

                LeaderPortrait {
                    leader: place.leader
                    round: true
                    border.width: place.next ? 3 : 2
                    border.color: place.next ? Theme.focus : Theme.skin.dialog
                }
            }
            Component {
                id: unknown

                Circle {
                    color: Theme.skin.dialog
                    border.width: place.next ? 3 : 1
                    border.color: place.next ? Theme.focus : LeagueSkin.roadAhead

                    Emoji { anchors.centerIn: parent; text: place.index === map.road.count - 1 ? "👑" : "❔"; size: parent.width * 0.5 }
                }
            }
        }
    }
}
