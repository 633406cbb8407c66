"""What the bundle's Info.plist holds beyond the names and the icon that PyInstaller writes."""

from clashapp import __version__
from clashapp.rules.links import SCHEME

# The wheels' names say 14.0, but the Qt libraries in them are built for this.
MINIMUM_MACOS = "14.4"


def info_plist() -> dict[str, object]:
    link = {
        "CFBundleURLName": "org.clasharcade.app.challenge",
        "CFBundleTypeRole": "Viewer",
        "CFBundleURLSchemes": [SCHEME],
    }
    return {
        "CFBundleShortVersionString": __version__,
        "CFBundleVersion": __version__,
        "CFBundleURLTypes": [link],
        "LSApplicationCategoryType": "public.app-category.games",
        "LSMinimumSystemVersion": MINIMUM_MACOS,
        "NSCameraUsageDescription": "The camera reads a friend’s challenge QR code.",
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": "Online versus reaches a friend on your network.",
        "NSPrincipalClass": "NSApplication",
    }
