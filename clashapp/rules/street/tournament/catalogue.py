"""The fighters and stages of tournament rules, for each version of them."""

from clashapp.rules.catalogue import Catalogues, table
from clashapp.rules.fight.content import Stage
from clashapp.rules.phrases import phrase
from clashapp.rules.street import catalogue as classic
from clashapp.rules.street.tournament import second
from clashapp.rules.street.tournament.content import TournamentCatalogue
from clashapp.rules.street.tournament.first import BLAZE, GLACIER, ONYX, VOLT

V1 = TournamentCatalogue(
    version=1,
    fighters=table(BLAZE, VOLT, GLACIER, ONYX),
    stages=table(
        classic.DOWNTOWN,
        Stage("harbour", phrase("Dawn Harbour")),
        Stage("market", phrase("Lantern Market")),
        Stage("desert", phrase("Desert Highway")),
        Stage("pass", phrase("Aurora Pass")),
        Stage("rooftop", phrase("Storm Rooftop")),
    ),
    boss=ONYX.id,
    arcade_stages=("downtown", "harbour", "market", "desert", "pass", "rooftop"),
    training_stage="harbour",
)
V2 = V1.next_version(fighters=second.FIGHTERS)
CATALOGUES = Catalogues(V1, V2)
