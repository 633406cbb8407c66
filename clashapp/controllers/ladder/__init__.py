"""Arcane Ladder between its rules and its screen."""
