"""A fight with rollback. It reports each event once, however often its tick is run."""

from collections.abc import Hashable

from clashapp.controllers.fight.session import FightSession, Snapshot
from clashapp.controllers.seats import Recorded, Seat
from clashapp.rules.fight.content import FightCatalogue
from clashapp.rules.fight.events import Clashed, Event, Struck
from clashapp.rules.fight.replay import RIVAL
from clashapp.rules.netplay.peer import Peer
from clashapp.rules.netplay.rollback import LONGEST_PREDICTION
from clashapp.rules.netplay.session import Session
from clashapp.rules.street.netplay.terms import HELD_BITS, agreed_match
from clashapp.rules.street.tournament.duel import TournamentDuel


def _identity(event: Event) -> Hashable:
    """The part of an event that a rollback leaves the same."""
    match event:
        case Struck(seat, move, _, guarded):
            return seat, move, guarded
        case Clashed():
            return Clashed
    return event


class OnlineMatch:
    def __init__(
        self, catalogue: FightCatalogue, peer: Peer, player: Seat[TournamentDuel, int], delay: int
    ) -> None:
        """Starts the match that `peer` has agreed on."""
        offers = (peer.theirs, peer.offer) if peer.seat else (peer.offer, peer.theirs)
        remote = Recorded[TournamentDuel, int]([])
        seats = (remote, player) if peer.seat else (player, remote)
        self.fight = FightSession(agreed_match(catalogue, *offers), seats, RIVAL, peer.seat)
        names = peer.name, peer.their_name
        self.fight.names = names[::-1] if peer.seat else names
        self.session: Session[Snapshot[TournamentDuel], Event] = Session(
            peer.offer.match,
            self.fight,
            lambda: self.fight.duel.checksum(),
            peer.seat,
            delay,
            HELD_BITS,
        )
        peer.session = self.session
        self._player = player
        # By identity, the tick in which each recent event was told.
        self._told: dict[Hashable, int] = {}

    def tick(self) -> list[Event]:
        """Corrects wrong predictions, runs a tick, and gives the events not yet reported."""
        rollback = self.session.rollback
        events = rollback.correct()
        if not self.session.skips_tick():
            events += rollback.advance(self._player.take(self.fight.duel))
        now = rollback.tick
        self._told = {
            identity: at
            for identity, at in self._told.items()
            if now - at <= LONGEST_PREDICTION + 1
        }
        news = [event for event in events if _identity(event) not in self._told]
        self._told.update(dict.fromkeys(map(_identity, news), now))
        return news
