"""The script that Android starts."""

import sys

# pyside6-android-deploy finds Qt's modules by Python's imports alone.
from PySide6 import QtMultimedia, QtQuick3D, QtQuickControls2, QtSvg  # noqa: F401

from clashapp.cli import main

sys.exit(main())
