"""Every game's actions, with the keys that they have at first and their gamepad buttons."""

from dataclasses import dataclass

MOST_KEYS = 3
SECOND_SEAT = "p2_"


@dataclass(frozen=True, slots=True)
class Action:
    id: str
    label: str
    keys: tuple[str, ...]
    buttons: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Scheme:
    """The actions that are live together, and so cannot share a key."""

    id: str
    title: str
    actions: tuple[Action, ...]
    # In a fight the arrows are free to bind. Elsewhere they move the focus.
    is_fight: bool = False


def _action(name: str, label: str, keys: str, buttons: str = "") -> Action:
    return Action(name, label, tuple(keys.split()), tuple(buttons.split()))


def _cards(count: int) -> list[Action]:
    return [_action(f"card{n}", f"Play card {n}", str(n)) for n in range(1, count + 1)]


def _footwork(*keys: str) -> list[Action]:
    return [
        _action("left", "Move left", keys[0], "Left"),
        _action("right", "Move right", keys[1], "Right"),
        _action("jump", "Jump", keys[2], "A Up"),
    ]


def _brawling(*keys: str) -> list[Action]:
    return [
        *_footwork(*keys),
        _action("punch", "Punch", keys[3], "X"),
        _action("kick", "Kick", keys[4], "B"),
        _action("special", "Special", keys[5], "Y RB"),
    ]


def _seat(prefix: str, player: str, actions: list[Action]) -> list[Action]:
    return [Action(prefix + a.id, f"{player}: {a.label}", a.keys, a.buttons) for a in actions]


_EXPLAIN = _action("explain", "Explain the next thing", "I", "Y")
_REMATCH = _action("rematch", "Rematch", "R", "Start")
_SOLO = "A Left", "D Right", "W Up Space"

_CARD = (
    *_cards(3),
    _action("end_turn", "End the turn", "Return Enter", "X"),
    _action("shop", "Shop", "S", "Start"),
    _action("gear", "Gear", "E"),
    _action("deck", "Deck", "D"),
    _action("skills", "Skills", "K"),
    _action("ranks", "Leaderboard", "L"),
    _EXPLAIN,
)
_POCKET = (
    _action("strike", "Strike", "1"),
    _action("burst", "Burst", "2"),
    _action("guard", "Guard", "3"),
    _action("heal", "Heal", "4"),
    *(_action(f"party{n}", f"Send out creature {n}", str(4 + n)) for n in (1, 2, 3)),
    _action("skip", "Skip the animation", "Space", "A"),
    _EXPLAIN,
)
_SHADOW = (
    *_footwork(*_SOLO),
    _action("punch", "Attack", "J Z", "X Y"),
    _action("guard", "Guard", "K X", "B LB RB"),
    _REMATCH,
)
_VERSUS = (
    *_seat("", "Player 1", _brawling("A", "D", "W", "F", "G", "H")),
    *_seat(SECOND_SEAT, "Player 2", _brawling("Left", "Right", "Up", "J", "K", "L")),
    _REMATCH,
)

SCHEMES = {
    scheme.id: scheme
    for scheme in (
        Scheme("card", "Card", _CARD),
        Scheme("ladder", "Ladder", (*_cards(4), _EXPLAIN)),
        Scheme("pocket", "Pocket", _POCKET),
        Scheme("shadow", "Shadow", _SHADOW, is_fight=True),
        Scheme("street", "Street", (*_brawling(*_SOLO, "F", "G", "H"), _REMATCH), is_fight=True),
        Scheme("versus", "Street for two", _VERSUS, is_fight=True),
    )
}
