import QtQuick
import QtQuick3D
import Clash.Meshes

// One joint of a figure, if the figure has it. It turns about its hinge, and carries its children.
Model {
    // As in "card/goblin".
    required property string figure
    required property Material material
    property string joint: "body"
    property vector3d offset
    readonly property var shape: {
        const hinge = Joints.hinge(figure, joint);
        return hinge ? {file: `qrc:/meshes/${figure}/${joint}.mesh`, hinge: Qt.vector3d(hinge[0], hinge[1], hinge[2])} : null;
    }

    visible: shape !== null
    source: shape?.file ?? ""
    pivot: shape?.hinge ?? Qt.vector3d(0, 0, 0)
    position: pivot.plus(offset)
    materials: material
}
