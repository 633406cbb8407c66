import subprocess
import sys
from pathlib import Path

TESTS = """
from PySide6.QtCore import QCoreApplication, qInfo, qWarning
from PySide6.QtQml import QQmlEngine, QQmlComponent

def test_broken_binding():
    app = QCoreApplication([])
    component = QQmlComponent(engine := QQmlEngine())
    component.setData(b"import QtQml; QtObject { objectName: missing }", "")
    assert component.create()

def test_harmless():
    qInfo("all is well")
    qWarning("Unable to start thread for doMVPs!")
"""


def test_a_qml_warning_fails_a_test_and_a_harmless_one_does_not(tmp_path):
    (tests := tmp_path / "test_sample.py").write_text(TESTS)
    command = [sys.executable, "-m", "pytest", "-c", "pyproject.toml", "-p", "no:cacheprovider"]
    root = Path(__file__).parents[1]
    said = subprocess.run([*command, tests], cwd=root, capture_output=True, text=True).stdout
    assert "ReferenceError: missing is not defined" in said
    assert "1 failed, 1 passed" in said
