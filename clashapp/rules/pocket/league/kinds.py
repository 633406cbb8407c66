"""The eight species of the first rules, each with a trait and a signature move."""

from clashapp.rules.catalogue import table
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.league import hooks
from clashapp.rules.pocket.league.hooks import is_move, when
from clashapp.rules.pocket.league.rows import Ailment, Effect, Kind, Moment, Quirk, Technique
from clashapp.rules.pocket.species import BLOOM, FLARE, MIST, SPECIES, VOID, Species

# fmt: off
BURN = Ailment("burn", phrase("Burned"), "🔥",
               phrase("A burn costs {harm}% of full HP a round, for {rounds} rounds."),
               phrase("{creature} is burned."), "fire", rounds=4, harm=7)
DROWSY = Ailment("drowsy", phrase("Drowsy"), "💤",
                 phrase("A drowsy creature deals {weakness}% less, for {rounds} rounds."),
                 phrase("{creature} grows drowsy."), "poison", rounds=3, weakness=50)
AILMENTS = table(BURN, DROWSY)

KINDS = table(
    Kind(SPECIES["emberwing"],
         Effect("kindle", phrase("Kindle"), phrase("Deals {amount}% more at half HP or less."),
                {Moment.DEALS: when(hooks.is_hurt)}, 30),
         Technique("wildfire", phrase("Wildfire"), phrase("Hits, and leaves a burn."),
                   {Moment.HITS: hooks.inflict}, inflicts=BURN, power=90)),
    Kind(SPECIES["mosshorn"],
         Effect("regrowth", phrase("Regrowth"), phrase("Regains {amount}% HP each round."),
                {Moment.ROUND_ENDS: hooks.mend}, 4),
         Technique("sap_drain", phrase("Sap Drain"),
                   phrase("Hits, and regains {amount}% of the damage."),
                   {Moment.HITS: hooks.drain}, 100, power=150)),
    Kind(SPECIES["glimmerboo"],
         Effect("riposte", phrase("Riposte"), phrase("Its counters deal {amount}% more."),
                {Moment.DEALS: when(is_move("counter"))}, 70),
         Technique("mirage", phrase("Mirage"),
                   phrase("Hits first, and dodges this round’s attack."),
                   quirks=(Quirk.FIRST, Quirk.EVADES), power=120)),
    Kind(SPECIES["duskimp"],
         Effect("soul_feast", phrase("Soul Feast"), phrase("A knock-out restores {amount}% HP."),
                {Moment.KNOCKS_OUT: hooks.mend}, 25),
         Technique("ambush", phrase("Ambush"), phrase("Hits hard, and before any other attack."),
                   quirks=(Quirk.FIRST,), power=180)),
    Kind(Species("cindershell", "Cindershell", FLARE,
                 phrase("Slow tortoise with a live volcano for a shell."),
                 hp=94, attack=13, burst=23, speed=3, heal=14, tint="#f0b840"),
         Effect("hot_shell", phrase("Hot Shell"),
                phrase("Whoever uses Strike on it loses {amount}% HP."),
                {Moment.IS_HIT: when(is_move("strike"), hooks.harm_rival)}, 4),
         Technique("eruption", phrase("Eruption"),
                   phrase("Hits, and takes {amount}% HP from the bench."),
                   {Moment.HITS: hooks.graze_bench}, 12, power=150)),
    Kind(Species("puffcap", "Puffcap", BLOOM,
                 phrase("Bouncy toadstool that puts its rivals to sleep."),
                 hp=82, attack=14, burst=22, speed=6, heal=16, tint="#78c850"),
         Effect("soft_cap", phrase("Soft Cap"), phrase("Takes {amount}% less from a Burst."),
                {Moment.TAKES: when(is_move("burst"))}, 30),
         Technique("sleep_spores", phrase("Sleep Spores"),
                   phrase("Hits, and makes the rival drowsy."),
                   {Moment.HITS: hooks.inflict}, inflicts=DROWSY, power=90)),
    Kind(Species("drizzlefin", "Drizzlefin", MIST,
                 phrase("Gentle sky whale that brings its own rain."),
                 hp=88, attack=12, burst=22, speed=4, heal=16, tint="#9a90ff"),
         Effect("ebb_tide", phrase("Ebb Tide"),
                phrase("Regains {amount}% HP when it switches out."),
                {Moment.LEAVES: hooks.mend}, 8),
         Technique("downpour", phrase("Downpour"),
                   phrase("Hits, and restores {amount}% HP to its squad."),
                   {Moment.HITS: hooks.mend_squad}, 14, power=100)),
    Kind(Species("umbracoil", "Umbracoil", VOID,
                 phrase("Hooded serpent that no guard can stop."),
                 hp=72, attack=15, burst=24, speed=11, heal=13, tint="#50d0c8"),
         Effect("needle_fang", phrase("Needle Fang"), phrase("Its attacks ignore a guard."),
                quirks=(Quirk.PIERCES,)),
         Technique("eclipse", phrase("Eclipse"),
                   phrase("Takes {cut}% of the rival’s remaining HP."), cut=40)),
)
# fmt: on
