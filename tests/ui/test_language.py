import os
import re
from functools import partial
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QLocale

from clashapp.languages import ENGLISH, LANGUAGES
from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.items import ITEMS
from clashapp.rules.ladder.content import CARDS as LADDER_CARDS
from clashapp.rules.ladder.tower.cards import CARDS as TOWER_CARDS
from clashapp.services.storage import ini
from clashapp.text import tr
from scripts.update_translations import PACKAGE
from tests import pseudo
from tests.controllers.bench import fight_to_the_end
from tests.ui.checks import broken_words, layout_faults, overlapping_buttons
from tests.ui.player import PATIENCE_MS
from tests.ui.test_accessibility import accessible_texts, unnamed_controls
from tests.ui.test_settings import at_settings
from tests.ui.tours import TOURS, check_every_screen, tour

SIZES = [(360, 640), (1280, 720)]
# What Russian leaves in Latin letters.
KEPT = {"QR", "Esc", "Ladder", "Pocket", "Mystic", "Duel", "Anthem", "Wi", "Fi"}
# Unless ALL_LANGUAGES is set, each game is toured in one language with long words, on a phone.
SCREENS = [
    (game, code, size)
    for turn, game in enumerate(TOURS)
    for code in LANGUAGES
    for size in SIZES
    if os.environ.get("ALL_LANGUAGES") or (code, size) == (("de", "ru")[turn % 2], SIZES[0])
]


def pattern(english):
    """A button's number is filled in after its words are translated."""
    return re.escape(pseudo.translate(english))


@pytest.mark.parametrize("game", TOURS)
def test_the_pseudo_language_reaches_every_word_and_every_control_has_a_name(
    start, veteran, pseudo_language, game
):
    profile = "profile" if game else "veteran"
    player = start(game, profile, size=(390, 844), language=pseudo_language)
    for step in tour(player, TOURS[game], pattern):
        tips = [tip.property("text") for tip in player.all("tip")]
        shown = [*player.texts(), *tips, *accessible_texts(player), *player.spoken]
        assert pseudo.english_in([*shown, player.window.title()]) == set(), step
        assert unnamed_controls(player) == [], step


def test_numbers_follow_the_language_and_ids_do_not(start, pseudo_language):
    player = start("card", language=pseudo_language, size=(390, 844))
    player.patch(gold=1_234_567, hand=["strike"], enemy={"hp": 1, "burn": 1}, round=9999)
    player.wait_for("1.234.567")
    assert player.state["hand"] == ["strike"]
    player.key("1")
    player.wait_for("+30.019")


def text_faults(player, root):
    checks = layout_faults, broken_words, overlapping_buttons
    return [fault for check in checks for fault in check(player, root)]


def translations(code):
    """By English text, the ways in which the language writes it."""
    found = {}
    for message in ElementTree.parse(PACKAGE / f"translations/{code}.ts").iter("message"):
        found.setdefault(message.findtext("source"), set()).add(message.findtext("translation"))
    return found


def pattern_in(known, english):
    if price := re.fullmatch(r"Buy · (\d+)g", english):
        ways = {way.format(price=price[1]) for way in known.get("Buy · {price}g", ())}
    else:
        ways = known.get(english)
    return "|".join(map(re.escape, ways or [english]))


