"""Card Clash's models."""

from clashapp.services.meshes.card import arena, bosses, mages, pets

FIGURES = arena.FIGURES | mages.FIGURES | bosses.FIGURES | pets.FIGURES
