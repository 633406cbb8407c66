"""Pocket Clash: two squads of creatures, whose trainers choose their moves at the same time."""
