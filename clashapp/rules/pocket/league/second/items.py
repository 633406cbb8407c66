"""The items, of which each creature can hold one."""

from dataclasses import replace
from typing import Any

from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.league import hooks
from clashapp.rules.pocket.league.hooks import is_move, once, when
from clashapp.rules.pocket.league.kinds import BURN
from clashapp.rules.pocket.league.rows import Effect, Moment, Quirk


def _item(rating: float, *row: Any, **more: Any) -> Effect:
    return replace(Effect(*row, **more), rating=rating)


# fmt: off
ITEMS = (
    _item(16, "lucky_knot", phrase("Lucky Knot"),
          phrase("Once in a battle, it survives a knock-out with 1 HP."), quirks=(Quirk.ENDURES,)),
    _item(19, "sun_berry", phrase("Sun Berry"),
          phrase("Once in a battle, a hit that leaves it at half HP or less restores {amount}%."),
          {Moment.IS_HIT: when(hooks.is_hurt, once(hooks.mend))}, 22),
    _item(13, "windup_key", phrase("Wind-up Key"),
          phrase("Its Burst recharges a round sooner, and deals {amount}% more."),
          {Moment.DEALS: when(is_move("burst"))}, 40, (Quirk.QUICK_BURST,)),
    _item(24, "swift_feather", phrase("Swift Feather"), phrase("Its attacks come first."),
          quirks=(Quirk.FIRST,)),
    _item(14, "prism", phrase("Prism"),
          phrase("Its attacks are never weak, and deal {amount}% more."),
          {Moment.DEALS: hooks.amount}, 10, (Quirk.NEVER_WEAK,)),
    _item(11, "parasol", phrase("Parasol"), phrase("No attack is strong against it."),
          quirks=(Quirk.HAS_NO_WEAKNESS,)),
    _item(20, "thorn_collar", phrase("Thorn Collar"),
          phrase("When it uses Guard, the rival loses {amount}% HP."),
          {Moment.GUARDS: hooks.graze_rival}, 7),
    _item(20, "tea_flask", phrase("Tea Flask"), phrase("When it Heals, it also guards."),
          {Moment.HEALS: hooks.brace}),
    _item(13, "baton", phrase("Baton"), phrase("It guards in the round in which it switches in."),
          {Moment.ENTERS: hooks.brace}),
    _item(11, "encore_bell", phrase("Encore Bell"),
          phrase("A knock-out or a Heal gives it back its signature move."),
          {Moment.KNOCKS_OUT: hooks.inspire, Moment.HEALS: hooks.inspire}),
    _item(14, "war_paint", phrase("War Paint"),
          phrase("It deals {amount}% more, but cannot Guard."),
          {Moment.DEALS: hooks.amount}, 30, (Quirk.CANNOT_GUARD,)),
    _item(20, "leech_tooth", phrase("Leech Tooth"),
          phrase("It regains {amount}% of the damage that it deals."),
          {Moment.HITS: hooks.drain}, 15),
    _item(16, "hot_coal", phrase("Hot Coal"), phrase("Its Burst leaves a burn."),
          {Moment.HITS: when(is_move("burst"), hooks.inflict)}, inflicts=BURN),
    _item(16, "mint_leaf", phrase("Mint Leaf"),
          phrase("It is immune to ailments, and regains {amount}% HP each round."),
          {Moment.ROUND_ENDS: hooks.mend}, 2, (Quirk.IMMUNE,)),
    _item(13, "pillow", phrase("Pillow"), phrase("Regains {amount}% HP each round on the bench."),
          {Moment.WAITS: hooks.mend_on_bench}, 6),
    _item(22, "firecracker", phrase("Firecracker"),
          phrase("Whoever knocks it out loses {amount}% HP."),
          {Moment.IS_KNOCKED_OUT: hooks.graze_rival}, 30),
    _item(13, "notebook", phrase("Notebook"),
          phrase("Its learned moves recharge a round sooner, and deal {amount}% more."),
          {Moment.DEALS: when(hooks.is_learned)}, 30, (Quirk.QUICK_MOVES,)),
    _item(18, "eggshell", phrase("Eggshell"),
          phrase("The first hit on it in a battle deals {amount}% less."),
          {Moment.TAKES: hooks.unspent, Moment.IS_HIT: once(hooks.amount)}, 70),
    _item(14, "drum", phrase("Drum"),
          phrase("After each Strike, it deals {amount}% more until it leaves."),
          {Moment.HITS: when(is_move("strike"), hooks.boost)}, 30),
    _item(14, "chisel", phrase("Chisel"), phrase("It ignores a guard, and deals {amount}% more."),
          {Moment.DEALS: hooks.amount}, 12, (Quirk.PIERCES,)),
)
# fmt: on
