import QtQuick
import Kit

Circle {
    id: orb

    required property real energy

    objectName: "energy"
    border.color: energy ? Theme.skin.text : Theme.skin.muted
    border.width: 2
    gradient: Gradient {
        GradientStop { position: 0; color: orb.energy ? TowerSkin.energyTop : TowerSkin.relicTop }
        GradientStop { position: 1; color: orb.energy ? TowerSkin.energyBottom : TowerSkin.relicBottom }
    }
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("Energy %1").arg(Theme.figure(energy))
    onEnergyChanged: pulse.restart()

    Glow { z: -1; anchors.centerIn: parent; width: orb.width * 1.8; visible: orb.energy > 0; color: TowerSkin.torch }
    InnerLabel {
        anchors.centerIn: parent
        text: Theme.figure(orb.energy)
        size: orb.width * 0.52
        strong: true
        color: orb.energy ? Theme.ink : Theme.skin.text
    }
    Circle {
        x: orb.width - width * 0.8
        y: orb.height - height
        width: orb.width * 0.42
        color: Theme.ink

        Emoji { anchors.centerIn: parent; text: "⚡"; size: Math.round(parent.width * 0.64) }
    }
    KeepClear {}
    Tip { term: "energy" }

    Bump on scale { id: pulse; from: 1.2 }
}
