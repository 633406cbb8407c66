"""Each species' evolved form. It keeps its type and its signature move, and has another trait."""

from dataclasses import replace

from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.league import hooks, kinds
from clashapp.rules.pocket.league.hooks import both, is_move, when
from clashapp.rules.pocket.league.rows import Effect, Kind, Moment, Quirk
from clashapp.rules.pocket.league.second import species
from clashapp.rules.pocket.league.second.techniques import CHILL

# How much more HP, damage and healing an evolved form has.
EVOLVED_PERCENT = 15


def _family(base_id: str, level: int, name: str, text: str, trait: Effect) -> tuple[Kind, Kind]:
    base = species.KINDS[base_id]
    small, key = base.species, name.lower()
    hp, attack, burst, heal = (
        (figure * (100 + EVOLVED_PERCENT) + 50) // 100
        for figure in (small.hp, small.attack, small.burst, small.heal)
    )
    grand = replace(small, id=key, name=name, text=text, speed=small.speed + 1)
    grand = replace(grand, hp=hp, attack=attack, burst=burst, heal=heal)
    return (
        replace(base, evolves_at=level, evolves_to=key),
        Kind(grand, trait, base.signature, evolves_from=base_id),
    )


# fmt: off
KINDS = (
    *_family("emberwing", 10, "Pyredrake", phrase("Its wings turn the night sky red."),
             Effect("inferno", phrase("Inferno"), phrase("Its Burst leaves a burn."),
                    {Moment.HITS: when(is_move("burst"), hooks.inflict)}, inflicts=kinds.BURN)),
    *_family("mosshorn", 11, "Elderhorn", phrase("A whole forest takes root on its back."),
             Effect("old_growth", phrase("Old Growth"),
                    phrase("While it is out, its whole squad regains {amount}% HP each round."),
                    {Moment.ROUND_ENDS: hooks.mend_squad}, 2)),
    *_family("glimmerboo", 10, "Lumiveil", phrase("It wears the northern lights as a veil."),
             Effect("mirror_veil", phrase("Mirror Veil"), phrase("Its guard counters any attack."),
                    quirks=(Quirk.COUNTERS_ALL,))),
    *_family("duskimp", 11, "Duskfiend", phrase("Every lamp goes out where it passes."),
             Effect("soul_harvest", phrase("Soul Harvest"),
                    phrase("A knock-out restores {amount}% HP, and adds as much to its damage."),
                    {Moment.KNOCKS_OUT: both(hooks.mend, hooks.boost)}, 20)),
    *_family("cindershell", 12, "Calderock", phrase("Maps have mistaken it for a mountain."),
             Effect("molten_shell", phrase("Molten Shell"),
                    phrase("Whoever hits it loses {amount}% HP."),
                    {Moment.IS_HIT: hooks.harm_rival}, 4)),
    *_family("puffcap", 9, "Sporegent", phrase("It rules a kingdom that is fast asleep."),
             Effect("spore_cloud", phrase("Spore Cloud"),
                    phrase("A Burst on it makes the attacker drowsy."),
                    {Moment.IS_HIT: when(is_move("burst"), hooks.inflict_back)},
                    inflicts=kinds.DROWSY)),
    *_family("drizzlefin", 11, "Stormfluke", phrase("Thunder follows wherever it swims."),
             Effect("storm_surge", phrase("Storm Surge"),
                    phrase("When it switches in, the rival loses {amount}% HP."),
                    {Moment.ENTERS: hooks.graze_rival}, 15)),
    *_family("umbracoil", 12, "Voidviper", phrase("It swallows the light, and then the shadow."),
             Effect("hollow_fang", phrase("Hollow Fang"),
                    phrase("It ignores a guard, and regains {amount}% of the damage."),
                    {Moment.HITS: hooks.drain}, 15, (Quirk.PIERCES,))),
    *_family("flickerfox", 9, "Blazebrush", phrase("Each of its tails is a wildfire."),
             Effect("wild_heart", phrase("Wild Heart"),
                    phrase("Its Burst recharges a round sooner, and deals {amount}% more."),
                    {Moment.DEALS: when(is_move("burst"))}, 20, (Quirk.QUICK_BURST,))),
    *_family("coalram", 12, "Smeltram", phrase("Its horns were poured, not grown."),
             Effect("forge_heat", phrase("Forge Heat"),
                    phrase("After each hit on it, it deals {amount}% more until it leaves."),
                    {Moment.IS_HIT: hooks.boost}, 15)),
    *_family("thornhop", 9, "Briarbuck", phrase("It clears a hedge, and takes the hedge along."),
             Effect("briar_crown", phrase("Briar Crown"),
                    phrase("It guards as it switches in, and its counters deal {amount}% more."),
                    {Moment.ENTERS: hooks.brace, Moment.DEALS: when(is_move("counter"))}, 40)),
    *_family("bumblebud", 8, "Rosequeen", phrase("Every garden bows, and minds the sting."),
             Effect("royal_jelly", phrase("Royal Jelly"),
                    phrase("When it uses Guard, its whole squad regains {amount}% HP."),
                    {Moment.GUARDS: hooks.mend_squad}, 7)),
    *_family("pearlclaw", 12, "Reefking", phrase("Its palace of coral goes where it goes."),
             Effect("reef_armour", phrase("Reef Armor"),
                    phrase("Takes {amount}% less from any hit."),
                    {Moment.TAKES: hooks.amount}, 20)),
    *_family("snowaddle", 10, "Floemperor", phrase("The sea freezes to make it a carpet."),
             Effect("deep_freeze", phrase("Deep Freeze"),
                    phrase("It is immune to ailments, and its Burst chills the rival."),
                    {Moment.HITS: when(is_move("burst"), hooks.inflict)}, quirks=(Quirk.IMMUNE,),
                    inflicts=CHILL)),
    *_family("moonmoth", 8, "Lunarch", phrase("The tides follow its wings."),
             Effect("full_moon", phrase("Full Moon"),
                    phrase("Its learned moves recharge a round sooner, and deal {amount}% more."),
                    {Moment.DEALS: when(hooks.is_learned)}, 30, (Quirk.QUICK_MOVES,))),
    *_family("starjelly", 11, "Nebulord", phrase("New stars are born under its bell."),
             Effect("gravity", phrase("Gravity"),
                    phrase("Deals {amount}% more to a rival at half HP or less."),
                    {Moment.DEALS: when(hooks.rival_is_hurt)}, 50)),
)
# fmt: on
