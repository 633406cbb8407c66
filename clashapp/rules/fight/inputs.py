"""One fighter's input in one tick. Keys, fingers, gamepads, computers and replays all give this.

An attack's bit is set only in the tick after its press. The others are set while they are held.
"""

LEFT, RIGHT, JUMP, GUARD, PUNCH, KICK, SPECIAL, THROW, SUPER = (1 << place for place in range(9))
BITS = {
    "left": LEFT,
    "right": RIGHT,
    "jump": JUMP,
    "guard": GUARD,
    "punch": PUNCH,
    "kick": KICK,
    "special": SPECIAL,
    "throw": THROW,
    "super": SUPER,
}
ATTACKS = PUNCH | KICK | SPECIAL
# Every attack button, with the two that only tournament rules have.
PRESSES = ATTACKS | THROW | SUPER


def heading(bits: int) -> int:
    return bool(bits & RIGHT) - bool(bits & LEFT)


def toward(direction: float) -> int:
    return RIGHT if direction > 0 else LEFT if direction < 0 else 0
