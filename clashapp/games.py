"""The games of the arcade. An id names the game's packages, QML folder and save file."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Game:
    id: str
    title: str
    blurb: str
    accent: str


GAMES = {
    game.id: game
    for game in (
        Game(
            "card",
            "Card Clash",
            "Duel an endless line of mages. Open packs, forge gear and hatch pets.",
            "#5eead4",
        ),
        Game(
            "ladder",
            "Arcane Ladder",
            "Climb five card battles, grow your deck and claim the crown.",
            "#ffcf5c",
        ),
        Game(
            "pocket",
            "Pocket Clash",
            "Pick three creatures, then beat a rival or a friend’s QR challenge.",
            "#7fd4ff",
        ),
        Game(
            "shadow",
            "Shadow Clash",
            "One neon duel. Strike, guard and jump your way past Vexa.",
            "#ff6ba5",
        ),
        Game(
            "street",
            "Street Clash",
            "Sixty seconds, three fighters, and a special move each.",
            "#ff9466",
        ),
    )
}

LINK_SCHEME = "clash-arcade"
LINK_GAME = "pocket"


def is_link(text: str) -> bool:
    return f"{LINK_SCHEME}:" in text.lower()
