"""The career across all games: its history, summaries, achievements, compendium and links."""
