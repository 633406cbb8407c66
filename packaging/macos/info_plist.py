"""What the bundle's Info.plist holds beyond the names and the icon that PyInstaller writes."""

from clashapp import __version__
from clashapp.rules.links import SCHEME
from clashapp.services.online.nearby import MATCH, TRANSFER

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
        "NSBonjourServices": [kind.removesuffix(".local.") for kind in (MATCH, TRANSFER)],
        "NSCameraUsageDescription": "The camera reads a friend’s or your other device’s QR code.",
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": "The app finds a friend, or your other device, nearby.",
        "NSPrincipalClass": "NSApplication",
    }
