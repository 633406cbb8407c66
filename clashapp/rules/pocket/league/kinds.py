"""The League's eight species, each with a trait and a signature move."""

from clashapp.rules.catalogue import table
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.league.rows import Ailment, Kind, Signature, Trait
from clashapp.rules.pocket.species import BLOOM, FLARE, MIST, SPECIES, VOID, Species

# fmt: off
BURN = Ailment("burn", phrase("Burned"), "🔥",
               phrase("A burn costs {harm}% of full HP a round, for {rounds} rounds."),
               rounds=4, harm=7)
DROWSY = Ailment("drowsy", phrase("Drowsy"), "💤",
                 phrase("A drowsy creature deals {weakness}% less, for {rounds} rounds."),
                 rounds=3, weakness=50)
AILMENTS = table(BURN, DROWSY)

KINDS = table(
    Kind(SPECIES["emberwing"],
         Trait(phrase("Kindle"), phrase("Deals {fury}% more at half HP or less."), fury=30),
         Signature(phrase("Wildfire"), phrase("Hits, and leaves a burn."),
                   power=90, inflicts=BURN)),
    Kind(SPECIES["mosshorn"],
         Trait(phrase("Regrowth"), phrase("Regains {regrowth}% HP each round."), regrowth=4),
         Signature(phrase("Sap Drain"), phrase("Hits, and regains {drain}% of the damage."),
                   power=150, drain=100)),
    Kind(SPECIES["glimmerboo"],
         Trait(phrase("Riposte"), phrase("Its counters deal {counter}% more."), counter=70),
         Signature(phrase("Mirage"), phrase("Hits first, and dodges this round’s attack."),
                   power=120, goes_first=True, evades=True)),
    Kind(SPECIES["duskimp"],
         Trait(phrase("Soul Feast"), phrase("A knock-out restores {feast}% HP."), feast=25),
         Signature(phrase("Ambush"), phrase("Hits hard, and before any other attack."),
                   power=180, goes_first=True)),
    Kind(Species("cindershell", "Cindershell", FLARE,
                 phrase("Slow tortoise with a live volcano for a shell."),
                 hp=94, attack=13, burst=23, speed=3, heal=14, tint="#f0b840"),
         Trait(phrase("Hot Shell"), phrase("A Strike on it costs the attacker {thorns}% HP."),
               thorns=4),
         Signature(phrase("Eruption"), phrase("Hits, and takes {splash}% HP from the bench."),
                   power=150, splash=12)),
    Kind(Species("puffcap", "Puffcap", BLOOM,
                 phrase("Bouncy toadstool that puts its rivals to sleep."),
                 hp=82, attack=14, burst=22, speed=6, heal=16, tint="#78c850"),
         Trait(phrase("Soft Cap"), phrase("Takes {padding}% less from a Burst."), padding=30),
         Signature(phrase("Sleep Spores"), phrase("Hits, and makes the rival drowsy."),
                   power=90, inflicts=DROWSY)),
    Kind(Species("drizzlefin", "Drizzlefin", MIST,
                 phrase("Gentle sky whale that brings its own rain."),
                 hp=88, attack=12, burst=22, speed=4, heal=16, tint="#9a90ff"),
         Trait(phrase("Ebb Tide"), phrase("Regains {retreat}% HP when it switches out."),
               retreat=8),
         Signature(phrase("Downpour"), phrase("Hits, and restores {shower}% HP to its squad."),
                   power=100, shower=14)),
    Kind(Species("umbracoil", "Umbracoil", VOID,
                 phrase("Hooded serpent that no guard can stop."),
                 hp=72, attack=15, burst=24, speed=11, heal=13, tint="#50d0c8"),
         Trait(phrase("Needle Fang"), phrase("Its attacks ignore a guard."), pierces=True),
         Signature(phrase("Eclipse"), phrase("Takes {cut}% of the HP that the rival has."),
                   power=0, cut=40)),
)
# fmt: on
