"""What the controllers of both fighting games share."""
