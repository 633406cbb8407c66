"""Loads one compiled mesh for a QML `Model`."""

from operator import attrgetter

from PySide6.QtCore import Property, QObject, QResource, Signal
from PySide6.QtGui import QVector3D
from PySide6.QtQml import QmlElement
from PySide6.QtQuick3D import QQuick3DGeometry

from clashapp.services.meshes.mesh import HEADER, VERTEX

QML_IMPORT_NAME = "Clash.Meshes"
QML_IMPORT_MAJOR_VERSION = 1

Semantic = QQuick3DGeometry.Attribute.Semantic
Component = QQuick3DGeometry.Attribute.ComponentType
LAYOUT = (
    (Semantic.PositionSemantic, 0, Component.F32Type),
    (Semantic.NormalSemantic, 12, Component.F32Type),
    (Semantic.ColorSemantic, 24, Component.F32Type),
    (Semantic.TexCoord0Semantic, 40, Component.F32Type),
    (Semantic.IndexSemantic, 0, Component.U32Type),
)


@QmlElement
class PartGeometry(QQuick3DGeometry):
    """`path` is game/figure/joint. A figure need not have every joint, which `found` tells."""

    loaded = Signal()

    path = Property(str, attrgetter("_path"), lambda self, path: self._load(path), notify=loaded)
    found = Property(bool, attrgetter("_found"), notify=loaded)
    pivot = Property(QVector3D, attrgetter("_pivot"), notify=loaded)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__()
        self.setParent(parent)
        self._path, self._found, self._pivot = "", False, QVector3D()

    def _load(self, path: str) -> None:
        data = bytes(QResource(f":/meshes/{path}").uncompressedData().data())
        self._path, self._found, self._pivot = path, bool(data), QVector3D()
        self.clear()
        if data:
            count, *corners = HEADER.unpack_from(data)
            indexes = HEADER.size + count * VERTEX.size
            self._pivot = QVector3D(*corners[:3])
            self.setBounds(QVector3D(*corners[3:6]), QVector3D(*corners[6:]))
            self.setStride(VERTEX.size)
            self.setVertexData(data[HEADER.size : indexes])
            self.setIndexData(data[indexes:])
            for attribute in LAYOUT:
                self.addAttribute(*attribute)
        self.update()
        self.loaded.emit()
