"""League battles for the tests. Every roll is the middle one."""

from clashapp.rules.pocket.league.battle import LeagueBattle
from clashapp.rules.pocket.league.catalogue import V2
from clashapp.rules.pocket.league.creature import LeagueCreature
from clashapp.rules.pocket.league.lookahead import AverageRng
from clashapp.rules.pocket.league.party import Party


def a_creature(text, level=1, catalogue=V2):
    """Such as "duskimp+jinx+drum": a species, with any moves and an item."""
    species, *kit = text.split("+")
    moves = [key for key in kit if key in catalogue.techniques]
    item = next((key for key in kit if key not in moves), "")
    return LeagueCreature.fresh(catalogue, species, level, moves=moves, item=item)


def a_battle(mine, theirs, catalogue=V2, **more):
    """Each squad is its creatures with spaces between."""
    player, enemy = (
        Party([a_creature(text, 1, catalogue) for text in side.split()]) for side in (mine, theirs)
    )
    return LeagueBattle(player, enemy, AverageRng(0), rules=catalogue.version, **more)


def wounds_after(mine, theirs, *rounds, catalogue=V2):
    battle = a_battle(mine, theirs, catalogue)
    for moves in rounds:
        battle.play_round(*moves)
    return [creature.wounds for creature in (*battle.player.team, *battle.enemy.team)]
