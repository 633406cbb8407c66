"""Makes a language the app's own, for Python and for QML."""

import locale
import os
import sys
from contextlib import suppress

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, Qt, QTranslator

from clashapp import text
from clashapp.languages import ENGLISH, QT_CATALOGUES, code_of

FOLDER = ":/translations"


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

    def date(self, iso: str) -> str:
        if self.code == ENGLISH:  # Its speakers do not agree on an order.
            return iso
        day = QDate.fromString(iso, Qt.DateFormat.ISODate)
        return self._locale.toString(day, QLocale.FormatType.ShortFormat)
