"""Shadow Clash: one duel between Ryuun and Vexa."""