@pytest.mark.parametrize(("game", "code", "size"), SCREENS, ids=str)
def test_no_text_is_cut_off_in_any_language(start, veteran, qtbot, game, code, size):
    player = start(game, "profile" if game else "veteran", size=size, language=code)
    pattern = partial(pattern_in, translations(code))
    check_every_screen(player, qtbot, game, text_faults, pattern, PATIENCE_MS // 5)


@pytest.mark.parametrize("code", LANGUAGES if os.environ.get("ALL_LANGUAGES") else ["ru"])
@pytest.mark.parametrize(
    ("game", "cards"), [("card", CARDS), ("ladder", LADDER_CARDS), ("tower", TOWER_CARDS)]
)
def test_every_card_fits_a_phones_hand(start, game, cards, code):
    player = start(game, size=SIZES[0], language=code)
    player.set_speed("instant")
    if game == "tower":
        player.patch(floor=1, enemy={"id": "imp", "hp": 9})
    ids, held, faults = list(cards), 3 if game == "card" else 4, []
    for first in range(0, len(ids), held):
        player.patch(hand=(ids * 2)[first : first + held])
        player.wait(lambda: all(card.property("arrival") == 1 for card in player.all("handCard")))
        player.wait_frames()
        faults += [fault for card in player.all("handCard") for fault in text_faults(player, card)]
    assert faults == []


@pytest.mark.parametrize("code", ["de", "ru"])
def test_long_words_fit_the_statistics_and_the_compendiums_cards_on_a_phone(start, code):
    fight_to_the_end(player := start("shadow", size=SIZES[0], language=code))
    player.key("Escape")
    pattern = partial(pattern_in, translations(code))
    for button in ("History", "Statistics"):
        player.click(player.button(pattern(button)))
    player.wait_for(pattern("Losses"))
    assert text_faults(player, player.dialog) == []
    player.key("Escape")
    player.wait_no_dialog()
    player.app.shell.keeper.meet(f"card/item/{item}" for item in ITEMS)
    player.click(player.button(pattern("Compendium")))
    player.wait(lambda: player.app.shell.compendium)
    player.app.shell.compendium.filterBy("card/item")
    player.wait(lambda: all(player.all(f"entry:card/item/{item}") for item in ITEMS))
    player.wait_frames(1)
    assert text_faults(player, player.dialog) == []


def all_that_is_written(player):
    tips = [tip.property("text") for tip in player.all("tip")]
    return {*player.texts(), *tips, *accessible_texts(player)}


@pytest.mark.parametrize("game", TOURS)
def test_a_change_of_language_reaches_the_open_screen_and_changes_no_state(start, veteran, game):
    player = start(game, "profile" if game else "veteran", size=(390, 844))
    player.set_speed("instant")
    opener = {"pocket": "Start solo run", "street": "Start Fight", "training": "Start the lessons"}
    if game in opener:
        player.click(opener[game])
    if game == "street":
        player.game.setPaused(True)
    player.wait_frames()
    state = game and game != "training" and player.state | {"log": None}
    player.app.shell.languages.choose("ru")
    player.wait_frames()
    assert not state or player.state | {"log": None} == state
    # A banner that is on its way out stays as it was written.
    assert pseudo.english_in(all_that_is_written(player) - {"Fight!"}) <= KEPT


def test_the_setting_applies_at_once_and_is_remembered(start):
    player = start("card")
    player.patch(gold=1234)
    for button in ("Menu", "Settings"):
        player.click(button)
    player.wait_for("model-translated, and not yet reviewed by native speakers")
    player.click("Deutsch")
    for text in ("Einstellungen", "Gold 1.234", "Übungspuppe"):
        player.wait_for(text)
    start("card", language="es").wait_for("Muñeco de práctica")
    start("card").wait_for("Übungspuppe")


def test_a_change_of_language_leaves_alone_what_has_just_left_the_screen(start):
    player = at_settings(start, "Keys")
    player.app.shell.property("bindings").open("shadow")
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    player.app.shell.languages.choose("de")
    player.wait_for("Einstellungen")


@pytest.fixture
def system_language(monkeypatch):
    return lambda tag: monkeypatch.setattr(QLocale, "system", lambda: QLocale(tag))


@pytest.mark.parametrize(
    ("tag", "chosen", "code"),
    [("pt_BR", None, "pt_BR"), ("fr_FR", None, ENGLISH), ("de_DE", ENGLISH, ENGLISH)],
)
def test_a_first_start_is_in_the_systems_language(start, system_language, tag, chosen, code):
    system_language(tag)
    start(language=chosen).button("How to play" if code == ENGLISH else "Como jogar")


def test_a_player_who_chose_english_or_once_declined_another_keeps_it(
    start, system_language, tmp_path
):
    system_language("de_DE")
    start().app.shell.languages.choose(ENGLISH)
    assert start().sees("How to play")
    (tmp_path / "old").mkdir()
    declined = ini.encode({"version": 3, "progress": {"told": ["language"]}})
    (tmp_path / "old/settings.ini").write_bytes(declined)
    assert start(profile="old").sees("How to play")


def test_a_language_without_a_font_says_so_in_english(start, monkeypatch):
    monkeypatch.setattr("clashapp.services.fonts.can_draw", lambda text: text < "\u3000")
    player = start(language="zh_CN")
    player.wait_for("This system has no font for Chinese.")
    assert player.sees("How to play")
    player = start(language="de")
    for button in ("Einstellungen", "Chinese"):
        player.click(button)
    player.wait_for("This system has no font for Chinese.")
    assert player.app.shell.languages.code == "de"


def test_a_date_and_a_plural_follow_the_language(start):
    player = start("ladder", language="ru")
    assert player.game.periodBoard.nameOf("2027-01-31") == "31 янв. 2027"
    assert [tr("{n} wins", "", n) for n in (1, 3, 11, 21)] == [
        *("1 победа", "3 победы", "11 побед", "21 победа")
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_switchs_knob_leaves_its_label_free(start, language):
    player = at_settings(start, "General")
    player.app.shell.languages.choose(language)
    player.wait_frames(2)
    switches = [button for button in player.buttons() if button.inherits("QQuickSwitch")]
    assert switches
    for switch in switches:
        label, knob = switch.property("indicator").childItems()
        player.wait(
            lambda label=label, knob=knob: not player.box(label).intersects(player.box(knob))
        )
