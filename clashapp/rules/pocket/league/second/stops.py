"""What a camp, a trader, a healer and each event have to offer."""

from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.league.offers import Dilemma, Gift, Offer, Reward


def _gifts(**amounts: int) -> list[Gift]:
    return [Gift(Reward(kind), amount) for kind, amount in amounts.items()]


def _offer(**amounts: int) -> Offer:
    """A move, an item or an evolution has the amount 0."""
    return Offer(_gifts(**amounts))


def _event(key: str, name: str, text: str, *options: tuple[str, Offer]) -> Dilemma:
    labels, offers = zip(*options, strict=True)
    return Dilemma(key, name, text, labels, offers)


# fmt: off
# A camp never offers two of one kind, so a row that is repeated is only the likelier.
CAMP = (
    *[_offer(move=0, train=1)] * 3,
    *[_offer(item=0, train=1), _offer(recruit=2), _offer(rest=100)] * 2,
    _offer(train=3), _offer(drill=1), _offer(evolve=0, train=1), _offer(vigour=14),
    _offer(might=14), _offer(coins=120),
)
TRADER = (
    *[_offer(move=0, coins=-40), _offer(item=0, coins=-50)] * 3,
    _offer(evolve=0, coins=-70), _offer(might=15, coins=-60), _offer(drill=1, coins=-60),
)
HEALER = (_offer(rest=100, vigour=5), _offer(rest=100, remedy=1, coins=-60))

DILEMMAS = (
    _event("hot_spring", phrase("The Hot Spring"),
           phrase("Steam rises between the rocks. Something glints at the scalding bottom."),
           (phrase("Soak"), _offer(rest=100)), (phrase("Dive for it"), _offer(item=0, hurt=30))),
    _event("old_master", phrase("The Old Master"),
           phrase("She was the Champion fifty years ago, and has forgotten nothing."),
           (phrase("Take a lesson"), _offer(move=0, train=1, coins=-30)),
           (phrase("Spar with her"), _offer(train=4, hurt=40))),
    _event("lone_egg", phrase("The Lone Egg"),
           phrase("It is warm, it is wobbling, and nobody has come back for it."),
           (phrase("Hatch it"), _offer(recruit=-1, vigour=20, might=20)),
           (phrase("Take it to a ranger"), _offer(coins=60))),
    _event("meteor", phrase("The Fallen Star"),
           phrase("It hums in its crater, and your squad cannot look away."),
           (phrase("Touch it"), Offer(_gifts(evolve=0, might=10), 60, _gifts(hurt=50))),
           (phrase("Gather the splinters"), _offer(coins=50))),
    _event("toll_bridge", phrase("The Toll Bridge"),
           phrase("The keeper’s inn has soft beds. The river below is free, and very cold."),
           (phrase("Pay, and stay the night"), _offer(rest=100, coins=-20)),
           (phrase("Swim across"), _offer(drill=2, rest=-30))),
    _event("berry_bush", phrase("The Odd Berries"),
           phrase("The blue ones are supper. Nobody knows what the striped ones are."),
           (phrase("Eat the blue ones"), _offer(rest=40)),
           (phrase("Try a striped one"), Offer(_gifts(vigour=30), 60, _gifts(hurt=40)))),
    _event("carnival", phrase("The Carnival"),
           phrase("“Spin the wheel! Ring the bell! Everyone is a winner, sooner or later!”"),
           (phrase("Spin the wheel"), Offer(_gifts(coins=150), 50, _gifts(coins=-30))),
           (phrase("Ring the bell"), _offer(might=12, hurt=25))),
    _event("shrine", phrase("The Mossy Shrine"),
           phrase("The carving says: “Give what you have, and get what you lack.”"),
           (phrase("Offer memories"), _offer(train=-2, might=30)),
           (phrase("Offer coins"), _offer(remedy=1, coins=-50))),
    _event("storm", phrase("The Storm"),
           phrase("The sky turns black. There is a cave here, and a lightning rod on the ridge."),
           (phrase("Take shelter"), _offer(rest=60)),
           (phrase("Climb the ridge"), _offer(evolve=0, rest=-25))),
    _event("swap_meet", phrase("The Swap Meet"),
           phrase("A traveler’s creature wants to see the League. She would give yours a home."),
           (phrase("Swap"), _offer(recruit=2, item=0)),
           (phrase("Help at her stall"), _offer(coins=45))),
    _event("lost_satchel", phrase("The Lost Satchel"),
           phrase("It has a name on it, and its owner lives a long way back."),
           (phrase("Pocket it"), _offer(item=0)),
           (phrase("Carry it back"), _offer(drill=1, coins=40, rest=-15))),
    _event("library", phrase("The Tree Library"),
           phrase("One book is open on the desk. A better one is on the highest branch."),
           (phrase("Read the open one"), _offer(move=0)),
           (phrase("Climb for the other"), Offer(_gifts(move=0, might=15), 65, _gifts(hurt=35)))),
)
# fmt: on
