"""What a League run is worth."""

from clashapp.rules.pocket.league.run import LeagueRun, Phase

BADGE_POINTS, SURVIVOR_POINTS, ROUNDS_FOR_POINTS, TIER_PERCENT = 100, 10, 300, 20


def parts(run: LeagueRun) -> dict[str, int]:
    haste = max(0, ROUNDS_FOR_POINTS - run.rounds) if run.phase is Phase.WON else 0
    earned = {"badges": BADGE_POINTS * run.badges, "speed": haste}
    if not run.catalogue.is_first:
        earned["survivors"] = SURVIVOR_POINTS * run.survivors
    if run.tier:
        earned["tier"] = sum(earned.values()) * TIER_PERCENT * run.tier // 100
    return earned


def score(run: LeagueRun) -> int:
    return sum(parts(run).values())
