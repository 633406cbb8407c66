"""What all games share: the launcher, settings, help, replays and leaderboards."""
