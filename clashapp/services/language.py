"""Makes a language the app's own, for Python and for QML."""

import locale
import os
import sys
from contextlib import suppress
from datetime import date, timedelta

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from clashapp import text
from clashapp.languages import ENGLISH, QT_CATALOGUES, code_of
from clashapp.rules.phrases import phrase
from clashapp.text import tr

FOLDER = ":/translations"
# As they stand in a date. Qt's own formats are either all figures, or long and with the weekday.
MONTHS = (
    *(phrase("Jan"), phrase("Feb"), phrase("Mar"), phrase("Apr"), phrase("May"), phrase("Jun")),
    *(phrase("Jul"), phrase("Aug"), phrase("Sep"), phrase("Oct"), phrase("Nov"), phrase("Dec")),
)


def of_system() -> str:
    """The code of the first of the player's languages that the app has, or ""."""
    return next(filter(None, map(code_of, QLocale.system().uiLanguages())), "")


def keep_ascii_case() -> None:
    """Under Turkish, PySide would upper-case the "i" of a property's name to another letter.

    Qt takes the locale from the environment as the application is made, so this comes after.
    """
    if os.name == "posix":
        with suppress(locale.Error):  # Without it, there is no Turkish locale either.
            locale.setlocale(locale.LC_CTYPE, "UTF-8" if sys.platform == "darwin" else "C.UTF-8")


class QtLanguage(text.Language):
    def __init__(self, code: str) -> None:
        self.code, self._locale = code, QLocale(code)
        self._own = QTranslator()
        if not self._own.load(code, FOLDER):
            raise LookupError(f"there is no translation into {code!r}")
        self._translators = [self._own]
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for catalogue in QT_CATALOGUES if code != ENGLISH else ():
            if (translator := QTranslator()).load(f"{catalogue}_{code}", folder):
                self._translators.append(translator)

    def install(self) -> None:
        QLocale.setDefault(self._locale)
        for translator in self._translators:
            QCoreApplication.installTranslator(translator)
        text.use(self)

    def remove(self) -> None:
        for translator in self._translators:
            QCoreApplication.removeTranslator(translator)
        text.use(text.Language())

    def translate(self, text: str, note: str, count: int) -> str:
        # lupdate files a bare `tr(…)` under the empty context.
        return self._own.translate("", text, note or None, count) or text

    def number(self, value: float) -> str:
        if isinstance(value, int):
            return self._locale.toString(float(value), "f", 0)
        return self._locale.toString(value, "g", 6)

    def date(self, iso: str, with_year: bool) -> str:
        with suppress(ValueError):  # A replay's file may name any text as its day.
            return _in_words(date.fromisoformat(iso), with_year)
        return iso

    def week(self, iso: str, with_year: bool) -> str:
        with suppress(ValueError, OverflowError):
            monday = date.fromisoformat(iso)
            first, last = _in_words(monday, False), _in_words(monday + timedelta(6), with_year)
            if with_year:
                #: A week, by its first and its last day. It also stands in "The Tower of %1".
                return tr("{monday} – {sunday}", monday=first, sunday=last)
            #: A span of days, where there is little room.
            return tr("{first} – {last}", first=first, last=last)
        return iso


def _in_words(day: date, with_year: bool) -> str:
    month = tr(MONTHS[day.month - 1])
    if with_year:
        return tr("{day} {month} {year}", day=day.day, month=month, year=str(day.year))
    return tr("{day} {month}", day=day.day, month=month)
