"""The moves that any creature can learn. One with a type hits as that type, whoever uses it."""

from dataclasses import replace
from typing import Any

from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.league import hooks
from clashapp.rules.pocket.league.hooks import when
from clashapp.rules.pocket.league.kinds import BURN
from clashapp.rules.pocket.league.rows import Ailment, Moment, Quirk, Technique
from clashapp.rules.pocket.species import BLOOM, FLARE, MIST, VOID, Type

_HITS, _DEALS, _AFTER = Moment.HITS, Moment.DEALS, Moment.HAS_MOVED


def _move(
    rating: float, kind: Type | None, power: int, recharge: int, *row: Any, **more: Any
) -> Technique:
    return replace(
        Technique(*row, **more), rating=rating, type=kind, power=power, recharge=recharge
    )


# fmt: off
POISON = Ailment("poison", phrase("Poisoned"), "☠️",
                 phrase("Poison costs {harm}% of full HP a round, for {rounds} rounds."),
                 phrase("{creature} is poisoned."), "poison", rounds=7, harm=5)
CHILL = Ailment("chill", phrase("Chilled"), "❄️",
                phrase("A chilled creature attacks last and deals {weakness}% less, "
                       "for {rounds} rounds."),
                phrase("{creature} is chilled."), "frost", rounds=3, weakness=25, slows=True)
CURSE = Ailment("curse", phrase("Cursed"), "🕯️",
                phrase("A cursed creature takes {frailty}% more, for {rounds} rounds."),
                phrase("{creature} is cursed."), "doom", rounds=4, frailty=30)

# Each row begins with a rating, a type, a power, and the rounds in which it recharges.
TECHNIQUES = (
    _move(14, FLARE, 130, 2, "flame_dash", phrase("Flame Dash"),
          phrase("Hits before any other attack."), quirks=(Quirk.FIRST,)),
    _move(13, FLARE, 140, 4, "scorch", phrase("Scorch"), phrase("Hits, and leaves a burn."),
          {_HITS: hooks.inflict}, inflicts=BURN),
    _move(14, FLARE, 245, 3, "meteor_dive", phrase("Meteor Dive"),
          phrase("Hits very hard, and costs it {amount}% of the damage."),
          {_HITS: hooks.recoil}, 30),
    _move(17, FLARE, 130, 2, "last_spark", phrase("Last Spark"),
          phrase("Deals {amount}% more at half HP or less."), {_DEALS: when(hooks.is_hurt)}, 90),
    _move(13, FLARE, 105, 4, "stoke", phrase("Stoke"),
          phrase("Hits, and deals {amount}% more until it leaves."), {_HITS: hooks.boost}, 35),

    _move(17, BLOOM, 140, 3, "leech_vine", phrase("Leech Vine"),
          phrase("Hits, and regains {amount}% of the damage."), {_HITS: hooks.drain}, 50),
    _move(15, BLOOM, 150, 3, "seed_volley", phrase("Seed Volley"),
          phrase("Hits, and takes {amount}% HP from the bench."), {_HITS: hooks.graze_bench}, 7),
    _move(15, BLOOM, 110, 2, "brambles", phrase("Brambles"),
          phrase("Hits, and from then on each rival that comes in loses {amount}% HP."),
          {_HITS: hooks.snare}, 12),
    _move(14, BLOOM, 150, 3, "venom_sting", phrase("Venom Sting"),
          phrase("Hits, and poisons the rival."), {_HITS: hooks.inflict}, inflicts=POISON),
    _move(14, BLOOM, 0, 5, "sunbath", phrase("Sunbath"), phrase("Restores {amount}% of its HP."),
          {_AFTER: hooks.mend}, 35),

    _move(14, MIST, 135, 3, "cold_snap", phrase("Cold Snap"),
          phrase("Hits, and chills the rival."), {_HITS: hooks.inflict}, inflicts=CHILL),
    _move(13, MIST, 170, 2, "riptide", phrase("Riptide"),
          phrase("Hits last, and drags the rival’s next creature in."), {_AFTER: hooks.drag},
          quirks=(Quirk.LAST,)),
    _move(13, MIST, 160, 2, "mist_step", phrase("Mist Step"),
          phrase("Hits, and switches to your next creature."), {_AFTER: hooks.withdraw}),
    _move(16, MIST, 50, 5, "bubble_wall", phrase("Bubble Wall"),
          phrase("Hits first, and halves the next two hits on it."), {_HITS: hooks.shield},
          quirks=(Quirk.FIRST,)),
    _move(14, MIST, 210, 3, "breaker", phrase("Breaker"),
          phrase("Hits hard, but after any other attack."), quirks=(Quirk.LAST,)),

    _move(13, VOID, 180, 2, "night_fang", phrase("Night Fang"),
          phrase("Hits, and ignores a guard."), quirks=(Quirk.PIERCES,)),
    _move(12, VOID, 170, 2, "bad_dream", phrase("Bad Dream"),
          phrase("Deals {amount}% more to a rival with an ailment."),
          {_DEALS: when(hooks.rival_ails)}, 80),
    _move(12, VOID, 170, 3, "jinx", phrase("Jinx"), phrase("Hits, and curses the rival."),
          {_HITS: hooks.inflict}, inflicts=CURSE),
    _move(16, VOID, 135, 2, "last_toll", phrase("Last Toll"),
          phrase("Deals {amount}% more to a rival at half HP or less."),
          {_DEALS: when(hooks.rival_is_hurt)}, 90),
    _move(12, VOID, 185, 2, "hush", phrase("Hush"),
          phrase("Hits, and makes the rival’s Burst recharge."), {_HITS: hooks.jam}),

    _move(13, None, 120, 2, "tit_for_tat", phrase("Tit for Tat"),
          phrase("Hits last, and {amount}% harder if it was hit in this round."),
          {_DEALS: when(hooks.was_hit)}, 90, (Quirk.LAST,)),
    _move(14, None, 125, 2, "pounce", phrase("Pounce"),
          phrase("Deals {amount}% more as its first move after it comes in."),
          {_DEALS: when(hooks.is_fresh)}, 80),
    _move(12, None, 190, 3, "second_wind", phrase("Second Wind"),
          phrase("Hits, and recharges its Burst."), {_HITS: hooks.recharge}),
    _move(12, None, 0, 2, "bulwark", phrase("Bulwark"),
          phrase("Halves this round’s hit, and counters it."), {_AFTER: hooks.brace},
          quirks=(Quirk.GUARDS, Quirk.COUNTERS_ALL)),
)
# fmt: on
