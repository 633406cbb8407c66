"""Street Clash: sixty seconds of punches, kicks and specials between two of three fighters."""
