"""Meeting another player: the ways in, and the connection as the screen shows it."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.finder import Finder, fault_of_code, shown_name
from clashapp.controllers.game import command
from clashapp.controllers.street.netplay import wording
from clashapp.controllers.street.netplay.connection import Connection, now
from clashapp.controllers.street.netplay.hosting import Hosting
from clashapp.controllers.street.netplay.joining import Joining
from clashapp.controllers.street.netplay.relays import RelayChoice
from clashapp.controllers.street.netplay.rivalry import Rivalry
from clashapp.controllers.street.netplay.save import AUTO_DELAY, Progress
from clashapp.games import ONLINE_GAME, game_of_link
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.checks import Refused
from clashapp.rules.fight.content import FightCatalogue
from clashapp.rules.links import is_link, kind_of
from clashapp.rules.netplay.address import Address, parse_address
from clashapp.rules.netplay.code import Code
from clashapp.rules.netplay.packets import HOST
from clashapp.rules.netplay.peer import DisconnectReason, Peer
from clashapp.rules.netplay.reach import Reach
from clashapp.rules.netplay.rollback import LONGEST_DELAY
from clashapp.rules.street.netplay import invitation as links
from clashapp.rules.street.netplay.invitation import ROOM, Invitation
from clashapp.rules.street.netplay.terms import fighter_of, fingerprint
from clashapp.services.online import nearby
from clashapp.services.storage.saves import Save
from clashapp.text import sentences, tr

QML_IMPORT_NAME = "Clash.Netplay"
QML_IMPORT_MAJOR_VERSION = 1

MEASURE_MS = 500


@dataclass(frozen=True, slots=True)
class RoomView:
    # "idle" or "finding". A guest is "invited", "joining", and "asking" to be let in. A host is
    # "hosting", and "deciding" about a guest. Both have then "met".
    phase: str = "idle"
    problem: str = ""
    remedy: str = ""
    # Why the last room code led nowhere.
    code_problem: str = ""
    name: str = ""
    relay: str = ""
    delay: int = AUTO_DELAY
    # Who learns what from an invitation elsewhere, with any relay and without, and from a code.
    disclosure: str = ""
    direct_disclosure: str = ""
    code_disclosure: str = ""
    ready: bool = False
    # The other side's name, fighter and address.
    caller: str = ""
    rival: str = ""
    address: str = ""
    rival_ready: bool = False
    quiet: bool = False
    bars: int = 0
    ping: int = 0
    loss_percent: int = 0


@QmlElement
class Room(ViewModel):
    view: RoomView
    announced = Signal(str)
    spoken = Signal(str)
    linkFound = Signal(str)
    codeRefused = Signal()

    hosting = child(Hosting, "as_host")
    joining = child(Joining, "as_guest")
    finder = child(Finder, "_finder")
    rivalry = child(Rivalry, "series")

    def __init__(
        self, context: Context, catalogue: FightCatalogue, save: Save[Progress], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.context, self._catalogue, self._save = context, catalogue, save
        self.connection = Connection(fingerprint(catalogue), self)
        self._relays = RelayChoice(save, context.online, self)
        self.as_host = Hosting(context, self.connection, self._relays, self)
        self.as_guest = Joining(context, self.connection, self)
        self.series = Rivalry(context.career, self.connection, self)
        self._finder, self._measured_at = Finder(nearby.MATCH, self), 0
        self._has_code = False
        self.connection.ended.connect(self._explain)
        self.connection.unknownHost.connect(self._give_up_on_name)
        self._finder.chosen.connect(self._join_neighbour)
        self.as_host.troubled.connect(self._suggest_relay)
        self.as_guest.troubled.connect(self._suggest_relay)
        self.as_host.invitation.announced.connect(self.announced)
        self.as_guest.answer.announced.connect(self.announced)
        context.preferences.changed.connect(self._show_choices)
        self._show_choices()

    def open(self, port: int, relay: Address | None = None) -> bool:
        self.leave()
        if not (is_open := self.as_host.open(port, relay)):
            self._show_problem(
                tr("Port {port} cannot be opened. Another program may have it.", port=str(port))
            )
        self.follow()
        return is_open

    @Slot(str)
    @command
    def host(self, scope: str) -> None:
        """For "nearby", "elsewhere", or with a link alone."""
        if self.open(0) and scope == "nearby":
            self.as_host.setNearby(True)
        elif scope == "elsewhere":
            self.as_host.inviteElsewhere()

    @Slot()
    @command
    def find(self) -> None:
        self.leave()
        self._finder.start()
        self.update(phase="finding")

    @Slot(str)
    def rename(self, name: str) -> None:
        self.context.career.rename(name)
        self._show_choices()

    @Slot(str, result=bool)
    def chooseRelay(self, text: str) -> bool:
        """Whether the text is an address, or empty."""
        address = parse_address(text)
        if is_valid := bool(address or not text.strip()):
            self._save.progress.relay = str(address or "")
            self._save.write()
            self._show_choices()
        return is_valid

    @Slot(int)
    def setDelay(self, ticks: int) -> None:
        if AUTO_DELAY <= ticks <= LONGEST_DELAY:
            self._save.progress.delay = ticks
            self._save.write()
            self._show_choices()

    @Slot()
    def paste(self) -> None:
        self.takeText(QGuiApplication.clipboard().text())

    @Slot(str)
    @command
    def takeText(self, text: str) -> None:
        """Shows where an invitation leads, or calls the sender of an answer."""
        if is_link(text) and game_of_link(text) != ONLINE_GAME:
            self.linkFound.emit(text)
        elif self.connection.peer and not is_link(text):
            self._show_problem(
                tr("That is not an answer link. One starts with clash-arcade://answer#")
            )
        elif fault := wording.fault_of_link(text):
            self._show_problem(fault)
        elif kind_of(text) == links.ANSWER_KIND:
            self._take_answer(links.read_answer(text))
        elif self.is_named_by(text):
            self.announced.emit(tr("That is your own invitation."))
        else:
            self._offer(links.read_invitation(text))

    @Slot(str, result=str)
    def joinByCode(self, text: str) -> str:
        """What is wrong with the code, if anything."""

        def call(relay: Address | None) -> None:
            if relay:
                self._offer(Invitation(Reach((relay,)), code.key(ROOM), is_relayed=True))
                self._has_code = True
                self.join()
            else:
                self._refuse_code(tr(wording.NO_RELAY))

        try:
            code = Code.read(text)
        except Refused as fault:
            return fault_of_code(fault)
        self.leave()
        self.update(phase="joining")
        self._relays.find(call)
        return ""

    @Slot()
    def join(self) -> None:
        if self.view.phase == "invited":
            self.update(phase="joining", problem="")
            self.as_guest.join()

    @Slot(bool)
    def decide(self, accepts: bool) -> None:
        if (peer := self.connection.peer) and self.view.phase == "deciding":
            (peer.accept if accepts else peer.decline)()
            self.follow()

    @Slot()
    def leave(self) -> None:
        self._has_code = False
        self._relays.cancel()
        self.connection.close()
        self.as_host.close()
        self.as_guest.close()
        self._finder.stop()
        self.series.forget()
        self.show(RoomView())
        self._show_choices()

    def is_named_by(self, link: str) -> bool:
        """Whether following it would change nothing of a room that is in use."""
        if not self.connection.peer or wording.fault_of_link(link):
            return False
        if kind_of(link) == links.ANSWER_KIND:
            return True
        key, joined = links.read_invitation(link).key, self.as_guest.invitation
        return self.as_host.has_key(key) or bool(joined and joined.key == key)

    def follow(self) -> None:
        """Shows the state of the connection."""
        if not (peer := self.connection.peer):
            return
        if (phase := _phase(peer)) != self.view.phase:
            self._enter(phase, peer)
        if peer.seat == HOST:
            self.as_host.follow(peer.is_connected)
        if peer.has_met:
            self.series.follow(peer)
        if now() - self._measured_at > MEASURE_MS:
            self._measured_at, path = now(), self.connection.path
            self.update(ping=round(peer.ping), loss_percent=round(100 * peer.loss))
            self.update(bars=peer.bars(now()), address=str(path.source) if path else "")
        self.update(
            ready=peer.offer.ready,
            rival=fighter_of(self._catalogue, peer.theirs) if peer.has_met else "",
            rival_ready=peer.theirs.ready and peer.theirs.match == peer.offer.match,
            quiet=peer.is_quiet(now()),
        )

    def _enter(self, phase: str, peer: Peer) -> None:
        self._measured_at = 0
        if phase == "met":
            self.series.meet(peer)
            self.spoken.emit(tr("Your rival is here."))
        if peer.is_connected:
            self.update(caller=shown_name(peer.their_name), problem="", remedy="")
            self.context.audio.play("reveal")
        self.update(phase=phase)

    def _offer(self, invitation: Invitation) -> None:
        self.leave()
        self.as_guest.offer(invitation)
        self.update(phase="invited")

    def _take_answer(self, answer: links.Answer) -> None:
        peer = self.connection.peer
        if peer and peer.is_connected:
            self.announced.emit(tr("Your rival is here."))
        elif peer and peer.seat != HOST:
            self.announced.emit(tr("That answer link is for your friend to open."))
        elif not self.as_host.take_answer(answer):
            self._show_problem(
                tr("That link answers an invitation that is no longer open. Send a new one.")
            )

    @Slot(object)
    def _join_neighbour(self, host: nearby.Neighbour) -> None:
        try:
            key = Code.read(host.code).key(ROOM)
        except Refused:
            self.leave()
            self._show_problem(tr(wording.DISCONNECT_REASONS[DisconnectReason.OTHER_VERSION]))
        else:
            self._offer(Invitation(Reach(host.ways), key, name=host.name))
            self.join()

    @Slot()
    def _show_choices(self) -> None:
        relays, stun_server = self._relays, self.context.preferences.view.stun_address
        self.as_guest.disclose()
        self.update(
            name=self.context.career.name,
            relay=self._save.progress.relay,
            delay=self._save.progress.delay,
            disclosure=wording.host_disclosure(relays.own, relays.server, stun_server),
            direct_disclosure=wording.host_disclosure(None, "", stun_server),
            code_disclosure=wording.code_disclosure(relays.own, relays.server),
        )

    @Slot(DisconnectReason)
    def _explain(self, reason: DisconnectReason) -> None:
        if self._has_code and self.view.phase == "joining":
            self._refuse_code(tr(wording.DISCONNECT_REASONS[reason]))
            return
        is_host, was_deciding = bool(self.connection.peer), self.view.phase == "deciding"
        if is_host:
            self.as_host.forget_guest()
        else:  # A guest can join again.
            self.as_guest.hang_up()
            self.update(phase="invited", ready=False, rival="", rival_ready=False, quiet=False)
        if not (is_host and was_deciding):
            self._show_problem(tr(wording.DISCONNECT_REASONS[reason]))

    def _refuse_code(self, problem: str) -> None:
        self.leave()
        self.update(code_problem=problem)
        self.codeRefused.emit()
        self.spoken.emit(problem)

    @Slot(object)
    def _give_up_on_name(self, address: Address) -> None:
        """A host goes on, and is told that the relay does not answer."""
        if (peer := self.connection.peer) and peer.seat != HOST:
            self.leave()
            self._show_problem(tr("{address} cannot be found.", address=address.host))

    @Slot(object)
    def _suggest_relay(self, problem: str) -> None:
        self._show_problem(problem, tr(wording.ABOUT_RELAYS) if problem else "")

    def _show_problem(self, problem: str, remedy: str = "") -> None:
        self.update(problem=problem, remedy=remedy)
        if problem:
            self.spoken.emit(sentences(problem, remedy))


def _phase(peer: Peer) -> str:
    if peer.has_met:
        return "met"
    if peer.seat == HOST:
        return "deciding" if peer.is_connected else "hosting"
    return "asking" if peer.is_connected else "joining"
