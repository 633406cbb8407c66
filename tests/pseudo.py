"""A made-up language: the English texts with every letter accented, and 40% longer."""

import re
from math import ceil
from string import ascii_lowercase, ascii_uppercase
from xml.etree import ElementTree

from clashapp.rules.pocket.league.catalogue import V2
from scripts.compile_resources import compile_translation
from scripts.update_translations import update

# It borrows a real language's plural rules and numbers.
CODE = "de"
ACCENTED = "áƀçðéƒĝĥíĵķļɱñóþɋŕšţúʋŵẋýž"
ACCENTS = str.maketrans(ascii_lowercase + ascii_uppercase, ACCENTED + ACCENTED.upper())
LEAGUE_NAMES = "|".join(
    row.name for row in (*(kind.species for kind in V2.kinds.values()), *V2.leaders.values())
)
PLACEHOLDER = r"\{\w+\}|%L?[n\d]|\(\*.*?\)"


def translate(text):
    parts = re.split(f"({PLACEHOLDER})", text)
    parts[::2] = [re.sub("[A-Za-z]+", _accent_and_stretch, part) for part in parts[::2]]
    return "".join(parts)


def _accent_and_stretch(found):
    word = found[0].translate(ACCENTS)
    return word + word[-1] * ceil(0.4 * len(word))


def build(folder):
    """Takes the texts that Qt's own tool finds, so that any other stays English."""
    update(source := folder / f"{CODE}.ts")
    document = ElementTree.parse(source)
    for message in document.iter("message"):
        translation = message.find("translation")
        translation.attrib.clear()
        for form in translation.findall("numerusform") or [translation]:
            form.text = translate(message.findtext("source"))
    document.write(source, "utf-8")
    compile_translation(source)


def english_in(texts):
    """The words that were not translated, apart from names and the letters of keys."""
    return {word for text in texts for word in re.findall(r"[A-Za-z]{2,}", _NAMES.sub("", text))}


_NAMES = re.compile(
    r"(Card|Pocket|Shadow|Street) Clash|Arcane (Ladder|Tower)|Clash Arcade|CLASH|ARCADE|SHADOW"
    rf"|{LEAGUE_NAMES}|Blaze|Volt|Glacier|Onyx|Granite|Thistle|Gale|Ryuun|Vexa|Zoë|\b[LR]B\b"
    r"|Street (Tournament|Bracket|Arcade|Training|Online)"
    r"|\b[0-9A-Z]{4}-[0-9A-Z]{4}\b"
    r"|Rift Tamer|Pocket League|^Pocket$"
    r"|Wren|Nettle|Tallow|Linux|stun\.cloudflare\.com"
    r"|English|Deutsch|Español|Português"
    r"|OpenGL|Vulkan|clash-arcade://\S*|VENCEU|Toque na tela ou pressione R para revanche"
)
