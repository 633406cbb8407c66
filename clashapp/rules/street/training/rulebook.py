"""Training, as the career knows it. It has no end, and so no record."""

from dataclasses import replace

from clashapp.rules.street.tournament.rulebook import RULEBOOK as TOURNAMENT

RULEBOOK = replace(TOURNAMENT, replays=None, achievements=())
