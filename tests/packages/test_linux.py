import subprocess
from importlib import import_module
from xml.etree import ElementTree

import pytest

from clashapp import __version__
from tests.packages.conftest import PACKAGING


@pytest.mark.parametrize("repository", ["", "someone/clash-arcade"])
def test_the_appstream_file_is_valid_and_current(script, monkeypatch, tmp_path, repository):
    script("linux")
    monkeypatch.setenv("GITHUB_REPOSITORY", repository)
    (file := tmp_path / "org.clasharcade.app.metainfo.xml").write_bytes(
        import_module("metainfo").metainfo()
    )
    report = subprocess.run(["appstreamcli", "validate", "--no-net", file], capture_output=True)
    assert report.returncode == 0, report.stdout
    component = ElementTree.parse(file)
    assert component.find("releases/release").get("version") == __version__
    pictures = [image.text.partition(f"/v{__version__}/")[2] for image in component.iter("image")]
    assert bool(pictures) == bool(repository)
    assert all((PACKAGING.parent / picture).is_file() for picture in pictures)
