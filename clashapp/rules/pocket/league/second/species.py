"""The sixteen species: those of the first rules, and eight more."""

from dataclasses import replace

from clashapp.rules.catalogue import table
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.league import hooks, kinds
from clashapp.rules.pocket.league.hooks import when
from clashapp.rules.pocket.league.rows import Effect, Kind, Moment, Quirk, Technique
from clashapp.rules.pocket.league.second.techniques import CHILL, CURSE, POISON
from clashapp.rules.pocket.species import BLOOM, FLARE, MIST, VOID, Species

_WHALE = kinds.KINDS["drizzlefin"]

# fmt: off
KINDS = table(
    *kinds.KINDS.values(),
    replace(_WHALE, species=replace(_WHALE.species, attack=14, burst=23)),
    Kind(Species("flickerfox", "Flickerfox", FLARE,
                 phrase("Restless fox kit with a burning brush."),
                 hp=72, attack=14, burst=23, speed=12, heal=14, tint="#ffd890"),
         Effect("head_start", phrase("Head Start"),
                phrase("Deals {amount}% more with its first move after it comes in."),
                {Moment.DEALS: when(hooks.is_fresh)}, 35),
         Technique("foxfire", phrase("Foxfire"),
                   phrase("Hits, and switches to your next creature."),
                   {Moment.HAS_MOVED: hooks.withdraw}, power=160)),
    Kind(Species("coalram", "Coalram", FLARE, phrase("Stubborn ram with a fleece of live coals."),
                 hp=86, attack=14, burst=22, speed=4, heal=14, tint="#ff9a88"),
         Effect("stubborn", phrase("Stubborn"),
                phrase("Once in a battle, it survives a knock-out with 1 HP."),
                quirks=(Quirk.ENDURES,)),
         Technique("battering_ram", phrase("Headlong"),
                   phrase("Hits very hard, and costs it {amount}% of the damage."),
                   {Moment.HITS: hooks.recoil}, 25, power=240)),
    Kind(Species("thornhop", "Thornhop", BLOOM, phrase("Leaf-eared hare that never sits still."),
                 hp=74, attack=14, burst=22, speed=11, heal=14, tint="#b8e060"),
         Effect("light_feet", phrase("Light Feet"),
                phrase("It guards in the round in which it switches in."),
                {Moment.ENTERS: hooks.brace}),
         Technique("spring_kick", phrase("Spring Kick"),
                   phrase("Hits, and deals {amount}% more until it leaves."),
                   {Moment.HITS: hooks.boost}, 25, power=130)),
    Kind(Species("bumblebud", "Bumblebud", BLOOM, phrase("Round little bee with petals for wings."),
                 hp=78, attack=13, burst=23, speed=7, heal=17, tint="#58d0b0"),
         Effect("nectar", phrase("Nectar"),
                phrase("When it uses Guard, it regains {amount}% HP."),
                {Moment.GUARDS: hooks.mend}, 7),
         Technique("pollen_bomb", phrase("Pollen Bomb"), phrase("Hits, and poisons the rival."),
                   {Moment.HITS: hooks.inflict}, inflicts=POISON, power=120)),
    Kind(Species("pearlclaw", "Pearlclaw", MIST, phrase("Proud crab that guards a single pearl."),
                 hp=90, attack=14, burst=23, speed=2, heal=14, tint="#ffc8a0"),
         Effect("hard_shell", phrase("Hard Shell"), phrase("No attack is strong against it."),
                quirks=(Quirk.HAS_NO_WEAKNESS,)),
         Technique("vice_claw", phrase("Vice Claw"), phrase("Hits, and ignores a guard."),
                   quirks=(Quirk.PIERCES,), power=190)),
    Kind(Species("snowaddle", "Snowaddle", MIST,
                 phrase("Cheerful penguin that slides into battle."),
                 hp=90, attack=14, burst=23, speed=6, heal=16, tint="#90d0ff"),
         Effect("thick_down", phrase("Thick Down"), phrase("It is immune to ailments."),
                quirks=(Quirk.IMMUNE,)),
         Technique("snowslide", phrase("Snowslide"), phrase("Hits, and chills the rival."),
                   {Moment.HITS: hooks.inflict}, inflicts=CHILL, power=160)),
    Kind(Species("moonmoth", "Moonmoth", VOID, phrase("Fluffy moth that sheds unlucky dust."),
                 hp=74, attack=14, burst=24, speed=9, heal=15, tint="#6070d8"),
         Effect("moon_dust", phrase("Moon Dust"),
                phrase("Whoever knocks it out loses {amount}% HP."),
                {Moment.IS_KNOCKED_OUT: hooks.graze_rival}, 25),
         Technique("moon_dance", phrase("Moon Dance"), phrase("Hits, and curses the rival."),
                   {Moment.HITS: hooks.inflict}, inflicts=CURSE, power=130)),
    Kind(Species("starjelly", "Starjelly", VOID, phrase("Dreamy jellyfish with a sky in its bell."),
                 hp=84, attack=13, burst=22, speed=5, heal=16, tint="#f090c0"),
         Effect("drift", phrase("Drift"), phrase("Regains {amount}% HP each round on the bench."),
                {Moment.WAITS: hooks.mend_on_bench}, 3),
         Technique("star_veil", phrase("Star Veil"),
                   phrase("Hits first, and halves the next two hits on it."),
                   {Moment.HITS: hooks.shield}, quirks=(Quirk.FIRST,), power=100)),
)
# fmt: on
