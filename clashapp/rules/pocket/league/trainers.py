"""The eight trainers and the Champion."""

from clashapp.rules.catalogue import table
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.league.rows import Leader

# fmt: off
LEADERS = table(
    Leader("pip", "Pip", phrase("Pumpkin Patch"),
           phrase("I only know one trick, but it is a big one!"),
           "eager", ("puffcap", "emberwing"), tier=0,
           tint="#ffa040", sky="#ffe0b0", sun="#fff0d8"),
    Leader("marina", "Marina", phrase("Coral Cove"),
           phrase("In, out and crash. The sea never tires of it."),
           "tidal", ("drizzlefin", "umbracoil"), tier=1,
           tint="#30c8e0", sky="#a0ecff", sun="#fffcf0"),
    Leader("bram", "Bram", phrase("Cinder Forge"),
           phrase("Go on, hit me. See what happens."),
           "hot_headed", ("cindershell", "mosshorn", "emberwing"), tier=2,
           tint="#ff6038", sky="#6a2828", sun="#ffe0c0"),
    Leader("fern", "Fern", phrase("Toadstool Glade"),
           phrase("Not one scratch on my darlings, please."),
           "doting", ("mosshorn", "drizzlefin", "puffcap"), tier=2,
           tint="#60d070", sky="#1c5058", sun="#f0ffd8"),
    Leader("echo", "Echo", phrase("Crystal Hollow"),
           phrase("After you. After you. After you."),
           "copycat", ("glimmerboo", "puffcap", "umbracoil"), tier=2,
           tint="#b080ff", sky="#201850", sun="#e8e8ff"),
    Leader("isolde", "Isolde", phrase("Frostgate"),
           phrase("I see that Burst of yours. Try it."),
           "wary", ("glimmerboo", "cindershell", "drizzlefin"), tier=3,
           tint="#68a8ff", sky="#88b0f0", sun="#e8f0ff"),
    Leader("zahir", "Zahir", phrase("Mirage Dunes"),
           phrase("Aim where I will be, and not where I am."),
           "shifty", ("umbracoil", "emberwing", "drizzlefin"), tier=3,
           tint="#f0c050", sky="#ffb888", sun="#fff0d8"),
    Leader("vesper", "Vesper", phrase("Moonlit Yard"),
           phrase("Why save the best for last?"),
           "showy", ("duskimp", "puffcap", "cindershell"), tier=3,
           tint="#a0d850", sky="#181840", sun="#d8dcff"),
    Leader("aurelia", "Aurelia", phrase("Sky Temple"),
           phrase("Everyone reaches for their best move. Will you?"),
           "reading", ("cindershell", "glimmerboo", "duskimp"), tier=4,
           tint="#ff90c8", sky="#ffc0d0", sun="#fff4e0"),
)
# fmt: on
