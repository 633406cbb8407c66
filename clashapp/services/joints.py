"""Tells QML what a figure has: a mesh's hinges and shadows, and where a drawing's parts lie."""

import json
from functools import cache
from typing import Any

from PySide6.QtCore import QObject, QRectF, QResource, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

from clashapp.services import art

QML_IMPORT_NAME = "Clash.Meshes"
QML_IMPORT_MAJOR_VERSION = 1


@cache
def _listed(figure: str, file: str) -> Any:
    return json.loads(
        QResource(f":/meshes/{figure}/{file}").uncompressedData().toStdString() or "{}"
    )


@QmlElement
@QmlSingleton
class Joints(QObject):
    @Slot(str, str, result="QVariant")
    def hinge(self, figure: str, joint: str) -> Any:
        return _listed(figure, "hinges.json").get(joint)

    @Slot(str, result=list)
    def shadows(self, figure: str) -> list[list[float]]:
        return list(_listed(figure, "shadows.json"))

    @Slot(str, str, result=QRectF)
    def box(self, drawing: str, part: str) -> QRectF:
        return art.box_of(drawing, part)
