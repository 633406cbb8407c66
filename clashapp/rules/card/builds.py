"""The decks that Card Clash's computer players aim for, and the boons that suit each."""

from dataclasses import dataclass

from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.game import Game


@dataclass(frozen=True, slots=True)
class Build:
    # Each place of the deck takes the first of its cards that is owned, affordable and still free.
    places: tuple[str, ...]
    boons_best_first: str

    def deck(self, game: Game) -> list[str]:
        hero, energy = game.hero, game.hero.stats().energy
        deck: list[str] = []
        for place in self.places:
            for card in [*place.split(), *FILLERS]:
                if hero.copies(card) > deck.count(card) and CARDS[card].cost <= energy:
                    deck.append(card)
                    break
        return deck

    def progress(self, game: Game) -> int:
        """How far the hero has come with this build: the summed levels of its best cards."""
        firsts = (place.split()[0] for place in self.places)
        return sum(game.hero.card_level(card) for card in firsts if game.hero.copies(card))


FILLERS = ("strike", "guard", "mend")
_HIT = "spark fireball strike"
_LATER = (
    "wellspring momentum whetstone ambush iron_skin leech troll_blood headsman thorns stonewall"
)

BUILDS = {
    "burn": Build(
        (
            *("wildfire fireball", "phoenix_nova kindle", f"kindle {_HIT}", f"flashfire {_HIT}"),
            *("combust meteor", "ember_ward guard", "ember_ward guard"),
        ),
        f"bellows heat_haze contagion {_LATER}",
    ),
    "frost": Build(
        (
            *("absolute_zero frost_hex", f"frost_hex {_HIT}", f"ice_lance {_HIT}"),
            *(
                f"shield_bash {_HIT}",
                f"shatter {_HIT}",
                "glacier rime_wall guard",
                "rime_wall guard",
            ),
        ),
        f"deep_winter frostbite contagion {_LATER}",
    ),
    "doom": Build(
        (
            *("death_knell omen", f"void_king omen {_HIT}", f"omen {_HIT}", f"soul_siphon {_HIT}"),
            *(f"reaper {_HIT}", "night_veil guard", "night_veil guard"),
        ),
        f"dark_star dread contagion {_LATER}",
    ),
}
STARTER = Build((*["strike"] * 4, "guard", "guard"), _LATER.replace(" momentum", ""))
