import re

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from clashapp.services.art import PartProvider
from clashapp.services.qml_engine import load_resources
from tests.test_qml_source import QML


def ink(image):
    mask = image.convertToFormat(QImage.Format.Format_Alpha8)
    return sum(mask.constBits().tobytes())


def test_cutting_a_part_to_its_box_loses_none_of_it(qapp):
    load_resources()
    provider, sizes = PartProvider(), []
    for file in (QML / "ladder").rglob("art/*.svg"):
        for part in re.findall(r'<g id="(\w+)"', file.read_text("utf-8")):
            address = f"{file.relative_to(QML).with_suffix('').as_posix()}/{part}"
            whole, cut = (
                provider.requestImage(address + end, QSize(), QSize(128, 128))
                for end in ("", "/cut")
            )
            assert ink(cut) == ink(whole), address
            sizes.append(cut.width() * cut.height() / 128**2)
    assert sum(sizes) < len(sizes) / 2
