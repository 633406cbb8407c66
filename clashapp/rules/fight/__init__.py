"""What both fighting games share: input bits, bodies, the fixed tick and delayed sight."""
