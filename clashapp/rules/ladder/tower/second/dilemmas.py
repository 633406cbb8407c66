"""The events of the unknown rooms. The screen says what each option does, from its figures."""

from clashapp.rules.ladder.tower.rows import Consequence as Does
from clashapp.rules.ladder.tower.rows import Dilemma, Option, Rarity
from clashapp.rules.phrases import phrase

_WALK_ON = Option(phrase("Walk on"), Does())

# fmt: off
DILEMMAS = (
    Dilemma("well", phrase("The Wishing Well"),
            phrase("Coins glitter far below. Something down there is counting them."), (
        Option(phrase("Make a wish"), Does(gold=-45, upgrades=2)),
        Option(phrase("Climb down"), Does(hp=-8, gold=70)),
        _WALK_ON)),
    Dilemma("anvil", phrase("The Cold Anvil"),
            phrase("The smith is long gone, but his hammer still twitches."), (
        Option(phrase("Guide the hammer"), Does(favour="upgrade")),
        Option(phrase("Let it run wild"), Does(hp=-9, upgrades=3)))),
    Dilemma("idol", phrase("The Smiling Idol"),
            phrase("It holds out a gift. Its other hand is behind its back."), (
        Option(phrase("Take the gift"), Does(relics=1, hexes=2)),
        Option(phrase("Prise out an eye"), Does(gold=45, hp=-4)),
        _WALK_ON)),
    Dilemma("spring", phrase("The Warm Spring"),
            phrase("There is just enough water for one long drink, or for two bottles."), (
        Option(phrase("Drink"), Does(hp=18)),
        Option(phrase("Fill the bottles"), Does(potions=2)))),
    Dilemma("dice", phrase("The Bored Skeleton"),
            phrase("He rattles two dice in his own ribs, and nods at your purse."), (
        Option(phrase("Bet gold"), Does(gold=110), 50, Does(gold=-50)),
        Option(phrase("Bet blood"), Does(relics=1), 50, Does(max_hp=-8)),
        _WALK_ON)),
    Dilemma("looking_glass", phrase("The Looking Glass"),
            phrase("Your reflection offers you something from its own pocket."), (
        Option(phrase("Reach through"), Does(hp=-6, favour="copy")),
        Option(phrase("Break it"), Does(favour="remove", max_hp=-3)),
        _WALK_ON)),
    Dilemma("moths", phrase("The Memory Moths"),
            phrase("They eat what you know. For a fee, they eat only what you point at."), (
        Option(phrase("Pay the fee"), Does(gold=-35, favour="remove")),
        Option(phrase("Let them feast"), Does(forgets=2, max_hp=6)),
        _WALK_ON)),
    Dilemma("prisoner", phrase("The Caged Scholar"),
            phrase("She will teach you her best trick, if you bend the red-hot bars."), (
        Option(phrase("Bend the bars"), Does(hp=-11, cards=Rarity.RARE)),
        Option(phrase("Just listen"), Does(cards=Rarity.COMMON)))),
    Dilemma("banquet", phrase("The Abandoned Feast"),
            phrase("The roast is still warm. So are the chairs."), (
        Option(phrase("Eat it all"), Does(max_hp=10, hexes=1)),
        Option(phrase("Nibble"), Does(hp=8)),
        Option(phrase("Pocket the silver"), Does(gold=35)))),
    Dilemma("collector", phrase("The Collector"),
            phrase("He wants a relic that you found in the Tower, and offers a trade."), (
        Option(phrase("Swap it"), Does(gives_relics=1, relics=1, upgrades=1)),
        Option(phrase("Sell it"), Does(gives_relics=1, gold=160)),
        _WALK_ON)),
    Dilemma("cauldron", phrase("The Hungry Cauldron"),
            phrase("It bubbles hopefully at your belt."), (
        Option(phrase("Pour in a potion"), Does(gives_potions=1, max_hp=7)),
        Option(phrase("Taste the brew"), Does(potions=2, hp=6), 60, Does(hp=-8)),
        _WALK_ON)),
    Dilemma("bridge", phrase("The Rope Bridge"),
            phrase("A chest waits on the far side. Half of the planks do not."), (
        Option(phrase("Run for it"), Does(relics=1), 60, Does(hp=-15)),
        Option(phrase("Hire the bat"), Does(gold=-85, relics=1)),
        _WALK_ON)),
    Dilemma("ghost", phrase("The Last Climber"),
            phrase("Her ghost guards her pack. She would rather be remembered than robbed."), (
        Option(phrase("Hear her story"), Does(cards=Rarity.UNCOMMON)),
        Option(phrase("Rob her"), Does(gold=75, potions=1, hexes=1)))),
    Dilemma("altar", phrase("The Red Altar"),
            phrase("The groove in the stone is exactly as wide as your hand."), (
        Option(phrase("Give a little"), Does(hp=-7, favour="remove")),
        Option(phrase("Give a lot"), Does(max_hp=-10, relics=1)),
        _WALK_ON)),
    Dilemma("clock", phrase("The Stopped Clock"),
            phrase("Wind it forward to grow wiser, or back to grow younger."), (
        Option(phrase("Forward"), Does(max_hp=-6, upgrades=3)),
        Option(phrase("Backward"), Does(hp=30, forgets=1)),
        _WALK_ON)),
    Dilemma("toll_gate", phrase("The Goblin Toll"),
            phrase("Three goblins in one coat demand a toll."), (
        Option(phrase("Pay up"), Does(gold=-30, potions=1)),
        Option(phrase("Push past"), Does(gold=50), 50, Does(hp=-10)),
        Option(phrase("Crawl under"), Does()))),
    Dilemma("garden", phrase("The Night Garden"),
            phrase("One flower heals, one hardens, and one only whispers."), (
        Option(phrase("The white one"), Does(hp=12)),
        Option(phrase("The thorny one"), Does(hp=-8, max_hp=8)),
        Option(phrase("The black one"), Does(cards=Rarity.RARE, hexes=1)))),
    Dilemma("press", phrase("The Printing Press"),
            phrase("It copies any spell, and smudges every second page."), (
        Option(phrase("Print one"), Does(favour="copy", hexes=1)),
        Option(phrase("Buy good ink"), Does(gold=-55, favour="copy")),
        _WALK_ON)),
)
# fmt: on
