"""The guest's side of meeting: calling the host, and an answer link where that is not enough."""

from dataclasses import dataclass, field

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.outbox import Outbox
from clashapp.controllers.street.netplay import wording
from clashapp.controllers.street.netplay.connection import JOIN_TIMEOUT, Connection
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.netplay.packets import RoomKey
from clashapp.rules.netplay.reach import Reach
from clashapp.rules.street.netplay.invitation import Answer, Invitation
from clashapp.services.online.gatherer import Gatherer
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Netplay"
QML_IMPORT_MAJOR_VERSION = 1

# A host that can be called directly has answered by then.
DIRECT_MS = 1500
# An answer link has to pass through a chat.
ANSWER_TIMEOUT = 15 * 60_000


@dataclass(frozen=True, slots=True)
class JoiningView:
    host_name: str = ""
    # Who learns what, once the player presses Join.
    disclosure: str = ""
    addresses: list[str] = field(default_factory=list)
    # If it is set, the answer link is ready.
    advice: str = ""


@QmlElement
class Joining(ViewModel):
    view: JoiningView
    troubled = Signal(object)

    outbox = child(Outbox, "answer")

    def __init__(self, context: Context, connection: Connection, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._connection, self.answer = context, connection, Outbox(self)
        self.invitation: Invitation | None = None
        self._gatherer: Gatherer | None = None
        self._direct = QTimer(self, singleShot=True, interval=DIRECT_MS)
        self._direct.timeout.connect(self._gather)

    def offer(self, invitation: Invitation) -> None:
        """Nothing is sent or looked up before `join`."""
        self.invitation = invitation
        self.show(JoiningView(invitation.name, addresses=list(map(str, invitation.reach.ways))))
        self.disclose()

    def disclose(self) -> None:
        if self.invitation:
            stun_server = self._context.preferences.view.stun_address
            self.update(disclosure=wording.guest_disclosure(self.invitation, stun_server))

    def join(self) -> None:
        if invitation := self.invitation:
            timeout = ANSWER_TIMEOUT if invitation.reach.nat else JOIN_TIMEOUT
            self._connection.join(self._context.career.name, RoomKey(invitation.key), timeout)
            if invitation.reach.nat:
                self._direct.start()
            self._connection.call(invitation.reach.ways)

    def hang_up(self) -> None:
        """The invitation stays, to join again."""
        self._direct.stop()
        if self._gatherer:
            self._gatherer.close()
        self._gatherer = None
        self.update(advice="")

    def close(self) -> None:
        self.hang_up()
        self.invitation = None
        self.show(JoiningView())

    @Slot()
    def _gather(self) -> None:
        if (peer := self._connection.peer) and not peer.is_connected:
            stun_server = self._context.preferences.view.stun_address
            self._gatherer = Gatherer(self._connection.socket, stun_server, self)
            self._gatherer.gathered.connect(self._offer_answer)

    @Slot(object)
    def _offer_answer(self, reach: Reach) -> None:
        if (peer := self._connection.peer) and self.invitation and not peer.is_connected:
            self.answer.offer(Answer(reach, peer.key.room).link)
            if obstacle := reach.obstacle_to(self.invitation.reach):
                self.troubled.emit(wording.refusal(obstacle))
                advice = tr(
                    "This answer link is a last try. "
                    "If nothing happens when your friend opens it, cancel."
                )
            else:
                advice = tr(
                    "One more step: send your friend this answer link, and wait here. "
                    "You meet as soon as they open it."
                )
            self.update(advice=advice)
