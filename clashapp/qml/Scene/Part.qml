import QtQuick
import QtQuick3D
import Clash.Meshes

// One joint of a figure. It turns about the hinge that its mesh names, and carries its children.
Model {
    id: part

    // As in "card/goblin".
    required property string figure
    required property Material material
    property string joint: "body"
    property vector3d offset

    visible: shape.found
    pivot: shape.pivot
    position: shape.pivot.plus(offset)
    materials: material
    geometry: PartGeometry {
        id: shape

        path: `${part.figure}/${part.joint}`
    }
}
