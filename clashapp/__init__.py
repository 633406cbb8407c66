"""Clash Arcade: several games in one native Qt app."""

__version__ = "0.3.0"
