"""A way through every screen, as the buttons and patches that lead from one to the next."""

import re

from tests.rules.ladder.tower.climbs import group
from tests.ui.invariants import is_open
from tests.ui.player import PATIENCE_MS

CARD_PAGES = ("Gear", "Deck", "Skills", "Shop", "Collection", "Enemies")
LEAGUE_SQUAD = ("duskimp", 0), ("mosshorn", 9), ("glimmerboo", 9)
TOWER_WARES = [
    {"kind": kind, "id": key, "price": 50}
    for kind, key in (("card", "glare"), ("relic", "quilt"), ("potion", "owl_tea"), ("remove", ""))
]
TOURS = {
    None: [
        *("Settings", "Open log", "Close", "Keys", "Street", "Street for two", "Progress"),
        *("Send to another device", "Show a code", "Cancel", "Find nearby", "Cancel", "Close"),
        "Close",
        *("How to play", "Card", "Ladder", "Pocket", "Shadow", "Close", "History"),
        *(
            "Street",
            "Close",
            "Friend’s run",
            "Paste",
            "Close",
            "Achievements",
            "Close",
            "Compendium",
        ),
    ],
    "card": [
        {"gold": 9999, "enemy": {"burn": 1, "chill": 2, "doom": 3}, "round": 10, "turn": 9},
        {"items": {"oak_wand": 1, "coin_fox": 1}, "equipped": ["coin_fox"], "storage": {"loot": 2}},
        {"boons_due": 1, "boons": ["thorns"], "best_round": 30, "enemy_block": 5},
        *("Gear", "Deck", "Skills", "Collection", "Enemies", "Shop", "Buy · 180g", "Skip"),
        *("Collect", "Close", "Piles", "Close", "Leaderboard", "Join a server", "Close"),
        {"enemy": {"hp": 1}, "round": 10},
        *("End Turn", "Fight on", {"hp": 0}, "Summary", "Share"),
    ],
    "ladder": [
        {"level": 10, "upgrades": ["damage", "venom"], "hand": ["hex", "fury", "venom", "focus"]},
        *("Higher ladders", "Close", "Daily Ladder", "Close", "New Run", "Keep it"),
        {"enemy": {"hp": 0}, "offers": ["barrier", "damage", "max_hp"]},
        {"battle": 4, "offers": [], "enemy": {"hp": 9}},
        *("Daily Ladder", "Climb today's ladder", "Menu", "Saved runs", "Give up", "Keep it"),
        "Resume",
        *({"battle": 5, "enemy": {"hp": 0}}, "Summary"),
    ],
    "tower": [
        *("This week", "Close", "Deck", "Close", "Choose your hero", "Close"),
        {"floor": 9, "hand": ["hex", "pact+"], "potions": ["owl_tea"]} | group("imp", "inkling"),
        *("Piles", "Close", "Potions", "Close"),
        {"enemies": [{"id": "imp", "hp": 0}], "enemy": {"hp": 0}, "relics": ["anchor"]}
        | {"relic_offers": ["gold_mask", "scorpion"]},
        {"relic_offers": [], "offers": ["barrier+", "miasma", "finale"]},
        {"offers": [], "dilemma": "bridge"},
        {"dilemma": "", "trading": True, "wares": TOWER_WARES},
        "Close",
        {"trading": False, "wares": [], "resting": True},
        *("Upgrade", "Strike", "Close"),
        {"hp": 0},
    ],
    "pocket": [
        *("Start solo run", "New Run", "Keep fighting", "Challenge QR", "Close"),
        *({"winner": "player"}, "Summary"),
    ],
    "league": [
        *("Hall of Fame", "Back", "Daily League", "Close", "Enter the League", "Battle!"),
        {"player_team": [{"id": key, "hp": hp} for key, hp in LEAGUE_SQUAD]},
        *({"winner": "player"}, "Continue"),
        *({"stop": stop, "offers": []} for stop in ("event", "healer", "trader", "camp")),
        *(
            {"offers": [{"gifts": [{"kind": "train", "amount": 3}]}]},
            "Train",
            "Close",
            "Move on",
            "Back",
        ),
        *({"stage": 8, "phase": "battle"}, {"winner": "player"}),
    ],
    "shadow": [{"winner": "player"}],
    "street": ["2 players", "CPU", "Best of 3", "Start Fight", {"winner": "player"}, "Summary"],
    "tournament": ["2 players", "CPU", "Start Fight", {"winner": "enemy"}],
    "arcade": [
        *("Start Arcade", "Fight!", {"winner": "player"}, "Next fight", "Fight!"),
        *({"winner": "enemy"}, "Not now", "Give up", "Keep going"),
    ],
    "training": ["Start the lessons", "Tools", "Lessons", "Trials", "Dummy", "Move list", "Close"],
    "bracket": ["Draw the bracket", "Give up", "Keep going"],
    "netplay": [
        *("Paste link", "Room code", "Join", "Close", "Details", "Close", "Find", "Cancel"),
        *("Host nearby", "Details", "Close", "Leave the room"),
        *("Invite a friend elsewhere", "Copy link", "Leave the room"),
    ],
}


def tour(player, steps, pattern=re.escape):
    """Yields at each stop. `pattern` makes what finds a button from its English text."""
    yield "the first screen"
    for step in steps:
        if isinstance(step, dict):
            player.patch(**step)
        else:
            player.click(player.live_button(pattern(step)))
        player.wait(lambda: all(map(is_open, player.all("dialogPanel"))))
        if step in CARD_PAGES and hasattr(player.game, "menu"):
            player.wait(lambda: not player.game.menu._timeline.running)
        player.wait_frames()
        yield step


def check_every_screen(player, qtbot, game, faults_of, pattern=re.escape, patience=PATIENCE_MS):
    def holds():
        assert not player.dialog or player.dialog.scale() == 1
        assert not (faults := faults_of(player, player.dialog)), faults

    player.set_speed("instant")
    # At instant speed, a pack has nothing to skip.
    for _ in tour(player, [step for step in TOURS[game] if step != "Skip"], pattern):
        # Cards are dealt from beyond the screen's edge.
        qtbot.waitUntil(holds, timeout=patience)
