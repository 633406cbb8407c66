"""Rules state as plain JSON data, and back. Saves and `setGameState` both go through here."""

from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from cattrs import Converter

T = TypeVar("T")

# Far beyond any state, and far within what Python can copy, compare and write.
MOST_DEPTH = 40


def _exactly(value: object, kind: type) -> object:
    # cattrs would coerce instead, and read "false" as True. JavaScript has no separate int.
    if type(value) is kind or (kind is float and type(value) is int):
        return value
    if kind is str and isinstance(value, str):
        return value
    if kind is int and type(value) is float and value.is_integer():
        return int(value)
    raise ValueError(f"expected {kind.__name__}, not {type(value).__name__}")


def _list_of(value: object, kind: Any) -> list[Any]:
    # cattrs would take any iterable, and read a text as a list of letters.
    if not isinstance(value, list):
        raise ValueError(f"expected a list, not {type(value).__name__}")
    (item_kind,) = kind.__args__
    structure = _converter().get_structure_hook(item_kind)
    return [structure(item, item_kind) for item in value]


@cache
def _converter() -> "Converter":
    # Importing cattrs would delay the first frame, which often needs no document.
    from cattrs import Converter
    from cattrs.strategies import use_class_methods

    converter = Converter(forbid_extra_keys=True, detailed_validation=False)
    for kind in (int, float, bool, str):
        converter.register_structure_hook(kind, _exactly)
    converter.register_structure_hook(StrEnum, lambda value, kind: kind(value))
    converter.register_unstructure_hook(StrEnum, str)
    converter.register_structure_hook_func(
        lambda kind: getattr(kind, "__origin__", 0) is list, _list_of
    )
    use_class_methods(converter, "of_data", "as_data")
    return converter


def to_data(state: object) -> dict[str, Any]:
    data: dict[str, Any] = _converter().unstructure(state)
    return data


def from_data(data: object, kind: type[T]) -> T:
    """Raises ValueError unless the data is a state that the rules accept."""
    from cattrs import ForbiddenExtraKeysError

    try:
        return _converter().structure(data, kind)
    except KeyError as error:
        raise ValueError(f"{error} is missing") from error
    except (TypeError, AttributeError, RecursionError, ForbiddenExtraKeysError) as error:
        raise ValueError(str(error)) from error


def fits(data: object, kind: type) -> bool:
    try:
        from_data(data, kind)
    except ValueError:
        return False
    return True


def is_shallow(data: object, depth: int = MOST_DEPTH) -> bool:
    if not isinstance(data, dict | list):
        return True
    parts = data.values() if isinstance(data, dict) else data
    return depth > 0 and all(is_shallow(part, depth - 1) for part in parts)


def merged(data: Any, patch: Any) -> Any:
    """Objects merge by key; anything else, lists too, is replaced whole."""
    if isinstance(data, dict) and isinstance(patch, dict):
        return data | {key: merged(data.get(key), value) for key, value in patch.items()}
    return patch
