"""Text for players. It is English, and needs no Qt, until the app chooses a language."""

import unicodedata
from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any, Self

# Unicode's bidirectional classes that run from right to left, or set a direction for what follows.
_REORDERING = {"R", "AL", "AN", "RLE", "RLO", "LRE", "LRO"}


class Language:
    """English as the source has it, for the command line."""

    def translate(self, text: str, note: str, count: int) -> str:
        return text

    def number(self, value: float) -> str:
        return f"{value:,}" if isinstance(value, int) else f"{value:,g}"

    def date(self, iso: str, with_year: bool) -> str:
        return iso

    def week(self, iso: str, with_year: bool) -> str:
        return iso


class Text(str):
    """A translated text that remembers its source, so that it can follow a change of language."""

    again: Callable[[], str]

    @classmethod
    def of(cls, words: str, again: Callable[[], str]) -> Self:
        text = cls(words)
        text.again = again
        return text

    def __str__(self) -> str:
        return self  # So `str(exception)` is still a Text.


def reworded(value: Any) -> Any:
    """A copy in which each Text, at any depth, is in the present language."""
    if isinstance(value, Text):
        return value.again()
    if isinstance(value, list):
        return list(map(reworded, value))
    if isinstance(value, dict):
        return {key: reworded(part) for key, part in value.items()}
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{f.name: reworded(getattr(value, f.name)) for f in fields(value)})
    return value


_language = Language()


def use(language: Language) -> None:
    global _language
    _language = language


def in_use() -> Language:
    return _language


def in_english(words: str) -> str:
    """For the command line, whose output no language changes."""
    chosen = _language
    use(Language())
    try:
        return str(reworded(words))
    finally:
        use(chosen)


def number(value: float) -> str:
    return _language.number(value)


def date(iso: str, with_year: bool = True) -> str:
    """A day such as 2027-01-31, in words."""
    return _language.date(iso, with_year)


def week(iso: str, with_year: bool = True) -> str:
    """A week such as 2027-W04, as its first and its last day."""
    return _language.week(iso, with_year)


def isolated(text: str) -> str:
    """Fences a text off, if its direction would otherwise reorder a sentence that it stands in."""
    if _REORDERING.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


def tr(text: str, note: str = "", n: int = -1, /, **values: str | float) -> str:
    """Translates a whole sentence or label, and fills its `{placeholders}`.

    `note` tells equal texts apart for translators. `n` picks the plural form of a text that is
    written in the plural, and fills `{n}`. Numbers are written as the language writes them, and
    texts are `isolated`.
    """
    # Qt counts in 32 bits, and no language's plural depends on more than a number's last digits.
    count = n if n < 2_000_000 else 1_000_000 + n % 1_000_000
    filled = {
        name: isolated(value) if isinstance(value, str) else number(value)
        for name, value in ({"n": n} | values if n >= 0 else values).items()
    }
    words = _language.translate(text, note, count).format_map(filled)
    return Text.of(words, lambda: tr(text, note, n, **reworded(values)))


def sentences(*parts: str) -> str:
    """Joins whole sentences. Qt's tools do not find a `tr` inside an f-string."""
    return Text.of(" ".join(filter(None, parts)), lambda: sentences(*map(reworded, parts)))


def listed(items: list[str]) -> str:
    """As in "Ann, Bo and Cy"."""
    *others, last = items
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last
