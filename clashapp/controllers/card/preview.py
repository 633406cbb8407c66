"""Tries a command on a copy of the game, so that a button's promise is always the rules' own."""

import pickle
from typing import TypedDict

from clashapp.rules.card import shop, stats
from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.game import Game
from clashapp.rules.card.items import ITEMS
from clashapp.rules.card.packs import PACKS
from clashapp.rules.checks import Refused

TO = "\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}"


class Action(TypedDict):
    command: str
    label: str
    allowed: bool
    # What will change, or why it cannot be done.
    hint: str


class Preview:
    def __init__(self, game: Game) -> None:
        self._game = game
        # Several times faster than deepcopy, and a menu needs dozens of copies.
        self._frozen = pickle.dumps(game)

    def action(self, command: shop.Command, subject: str, label: str) -> Action:
        after: Game = pickle.loads(self._frozen)
        try:
            command(after, subject)
        except Refused as refusal:
            return Action(command=command.__name__, label=label, allowed=False, hint=str(refusal))
        hint = self._change(command, subject, after)
        return Action(command=command.__name__, label=label, allowed=True, hint=hint)

    def _change(self, command: shop.Command, subject: str, after: Game) -> str:
        if command is shop.buy_pack:  # The copy's luck must not give the contents away.
            gold = self._game.hero.gold
            return f"Gold {gold:,}{TO}{gold - PACKS[subject].price:,}"
        lead = ""
        if command is shop.buy_gear and subject not in after.hero.equipped:
            after.hero.equipped.remove(after.hero.in_slot(ITEMS[subject].slot))
            after.hero.equipped.append(subject)
            lead = "Once equipped: "
        old, new = _figures(self._game, subject), _figures(after, subject)
        return lead + ", ".join(f"{k} {old[k]}{TO}{new[k]}" for k in old if old[k] != new[k])


def _figures(game: Game, subject: str) -> dict[str, str]:
    hero = game.hero
    if subject in CARDS:
        card = hero.card(subject, hero.stats())
        values = {"Damage": card.damage, "Block": card.block, "Heal": card.heal, "Gold": card.gold}
        values |= {"Copies": hero.copies(subject), "Deck": len(hero.deck)}
        return {name: f"{value:,}" for name, value in values.items()}
    named = zip(stats.NAMES, hero.stats(), strict=True)
    figures = {name[0].upper() + name[1:]: f"{value}{unit}" for (name, unit), value in named}
    figures["Power"] = str(hero.power())
    if level := hero.items.get(subject):
        figures["Level"] = str(level)
    return figures
