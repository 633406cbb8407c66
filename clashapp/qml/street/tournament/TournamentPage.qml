import QtQuick
import ".."

// The page of any mode under tournament rules.
MatchPage {
    id: page

    property real takenLeft

    tournament: true
    behindFighters: StageEffects { anchors.fill: parent; game: page.game; fightStage: page.fightStage }

    Callouts {
        anchors.fill: parent
        game: page.game
        below: page.room.y
        belowBanner: page.belowBanner
        narrow: page.narrow
        takenLeft: page.takenLeft
    }
}
