"""Card Clash's menu, and its pages."""

from PySide6.QtCore import QObject
from PySide6.QtQml import QmlElement

from clashapp.controllers.card.pages import collection, deck, gear, shop, skills
from clashapp.controllers.shelves.menu import ShelfMenu
from clashapp.controllers.shelves.page import Page
from clashapp.rules.card.game import Game

QML_IMPORT_NAME = "Clash.Card"
QML_IMPORT_MAJOR_VERSION = 1

PAGES: dict[str, Page[Game]] = {
    "shop": shop.PAGE,
    "gear": gear.PAGE,
    "deck": deck.PAGE,
    "skills": skills.PAGE,
    "collection": collection.PAGE,
}


@QmlElement
class Menu(ShelfMenu):
    def __init__(self, parent: QObject) -> None:
        super().__init__(PAGES, parent)
