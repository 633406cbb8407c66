"""What both fighting games share: input bits, content rows, duels, computer players and replays."""
