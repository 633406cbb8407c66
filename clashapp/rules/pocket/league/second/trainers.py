"""Sixteen trainers and two Champions, each with a pool of six species."""

from dataclasses import replace

from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.league import trainers
from clashapp.rules.pocket.league.rows import Leader


def _kept(key: str, rank: int, more: str, levels: int = 0) -> Leader:
    leader = trainers.LEADERS[key]
    return replace(leader, rank=rank, pool=(*leader.pool, *more.split()), levels=levels)


def _pool(species: str) -> tuple[str, ...]:
    return tuple(species.split())


# fmt: off
LEADERS = (
    _kept("pip", 0, "thornhop flickerfox moonmoth snowaddle"),
    _kept("marina", 0, "pearlclaw starjelly snowaddle cindershell", 2),
    Leader("tilly", "Tilly", phrase("Honey Meadow"),
           phrase("Busy, busy, busy! No time to think."),
           phrase("Ouch. So that is how a sting feels."),
           "stubborn", _pool("bumblebud thornhop moonmoth puffcap flickerfox glimmerboo"), rank=0,
           tint="#ffc830", sky="#c8f0ff", sun="#fff8d8"),
    Leader("barnaby", "Barnaby", phrase("Foggy Pier"),
           phrase("Wait for the bite. Then pull."), phrase("You are the one that got away."),
           "patient", _pool("pearlclaw drizzlefin starjelly snowaddle coalram mosshorn"), rank=0,
           tint="#78a8c0", sky="#c0d0dc", sun="#f0f4f8", levels=3),
    Leader("juno", "Juno", phrase("Kite Cliffs"),
           phrase("Keep up! The wind turns, and so do I."), phrase("Aw, my string snapped."),
           "restless", _pool("emberwing moonmoth bumblebud drizzlefin flickerfox duskimp"), rank=0,
           tint="#58c0ff", sky="#90d4ff", sun="#fffcf0"),

    _kept("bram", 1, "coalram flickerfox pearlclaw"),
    _kept("fern", 1, "bumblebud thornhop starjelly", -1),
    _kept("echo", 1, "moonmoth snowaddle flickerfox", 1),
    Leader("rook", "Rook", phrase("Gear Works"),
           phrase("I have read the manual. Twice."), phrase("That was not in the manual."),
           "studious", _pool("coalram pearlclaw cindershell duskimp mosshorn starjelly"), rank=1,
           tint="#d89050", sky="#b08868", sun="#ffecd0"),
    Leader("saffron", "Saffron", phrase("Lantern Market"),
           phrase("First a slow simmer, then the flame!"), phrase("Delicious. Come back hungry."),
           "finisher", _pool("flickerfox puffcap emberwing pearlclaw bumblebud umbracoil"), rank=1,
           tint="#ff6858", sky="#381848", sun="#ffe0c0"),

    _kept("isolde", 2, "snowaddle pearlclaw moonmoth", 3),
    _kept("zahir", 2, "thornhop coalram glimmerboo", -2),
    _kept("vesper", 2, "moonmoth umbracoil bumblebud", -1),
    Leader("kestrel", "Kestrel", phrase("Thunder Peak"),
           phrase("Take a breath, and the lightning finds you."),
           phrase("What a storm! I would chase it again."),
           "pouncing", _pool("drizzlefin emberwing thornhop duskimp coalram snowaddle"), rank=2,
           tint="#f0e050", sky="#303458", sun="#e0e8ff", levels=-1),
    Leader("morrow", "Morrow", phrase("Star Garden"),
           phrase("Every star has one that outshines it."), phrase("I must redraw my charts."),
           "hunting", _pool("starjelly moonmoth glimmerboo mosshorn flickerfox bumblebud"), rank=2,
           tint="#9088f0", sky="#141848", sun="#e0e0ff", levels=-2),
    Leader("thea", "Thea", phrase("Sunken Ruins"),
           phrase("Dive deep, then come up for air."), phrase("You are the find of the century."),
           "diving", _pool("pearlclaw starjelly umbracoil cindershell mosshorn drizzlefin"), rank=2,
           tint="#38d0b0", sky="#187898", sun="#d8fff8", levels=3),

    _kept("aurelia", 3, "thornhop emberwing starjelly"),
    Leader("castor", "Castor", phrase("Aurora Throne"),
           phrase("Show me a move once, and I own it."), phrase("A new light rises. Wear it well."),
           "learning", _pool("snowaddle coalram umbracoil mosshorn moonmoth flickerfox"), rank=3,
           tint="#68f0b8", sky="#101840", sun="#e0f8ff"),
)
# fmt: on
