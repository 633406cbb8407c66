"""The AppStream file as a package carries it."""

import os
from pathlib import Path
from xml.etree import ElementTree

from clashapp import __version__

SOURCE = Path(__file__).with_name("org.clasharcade.app.metainfo.xml")


def metainfo() -> bytes:
    """Screenshots must be on the web, so only a build that knows its repository can list them."""
    component, repository = ElementTree.parse(SOURCE).getroot(), os.environ.get("GITHUB_REPOSITORY")
    for image in component.iter("image"):
        image.text = f"https://raw.githubusercontent.com/{repository}/v{__version__}/{image.text}"
    if repository:
        homepage = ElementTree.SubElement(component, "url", type="homepage")
        homepage.text = f"https://github.com/{repository}"
    else:
        component.remove(*component.findall("screenshots"))
    document: bytes = ElementTree.tostring(component, "utf-8", xml_declaration=True)
    return document
