"""What Card Clash's enemies do on their turns. Every move attacks."""

from dataclasses import dataclass

from clashapp.rules.phrases import phrase


@dataclass(frozen=True, slots=True)
class Move:
    """Each figure but `blows` and `curse` is a percentage."""

    id: str
    name: str
    icon: str
    # The attack over all its blows, as a share of the enemy's usual damage.
    force: int = 100
    blows: int = 1
    # The share of the attack that block does not stop.
    piercing: int = 0
    # Each attack card played this turn adds a blow of this share of the usual damage.
    riposte: int = 0
    # Each turn that has passed adds this share of the usual damage.
    interest: int = 0
    # Cards that deal this share of its maximum HP in this turn halve the attack.
    stagger: int = 0
    # It raises a shield of this share of its maximum HP.
    shield: int = 0
    # It heals by this share of the HP that the attack takes.
    drain: int = 0
    # It sheds this share of each status.
    cleanse: int = 0
    # The energy that the player's next turn lacks, if the attack takes any HP.
    curse: int = 0
    is_wind_up: bool = False
    is_signature: bool = False


SWING = Move("swing", phrase("Swing"), "🗡️")
FLURRY = Move("flurry", phrase("Flurry"), "🌀", 105, blows=3)
RIPOSTE = Move("riposte", phrase("Riposte"), "🤺", 45, riposte=22)
WARD = Move("ward", phrase("Crystal Ward"), "🔷", 70, shield=35)
HEX = Move("hex", phrase("Piercing Hex"), "🔮", 80, piercing=40)
WIND_UP = Move("wind_up", phrase("Wind-up"), "⏳", 35, is_wind_up=True)
CRUSH = Move("crush", phrase("Crush"), "🔨", 210, stagger=30)
LEVY = Move("levy", phrase("Levy"), "📜", 60, interest=15, curse=1)
COLLECT = Move("collect", phrase("Collect"), "🧛", 65, interest=15, drain=150)

HOARD = Move("hoard", phrase("Hoard"), "💰", 75, shield=22)
AVALANCHE = Move(
    "avalanche", phrase("Gold Avalanche"), "🌋", 200, blows=5, stagger=18, is_signature=True
)
DRAIN = Move("drain", phrase("Life Drain"), "🦇", 95, drain=300)
RITE = Move("rite", phrase("Grave Rite"), "⚰️", 140, cleanse=50, drain=300, is_signature=True)
GLOOM = Move("gloom", phrase("Gloom"), "🌘", 95, curse=2)
TOTALITY = Move("totality", phrase("Totality"), "🌑", 200, piercing=15, is_signature=True)
