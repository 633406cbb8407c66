"""Tries a command on a copy of the game, so that a button's promise is always the rules' own."""

from typing import TypedDict

from clashapp.controllers.card import wording
from clashapp.rules.card import shop
from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.forecast import clone
from clashapp.rules.card.game import Game
from clashapp.rules.card.items import ITEMS
from clashapp.rules.card.packs import PACKS
from clashapp.rules.checks import Refused
from clashapp.text import tr

TO = "\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}"


class Change(TypedDict):
    text: str
    # 1 for the better, -1 for the worse, and 0 for neither.
    trend: int


class Action(TypedDict):
    command: str
    label: str
    allowed: bool
    # Why it cannot be done, or when its changes come.
    hint: str
    changes: list[Change]


class Preview:
    def __init__(self, game: Game) -> None:
        self._game = game

    def action(self, command: shop.Command, subject: str, label: str) -> Action:
        action = Action(command=command.__name__, label=label, allowed=True, hint="", changes=[])
        after = clone(self._game)
        try:
            command(after, subject)
        except Refused as refusal:
            return action | {"allowed": False, "hint": wording.refusal(refusal)}
        if command is shop.buy_pack:  # The copy's generator must not give the contents away.
            gold = self._game.hero.gold
            action["changes"] = _changes(
                tr("Gold"), gold, gold - PACKS[subject].price, judged=False
            )
        elif command is shop.buy_gear:
            action["changes"] = self.wearing(subject)
        else:
            action["changes"] = _differences(self._game, after, subject)
        return action

    def wearing(self, item_id: str) -> list[Change]:
        """What would change if an item, owned or not, took its slot."""
        after = clone(self._game)
        hero = after.hero
        hero.items.setdefault(item_id, 1)
        slot = ITEMS[item_id].slot
        hero.equipped = [*(worn for worn in hero.equipped if ITEMS[worn].slot != slot), item_id]
        return _differences(self._game, after, "")


def _changes(name: str, old: int, new: int, judged: bool = True, stat: str = "") -> list[Change]:
    before, after = (wording.stat_figure(stat, amount) for amount in (old, new))
    trend = judged * (1 if new > old else -1)
    return [Change(text=f"{name} {before}{TO}{after}", trend=trend)] if old != new else []


def _differences(before: Game, after: Game, subject: str) -> list[Change]:
    old, new = before.hero, after.hero
    if subject in CARDS:
        return [
            *_changes(tr("Level"), old.card_level(subject), new.card_level(subject)),
            *_changes(tr("Copies"), old.copies(subject), new.copies(subject), judged=False),
            *_changes(tr("Deck"), len(old.deck), len(new.deck), judged=False),
        ]
    changes = _changes(tr("Level"), old.items.get(subject, 0), new.items.get(subject, 0))
    for stat, was, now in zip(before.stats()._fields, before.stats(), after.stats(), strict=True):
        changes += _changes(wording.stat_name(stat), was, now, stat=stat)
    return changes + _changes(tr("Power"), old.power(), new.power())
