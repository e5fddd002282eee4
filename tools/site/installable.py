"""The web manifest and icons with which a browser installs the game as an app."""

import io
import json
from pathlib import PurePosixPath

from game.view.palette import NIGHT
from tools.commands import ROOT
from tools.site.output import Output
from tools.site.page import TITLE

LOGO = ROOT / "assets/art/ui/logo.svg"
ICON_SIDES = (192, 512)
_LOGO_SHARE = 0.66  # Android may crop an icon to a circle.


def publish_app(output: Output) -> str:
    """Returns the manifest's URL."""
    icons = [
        {
            "src": PurePosixPath(output.add(f"app/icon-{side}.png", _icon(side))["url"]).name,
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for side in ICON_SIDES
    ]
    night = f"#{bytes(NIGHT).hex()}"
    # With no `id`, each copy of the game on an origin is an app of its own.
    manifest = {
        "name": TITLE,
        "start_url": "../../",
        "scope": "../../",
        "display": "standalone",
        "background_color": night,
        "theme_color": night,
        "icons": icons,
    }
    return output.add("app/manifest.webmanifest", json.dumps(manifest).encode())["url"]


def _icon(side: int) -> bytes:
    import pygame  # A quick build has no icons, and need not wait for it.

    icon, png = pygame.Surface((side, side)), io.BytesIO()
    icon.fill(NIGHT)
    logo = pygame.image.load_sized_svg(LOGO, [round(side * _LOGO_SHARE)] * 2)
    icon.blit(logo, logo.get_rect(center=icon.get_rect().center))
    pygame.image.save(icon, png, "png")
    return png.getvalue()
