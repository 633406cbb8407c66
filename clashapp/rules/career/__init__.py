"""What a player has done across all games: records of finished games, and what they earn."""
