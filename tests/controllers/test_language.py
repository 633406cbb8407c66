"""All that the controllers say can be translated."""

import ast
from pathlib import Path
from shutil import copy
from xml.etree import ElementTree

import pytest

from clashapp.controllers.frontend import frontend_of
from clashapp.games import GAMES
from clashapp.services import language
from clashapp.text import tr
from scripts.update_translations import PACKAGE, update
from tests import pseudo
from tests.controllers.test_sounds import card, ladder, pocket, street

# What these are given never reaches the screen.
ENGLISH_CALLS = {"require", "require_range", "require_known", "ValueError", "filterwarnings"}


@pytest.fixture
def translated(english, pseudo_language):
    installed = language.QtLanguage(pseudo_language)
    installed.install()
    yield
    installed.remove()


@pytest.mark.parametrize("play", [card, ladder, pocket, street])
def test_all_that_is_told_in_a_game_is_translated(start, translated, play):
    bench = start(play.__name__)
    for signal in ("announced", "bannered"):
        if hasattr(bench.game, signal):
            getattr(bench.game, signal).connect(lambda text, *_: bench.spoken.append(text))
    play(bench)
    assert (len(bench.spoken) > 2, pseudo.english_in(bench.spoken)) == (True, set())


@pytest.mark.parametrize("game", GAMES)
def test_each_games_rules_and_terms_are_translated(translated, game):
    frontend = frontend_of(game)
    texts = [*(text for rule in frontend.rules() for text in rule), *frontend.glossary().values()]
    assert pseudo.english_in(texts) == set()


def test_english_has_the_singular_of_every_plural(english, tmp_path):
    stored = PACKAGE / "translations/en.ts"
    update(fresh := Path(copy(stored, tmp_path)))
    assert fresh.read_text("utf-8") == stored.read_text("utf-8"), "run update_translations.py"
    assert all(form.text for form in ElementTree.parse(stored).iter("numerusform"))
    assert [tr("{n} wins", "", n) for n in (0, 1, 10**10 + 1)] == [
        "0 wins",
        "1 win",
        "10,000,000,001 wins",
    ]


def bare_sentences(node):
    """Texts with a capital and a lower-case word, outside docstrings and translation calls."""
    match node:
        case ast.Expr(ast.Constant()):
            return
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in (
            "tr",
            "phrase",
            *ENGLISH_CALLS,
        ):
            return
        case ast.Constant(str(text)) if text[:1].isupper() and " " in text:
            if any(word.islower() for word in text.split()):
                yield text
    for child in ast.iter_child_nodes(node):
        yield from bare_sentences(child)


def test_no_sentence_stands_outside_a_translation_call():
    assert list(bare_sentences(ast.parse("say(f'You have {n} HP'); tr('You win')"))) == [
        "You have "
    ]
    folders = ("controllers", "models", "rules", "services")
    files = [file for folder in folders for file in (PACKAGE / folder).rglob("*.py")]
    # Its messages go to the terminal, when there can be no window.
    files.remove(PACKAGE / "services/graphics.py")
    files.remove(PACKAGE / "services/storage/history.py")  # Its texts are SQL.
    assert [text for file in files for text in bare_sentences(ast.parse(file.read_bytes()))] == []


def test_qts_tools_find_every_text_that_is_marked(pseudo_language):
    extracted = ElementTree.parse(Path(language.FOLDER, f"{pseudo_language}.ts"))
    trees = [ast.parse(file.read_bytes()) for file in PACKAGE.rglob("*.py")]
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    first = (call.args[0] for call in calls if getattr(call.func, "id", "") in ("tr", "phrase"))
    marked = {text.value for text in first if isinstance(text, ast.Constant)}
    assert set() < marked <= {source.text for source in extracted.iter("source")}
