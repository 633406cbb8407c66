"""Arcane Ladder: five battles, with one upgrade after each of the first four."""
