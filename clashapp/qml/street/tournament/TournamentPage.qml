import QtQuick
import Clash.Tournament
import ".."

// The page of any mode under tournament rules.
MatchPage {
    id: page

    required property TournamentMatch tournamentMatch
    property real takenLeft

    match: tournamentMatch
    tournament: true
    behindFighters: StageEffects { anchors.fill: parent; game: page.tournamentMatch; fightStage: page.fightStage }

    Callouts {
        anchors.fill: parent
        game: page.tournamentMatch
        below: page.room.y
        belowBanner: page.belowBanner
        narrow: page.narrow
        takenLeft: page.takenLeft
    }
}
