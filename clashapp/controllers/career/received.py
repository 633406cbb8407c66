"""Reads a run that someone has sent: as a link, a seed code, a replay file or a picture."""

from enum import Enum

from PySide6.QtCore import QUrl
from PySide6.QtGui import QImage, QImageReader

from clashapp import replays
from clashapp.replays import BadReplay, ReplayTooNew, Review
from clashapp.rules.base32 import CodeFault
from clashapp.rules.career import run_links, seed_codes
from clashapp.rules.career.run_links import RunFault
from clashapp.rules.checks import Refused
from clashapp.rules.links import LinkFault
from clashapp.rules.phrases import phrase
from clashapp.rules.replay import Replay
from clashapp.services import qr
from clashapp.services.storage import files
from clashapp.services.storage.unreadable import unreadable_text
from clashapp.services.worker import with_pauses
from clashapp.text import sentences, tr

FAULTS: dict[Enum, str] = {
    LinkFault.TOO_LONG: phrase("That text is over 4 KB, too long for a run link."),
    LinkFault.NOT_A_LINK: phrase("That is not a run link. One starts with {prefix}"),
    LinkFault.CUT_SHORT: phrase("The link is cut short. Copy all of it again."),
    LinkFault.TOO_NEW: phrase(
        "The link comes from a newer version of Clash Arcade. Update to open it."
    ),
    RunFault.CHANGED: phrase("The link was changed or damaged, so its score cannot be checked."),
    CodeFault.WRONG_LENGTH: phrase("A seed code has {length} letters and digits."),
    CodeFault.MISTYPED: phrase("That code has a typo. Check each letter."),
    CodeFault.TOO_NEW: phrase(
        "The code comes from a newer version of Clash Arcade. Update to play it."
    ),
}


def run_of_link(text: str) -> Review:
    """Each function here raises BadReplay, with a sentence for the player."""
    try:
        return _proven(replays.from_document(run_links.from_link(text)))
    except Refused as fault:
        raise BadReplay(tr(FAULTS[fault.reason], **fault.facts)) from None
    except ReplayTooNew:
        raise BadReplay(tr(FAULTS[LinkFault.TOO_NEW])) from None
    except BadReplay as fault:
        raise BadReplay(sentences(tr(FAULTS[RunFault.CHANGED]), fault.sentence)) from None


def run_of_picture(source: str | QImage) -> Review:
    try:
        return run_of_link(qr.scan(qr.load(source) if isinstance(source, str) else source))
    except qr.Unreadable as fault:
        raise BadReplay(str(fault)) from None


def run_of_file(file: QUrl) -> Review:
    if QImageReader.imageFormat(path := files.path_of(file)).size():
        return run_of_picture(path)
    try:
        data = files.read(path, replays.LARGEST_BYTES + 1)
    except OSError:
        raise BadReplay(unreadable_text(path, file.fileName())) from None
    return _proven(replays.parse(data))


def setup_of_code(text: str) -> Replay:
    try:
        setup = seed_codes.from_code(text, replays.rules_of)
    except Refused as fault:
        raise BadReplay(tr(FAULTS[fault.reason], **fault.facts)) from None
    try:
        if setup.options:
            replays.rules_of(setup.game).begin(setup)
    except (ValueError, KeyError):
        raise BadReplay(tr(FAULTS[CodeFault.MISTYPED])) from None
    return setup


def _proven(replay: Replay) -> Review:
    review = replays.review(replay, with_pauses)
    if replay.game in run_links.RACES:
        replays.require_honest(replay)
    return review
