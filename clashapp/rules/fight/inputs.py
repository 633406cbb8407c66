"""One fighter's input in one tick. Keys, fingers, gamepads, computers and replays all give this.

An attack's bit is set only in the tick after its press. The others are set while they are held.
"""

WIDTH = 10
LEFT, RIGHT, JUMP, GUARD, PUNCH, KICK, SPECIAL, THROW, SUPER, SPECIAL2 = (
    1 << place for place in range(WIDTH)
)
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
    "special2": SPECIAL2,
}
ATTACKS = PUNCH | KICK | SPECIAL
# Every attack button, with those that only tournament rules have.
PRESSES = ATTACKS | THROW | SUPER | SPECIAL2


def heading(bits: int) -> int:
    return bool(bits & RIGHT) - bool(bits & LEFT)


def toward(direction: float) -> int:
    return RIGHT if direction > 0 else LEFT if direction < 0 else 0


def as_seen(bits: int, facing: int) -> int:
    """Swaps left and right for a fighter who faces left, so that RIGHT is forward. And back."""
    return bits ^ (LEFT | RIGHT) if facing < 0 and heading(bits) else bits
